/** The native module's spec, from which React Native's codegen writes the C++ that calls it. */

import { type TurboModule, TurboModuleRegistry } from "react-native";

export interface Spec extends TurboModule {
  createBridge(): Object;
  callWithBytes(bridge: Object, name: string, value: number, data: ArrayBuffer): string;
  callWithText(bridge: Object, name: string, value: number, data: string): string;
  closeBridge(bridge: Object): void;
}

export default TurboModuleRegistry.getEnforcing<Spec>("NativeEdgeUQ");
