/** The browser's microphone, for takes and for monitoring. */

import type { Result, Screener, SoundCheck } from "./screener.js";
import captureSource from "./worklet.js";

const STALL_MS = 3000;
const LATE_MS = 1000;
const RETRY_MS = 1000;
const DAY_SECONDS = 86400;
const SOUND_CHECK_SECONDS = 30;
// Voice processing removes breath sounds.
const UNPROCESSED = { echoCancellation: false, noiseSuppression: false, autoGainControl: false };
const WORDS = {
  denied: "The page is not allowed to use the microphone.",
  silenced: "The microphone gives no sound. It may be muted, or in use by another app.",
  dead: "The microphone has stopped, or could not be opened.",
  route_changed: "The microphone has changed.",
  input_gone: "The chosen microphone is not connected.",
};

/** A fault of the device, which says nothing about the person. */
export class MicrophoneError extends Error {
  constructor(readonly fault: keyof typeof WORDS, options?: ErrorOptions) {
    super(WORDS[fault], options);
  }
}

export interface MicrophoneOptions {
  /** An input from `navigator.mediaDevices.enumerateDevices()`. No other ever stands in for it. */
  deviceId?: string;
  /** Where this package's capture.js is served, for a page whose policy forbids scripts from `blob:`. */
  workletUrl?: string;
}

export interface TakeOptions {
  /** How long to record. For a breathing rate, give the screener's `breathingSeconds`. */
  seconds?: number;
  progress?: (share: number) => void;
  signal?: AbortSignal;
}

/** What capture.js sends. The time is the audio thread's, so a busy page makes no chunk late. */
interface Chunk {
  samples: Float32Array;
  endMs: number;
}

/** Make it in a click or a tap, since a browser starts audio only then. */
export class Microphone {
  private readonly context = new AudioContext();
  private worklet?: Promise<void>;

  constructor(private readonly options: MicrophoneOptions = {}) {}

  /** Open the screener at this rate. */
  get sampleRate(): number {
    return this.context.sampleRate;
  }

  /**
   * Record one take, and return the answer for all takes.
   *
   * @throws MicrophoneError, or the signal's reason. The take is then forgotten and earlier ones are
   * kept, so call it again.
   */
  async recordTake(screener: Screener, options: TakeOptions = {}): Promise<Result> {
    await this.feed(screener, options.seconds ?? screener.takeSeconds, options);
    return screener.finish();
  }

  /** Record half a minute in which the person coughs a few times from the bed. It throws as `recordTake` does. */
  async recordSoundCheck(screener: Screener, options: TakeOptions = {}): Promise<SoundCheck> {
    await this.feed(screener, options.seconds ?? SOUND_CHECK_SECONDS, options);
    return screener.soundCheck();
  }

  /**
   * Feed a screener that is monitoring, until the signal aborts.
   *
   * Any fault is an outage for as long as it lasts, and the microphone is opened again until it works.
   *
   * @throws MicrophoneError, only if the permission is denied.
   */
  async listen(screener: Screener, signal: AbortSignal): Promise<void> {
    let [untilMs, lost] = [Date.now(), false];
    const lose = async (toMs: number) => {
      const seconds = Math.min(Math.max(0, toMs - untilMs) / 1000, DAY_SECONDS);
      untilMs = toMs;
      await screener.outage(seconds);
    };
    await screener.resume(this.sampleRate);
    while (!signal.aborted) {
      try {
        await this.record(signal, async ({ samples, endMs }) => {
          // Waiting for the permission, at the start, is lost time too.
          const startMs = endMs - (1000 * samples.length) / this.sampleRate;
          if (lost || startMs - untilMs > LATE_MS) await lose(startMs).then(() => screener.resume(this.sampleRate));
          [untilMs, lost] = [endMs, false];
          await screener.push(samples);
          return true;
        });
      } catch (error) {
        if (!(error instanceof MicrophoneError)) throw error;
        await lose(Date.now());
        if (error.fault === "denied") throw error;
        if (lost) await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
        lost = true;
      }
    }
    if (lost) await lose(Date.now());
  }

  async close(): Promise<void> {
    await this.context.close();
  }

  private async feed(screener: Screener, seconds: number, { progress, signal }: TakeOptions): Promise<void> {
    let share = 0;
    // A restored screener may hold part of a take. One that is monitoring refuses here.
    await screener.discard();
    try {
      await screener.resume(this.sampleRate);
      await this.record(signal, async ({ samples }) => {
        await screener.push(samples);
        share += samples.length / this.sampleRate / seconds;
        progress?.(Math.min(share, 1));
        return share < 1;
      });
      signal?.throwIfAborted();
      // A muted microphone gives zeros without a word.
      if ((await screener.peek()).reason === "silent") throw new MicrophoneError("silenced");
    } catch (error) {
      await screener.discard();
      throw error;
    }
  }

  private async open(): Promise<MediaStream> {
    if (!navigator.mediaDevices) throw new Error("The microphone needs https, or localhost.");
    const { deviceId, workletUrl } = this.options;
    await (this.worklet ??= this.context.audioWorklet.addModule(
      workletUrl ?? URL.createObjectURL(new Blob([captureSource], { type: "text/javascript" })),
    ));
    const audio = deviceId ? { ...UNPROCESSED, deviceId: { exact: deviceId } } : UNPROCESSED;
    return navigator.mediaDevices.getUserMedia({ audio }).catch((cause: Error) => {
      const gone = deviceId && ["NotFoundError", "OverconstrainedError"].includes(cause.name);
      throw new MicrophoneError(cause.name === "NotAllowedError" ? "denied" : gone ? "input_gone" : "dead", { cause });
    });
  }

  /** Hand on each chunk until `hear` returns false or the signal aborts. None from after a fault is. */
  private async record(signal: AbortSignal | undefined, hear: (chunk: Chunk) => Promise<boolean>): Promise<void> {
    const { context, options } = this;
    const media = await this.open();
    const [track] = media.getAudioTracks();
    const ended = new AbortController();
    let stall: number | undefined;
    let source: AudioNode | undefined, capture: AudioWorkletNode | undefined;
    try {
      const device = await deviceOf(track);
      source = context.createMediaStreamSource(media);
      capture = new AudioWorkletNode(context, "edgeuq-capture", { numberOfOutputs: 0 });
      source.connect(capture);
      const { port } = capture;
      await new Promise<void>((resolve, reject) => {
        const fail = (fault: MicrophoneError["fault"]) => reject(new MicrophoneError(fault));
        const on = (target: EventTarget | undefined, event: string, react: () => unknown) =>
          target?.addEventListener(event, react, { signal: ended.signal });
        const watch = () => {
          clearTimeout(stall);
          stall = setTimeout(() => fail("dead"), STALL_MS);
        };
        if (signal?.aborted) resolve();
        on(signal, "abort", resolve);
        on(track, "ended", () => fail(options.deviceId ? "input_gone" : "dead"));
        on(track, "mute", () => fail("silenced"));
        // A phone suspends the context during a call, and its samples then go on as if no time had passed.
        on(context, "statechange", () => context.state === "running" || fail("silenced"));
        // Safari sends this on granting the permission, and every browser for a device that is not ours.
        on(navigator.mediaDevices, "devicechange", async () => {
          if ((await deviceOf(track)) !== device) fail(options.deviceId ? "input_gone" : "route_changed");
        });
        let previousMs = Infinity;
        port.onmessage = ({ data }: MessageEvent<Chunk>) => {
          // A computer that sleeps sends no event at all.
          if (data.endMs - previousMs - (1000 * data.samples.length) / this.sampleRate > LATE_MS) return fail("dead");
          previousMs = data.endMs;
          watch();
          hear(data).then((more) => more || resolve(), reject);
        };
        watch();
        context.resume().catch(reject);
      });
    } finally {
      ended.abort();
      clearTimeout(stall);
      if (capture) capture.port.onmessage = null;
      capture?.port.postMessage("stop");
      source?.disconnect();
      track.stop();
    }
  }
}

/** The hardware behind a track, which may change while the track's id stays "default". */
async function deviceOf(track: MediaStreamTrack): Promise<string | undefined> {
  const { deviceId } = track.getSettings();
  const devices = await navigator.mediaDevices.enumerateDevices();
  return devices.find((device) => device.kind === "audioinput" && device.deviceId === deviceId)?.groupId;
}
