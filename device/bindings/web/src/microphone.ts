/** The page's microphone, for takes and for monitoring. */

import type { Result, Screener } from "./screener.js";

const STALL_MS = 3000;
const RETRY_MS = 1000;
const DAY_SECONDS = 86400;
const SILENCED = "The microphone gives no sound. It may be muted, or in use by another app.";
// Voice processing removes breath sounds.
const UNPROCESSED = { echoCancellation: false, noiseSuppression: false, autoGainControl: false };

class MicrophoneError extends Error {}

/** Hand each chunk to `hear` until it gives false. The microphone is open for that time alone. */
async function record(context: AudioContext, hear: (chunk: Float32Array) => Promise<boolean>): Promise<void> {
  const media = await navigator.mediaDevices.getUserMedia({ audio: UNPROCESSED }).catch((error: Error) => {
    throw error.name === "NotAllowedError" ? error : new MicrophoneError(error.message);
  });
  const [track] = media.getAudioTracks();
  const source = context.createMediaStreamSource(media);
  const capture = new AudioWorkletNode(context, "capture", { numberOfOutputs: 0 });
  let stall: number | undefined;
  try {
    await new Promise<void>((resolve, reject) => {
      const fail = (words: string) => () => reject(new MicrophoneError(words));
      const watch = () => {
        clearTimeout(stall);
        stall = setTimeout(fail("The microphone has stopped."), STALL_MS);
      };
      track.onended = fail("The microphone has stopped.");
      track.onmute = fail(SILENCED);
      navigator.mediaDevices.ondevicechange = fail("The microphone has changed.");
      capture.port.onmessage = ({ data }: MessageEvent<Float32Array>) => {
        watch();
        hear(data).then((more) => more || resolve(), reject);
      };
      watch();
      source.connect(capture);
      // A phone suspends the context during a call, and leaves it so.
      context.resume().catch(reject);
    });
  } finally {
    clearTimeout(stall);
    capture.port.onmessage = navigator.mediaDevices.ondevicechange = null;
    capture.port.postMessage("stop");
    source.disconnect();
    track.stop();
  }
}

/** A fault of the microphone is an error, and does not count as one of the three takes. */
export async function recordTake(
  context: AudioContext,
  screener: Screener,
  progress: (share: number) => void,
): Promise<Result> {
  let share = 0;
  try {
    await record(context, async (chunk) => {
      await screener.push(chunk);
      progress((share += chunk.length / context.sampleRate / screener.takeSeconds));
      return share < 1;
    });
    if ((await screener.peek()).reason === "silent") throw new MicrophoneError(SILENCED);
  } catch (error) {
    await screener.discard();
    throw error;
  }
  return screener.finish();
}

/** Feed a monitor while `more` gives true. A fault is an outage, and the microphone is opened again. */
export async function listen(context: AudioContext, screener: Screener, more: () => Promise<boolean>) {
  let [untilMs, lost] = [Date.now(), false];
  const account = () => screener.outage(Math.min(Math.max(0, Date.now() - untilMs) / 1000, DAY_SECONDS));
  while (await more()) {
    try {
      await record(context, async (chunk) => {
        if (lost) await account().then(() => screener.resume(context.sampleRate));
        [untilMs, lost] = [Date.now(), false];
        await screener.push(chunk);
        return more();
      });
    } catch (error) {
      if (!(error instanceof MicrophoneError)) throw error;
      await account();
      [untilMs, lost] = [Date.now(), true];
      if (await more()) await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}
