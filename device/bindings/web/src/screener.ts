/** The package's API. */

import { ScreenerCalls } from "./calls.js";
import { startBridge } from "./core.js";

export type {
  Decision, DiaryRecord, Episode, Event, Examination, ModelInfo, Notice, Reason, Result, Site, SoundCheck, State,
  StateChange, Summary, Verdict,
} from "./answers.js";

export class Screener extends ScreenerCalls {
  /**
   * Open a model.
   *
   * @param model The bytes of a kit's decision.bin.
   * @param sampleRate The microphone's, from 1,000 to 768,000 Hz.
   * @param wasm This package's edgeuq.wasm as a WebAssembly.Module, for a host that compiles none itself.
   * @throws If the file is damaged or of another version, or the rate is out of range.
   */
  static async load(model: Uint8Array | ArrayBuffer, sampleRate: number, wasm?: object): Promise<Screener> {
    return new Screener(await startBridge(wasm), model, sampleRate);
  }
}
