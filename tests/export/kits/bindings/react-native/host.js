// What the programs take from Node and from React Native's JavaScript, over the globals of main.cpp.
globalThis.exitCode = 0;

export const console = { log: (line) => print(`${line}`) };
export const readFileSync = (path) => new Uint8Array(readFile(path));
export const TurboModuleRegistry = { getEnforcing: (name) => turboModules[name] };

export const process = {
  argv: globalThis.argv,
  set exitCode(code) {
    globalThis.exitCode = code;
  },
};

export class TextDecoder {
  decode = (bytes) => textOf(bytes.buffer);
}
