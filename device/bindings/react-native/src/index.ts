/** The package's API, which is the web package's over the native core. */

import { type Bridge, ScreenerCalls } from "./calls.js";
import native from "./NativeEdgeUQ.js";

export type {
  Decision, DiaryRecord, Episode, Event, Examination, ModelInfo, Notice, Reason, Result, Site, SoundCheck, State,
  StateChange, Summary, Verdict,
} from "./answers.js";

function startBridge(): Bridge {
  const bridge = native.createBridge();
  return {
    call(name, number, data) {
      if (typeof data === "string") return native.callWithText(bridge, name, number, data);
      const { buffer, byteOffset, byteLength } = data;
      const bytes = new Uint8Array(buffer, byteOffset, byteLength).slice();
      return native.callWithBytes(bridge, name, number, bytes.buffer);
    },
    close: () => native.closeBridge(bridge),
  };
}

export class Screener extends ScreenerCalls {
  /**
   * Open a model.
   *
   * @param model The bytes of a kit's decision.bin.
   * @param sampleRate The microphone's, from 1,000 to 768,000 Hz.
   * @throws If the file is damaged or of another version, or the rate is out of range.
   */
  static async load(model: Uint8Array | ArrayBuffer, sampleRate: number): Promise<Screener> {
    return new Screener(startBridge(), model, sampleRate);
  }
}
