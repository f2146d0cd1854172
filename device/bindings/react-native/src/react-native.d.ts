/** As much as the spec uses, so that packing this package need not install React Native. */
declare module "react-native" {
  export interface TurboModule {}
  export const TurboModuleRegistry: { getEnforcing<Module extends TurboModule>(name: string): Module };
}
