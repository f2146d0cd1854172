/** One instance of the C core, and the way in and out of its memory. */

import wasmBase64 from "./wasm.js";

type Call =
  | "allocate" | "release" | "explain" | "json" | "open" | "name" | "sensor" | "kernels" | "counted"
  | "takeSeconds" | "push" | "pushPcm16" | "pushOutputs" | "gap" | "outage" | "resume" | "discard"
  | "reset" | "keepSite" | "monitor" | "peek" | "finish" | "examine" | "summarise";

/** The functions of core/glue.c. */
type Exports = Record<Call, (...numbers: number[]) => number> & { memory: { buffer: ArrayBuffer } };

/** EDGEUQ_BAD_ARGUMENT, EDGEUQ_BAD_RATE and EDGEUQ_BAD_SAMPLES. */
const OUT_OF_RANGE = [1, 2, 3];

let compiled: Promise<WebAssembly.Module | undefined> | undefined;

/** It gives nothing where WebAssembly is missing, lacks SIMD, or is forbidden by a page's policy. */
async function compile(): Promise<WebAssembly.Module | undefined> {
  try {
    return await WebAssembly.compile(bytesOf(atob(wasmBase64)));
  } catch {
    return undefined;
  }
}

const bytesOf = (binary: string) => Uint8Array.from(binary, (letter) => letter.charCodeAt(0));

// These two avoid TextEncoder and TextDecoder, which some versions of React Native lack.
export const encoded = (text: string) => bytesOf(`${unescape(encodeURIComponent(text))}\0`);
const decoded = (bytes: Uint8Array) =>
  decodeURIComponent(escape(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")));

export class Core {
  /** The JSON of each notice that has not been handed on yet. */
  readonly notices: string[] = [];
  private exports!: Exports;

  static async start(wasm?: WebAssembly.Module): Promise<Core> {
    const core = new Core();
    const imports = { env: { noticed: () => core.notices.push(core.json()) } };
    const module = wasm ?? (await (compiled ??= compile()));
    const exports = module
      ? (await WebAssembly.instantiate(module, imports)).exports
      : (await import("../core/edgeuq.js")).default(imports);
    core.exports = exports as Exports;
    return core;
  }

  /** An array is copied in for the length of the call, and passed as its address and length. */
  call(name: Call, ...values: (number | Uint8Array | Int16Array | Float32Array)[]): number {
    const blocks: number[] = [];
    try {
      const numbers = values.flatMap((value) => {
        if (!ArrayBuffer.isView(value)) return [value];
        const block = this.allocate(value.byteLength);
        blocks.push(block);
        this.bytes.set(new Uint8Array(value.buffer, value.byteOffset, value.byteLength), block);
        return [block, value.length];
      });
      return this.exports[name](...numbers);
    } finally {
      for (const block of blocks) this.exports.release(block);
    }
  }

  /** Throw the core's own words for a status other than EDGEUQ_OK. */
  check(status: number): void {
    if (!status) return;
    throw new (OUT_OF_RANGE.includes(status) ? RangeError : Error)(this.text("explain", status));
  }

  text(name: Call, ...numbers: number[]): string {
    const start = this.exports[name](...numbers);
    return decoded(this.bytes.subarray(start, this.bytes.indexOf(0, start)));
  }

  /** The latest answer or notice. */
  json(): string {
    const length = this.exports.json(0, 0);
    const block = this.allocate(length + 1);
    this.exports.json(block, length + 1);
    const text = decoded(this.bytes.subarray(block, block + length));
    this.exports.release(block);
    return text;
  }

  /** The memory moves when it grows, so no view of it is kept. */
  private get bytes(): Uint8Array {
    return new Uint8Array(this.exports.memory.buffer);
  }

  private allocate(bytes: number): number {
    const block = bytes < 2 ** 30 && this.exports.allocate(bytes);
    if (!block) throw new RangeError(`there is no room for ${bytes} bytes at once`);
    return block;
  }
}
