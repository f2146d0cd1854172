/** One instance of the C core, and the way in and out of its memory. */

import type { Bridge } from "./calls.js";
import wasmBase64 from "./wasm.js";

/** The functions of edgeuq_bridge.h. */
interface Exports {
  memory: { buffer: ArrayBuffer };
  edgeuq_bridge_create(): number;
  edgeuq_bridge_input(bridge: number, bytes: number): number;
  edgeuq_bridge_call(bridge: number, name: number, number: number, data: number, bytes: number): number;
}

/** A call's name comes first in the input, and its data after this many bytes. */
const NAME_BYTES = 16;

let compiled: Promise<WebAssembly.Module> | undefined;

async function compile(): Promise<WebAssembly.Module> {
  try {
    return await WebAssembly.compile(Uint8Array.from(atob(wasmBase64), (letter) => letter.charCodeAt(0)));
  } catch (cause) {
    const remedies = "A page's policy must allow 'wasm-unsafe-eval'. In React Native, use react-native-edgeuq.";
    throw new Error(`edgeuq needs WebAssembly with SIMD, and could not compile it here. ${remedies}`, { cause });
  }
}

export async function startBridge(wasm?: WebAssembly.Module): Promise<Bridge> {
  const module = wasm ?? (await (compiled ??= compile()));
  const core = (await WebAssembly.instantiate(module)).exports as unknown as Exports;
  const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];
  const bridge = core.edgeuq_bridge_create();
  // The memory moves when it grows, so no view of it is kept.
  const memory = () => new Uint8Array(core.memory.buffer);
  return {
    call(name, number, data) {
      const { buffer, byteOffset, byteLength } = typeof data === "string" ? encoder.encode(data) : data;
      const input = byteLength < 2 ** 30 && core.edgeuq_bridge_input(bridge, NAME_BYTES + byteLength);
      if (!input) throw new RangeError(`there is no room for ${byteLength} bytes at once`);
      const before = memory();
      for (let i = 0; i <= name.length; i++) before[input + i] = name.charCodeAt(i) || 0;
      before.set(new Uint8Array(buffer, byteOffset, byteLength), input + NAME_BYTES);
      const start = core.edgeuq_bridge_call(bridge, input, number, input + NAME_BYTES, byteLength);
      const after = memory();
      return after[start] ? decoder.decode(after.subarray(start, after.indexOf(0, start))) : "";
    },
    // The instance and its memory go with the last reference to them.
    close() {},
  };
}
