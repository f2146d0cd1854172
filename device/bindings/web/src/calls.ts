/** A screener's calls, on any engine. It uses nothing of the browser's or of Node's. */

import { answerOf, noticeOf, summaryOf } from "./answers.js";
import type { DiaryRecord, Examination, ModelInfo, Notice, Result, SoundCheck, Summary } from "./answers.js";

export type Data = Uint8Array | Int16Array | Float32Array | string;

/** One instance of the core. edgeuq_bridge.h lists the calls, and describes the reply. */
export interface Bridge {
  call(name: string, number: number, data: Data): string;
  close(): void;
}

/** EDGEUQ_BAD_ARGUMENT, EDGEUQ_BAD_RATE and EDGEUQ_BAD_SAMPLES. */
const OUT_OF_RANGE = [1, 2, 3];
const PUSHES: Record<string, string> = { Float32Array: "push", Int16Array: "push_pcm16" };

/**
 * One open model. It judges takes, examines several sites, or monitors for hours.
 *
 * Each call does its work at once, so calls take effect in order, awaited or not. A bad rate,
 * chunk or length of time gives a RangeError, and a call out of turn an Error. Neither changes
 * anything.
 *
 * @example
 * const screener = await Screener.load(decisionBytes, 48000);
 * await screener.push(samples);
 * const { decision, label, message } = await screener.finish();
 */
export class ScreenerCalls {
  readonly model: ModelInfo;
  /** How long a take should last. */
  readonly takeSeconds: number;
  /** How long a take must last to count even slow breathing, if the model counts breaths. */
  readonly breathingSeconds?: number;
  /** It is handed each record of the diary that `setClock` starts. Set it before `restore`. */
  diary?: (record: DiaryRecord) => void;
  private bridge?: Bridge;
  private listener?: (notice: Notice) => void;
  private readonly notices: string[] = [];

  protected constructor(bridge: Bridge, model: Uint8Array | ArrayBuffer, sampleRate: number) {
    this.bridge = bridge;
    try {
      this.model = answerOf(this.run("open", sampleRate, new Uint8Array(model)));
    } catch (error) {
      bridge.close();
      throw error;
    }
    this.takeSeconds = this.model.takeSeconds;
    this.breathingSeconds = this.model.breathingSeconds;
  }

  /** With an age, an answer says whether breathing is fast. With none, it is unknown again. */
  async setAge(years?: number): Promise<void> {
    this.run("set_age", years ?? -1);
  }

  /** End the sound so far as a sound check: a few coughs from the bed. If it worked, it is used from now on. */
  async soundCheck(): Promise<SoundCheck> {
    return answerOf(this.run("sound_check"));
  }

  /** Use the `coughDb` of an earlier night's check, or none. */
  async setSoundCheck(coughDb?: number): Promise<void> {
    this.run("set_sound_check", coughDb ?? NaN);
  }

  /** Add mono floats in -1 to 1, or 16-bit PCM. They are copied. A bad chunk is refused whole. */
  async push(chunk: Float32Array | Int16Array): Promise<void> {
    // An array from another realm, such as a frame or a test runner, would fail `instanceof`.
    const name = ArrayBuffer.isView(chunk) && PUSHES[chunk[Symbol.toStringTag]];
    if (!name) throw new TypeError("samples must be a Float32Array or an Int16Array");
    this.run(name, 0, chunk);
  }

  /** Say that audio was lost; 0 if for how long is unknown. No window spans a gap. */
  async gap(seconds: number): Promise<void> {
    this.run("gap", seconds);
  }

  /** Say that the recorder has been dead or silenced for this long. A monitor is then not hearing. */
  async outage(seconds: number): Promise<void> {
    this.run("outage", seconds);
  }

  /** Say that the recorder has been opened again, at this rate. */
  async resume(sampleRate: number): Promise<void> {
    this.run("resume", sampleRate);
  }

  /** Return the answer for this take so far, which goes on. */
  async peek(): Promise<Result> {
    return answerOf(this.run("peek"));
  }

  /** End the take, or monitoring, and return the answer. After "rerecord", push the next take. */
  async finish(): Promise<Result> {
    return answerOf(this.run("finish"));
  }

  /** Forget the take under way and keep the earlier ones, as when the microphone has failed. */
  async discard(): Promise<void> {
    this.run("discard");
  }

  /** Keep the answer for the finished takes under this name, and start on the next site. */
  async keepSite(name: string): Promise<void> {
    this.run("keep_site", 0, name);
  }

  /** Return one answer for the sites that were kept. A finding at one is never outvoted. */
  async examine(): Promise<Examination> {
    return answerOf(this.run("examine"));
  }

  /** Forget all takes and sites, and start monitoring. The listener hears of each episode and change of state. */
  monitor(listener?: (notice: Notice) => void): void {
    this.run("monitor");
    this.listener = listener;
  }

  /** Start a monitor's diary. After `restore` call it again: the time since, up to a day, is a gap. */
  async setClock(now = new Date()): Promise<void> {
    this.run("set_clock", now.getTime() / 1000);
  }

  /** Sum up the monitoring so far, or after `finish` all of it. */
  async summary(): Promise<Summary> {
    return summaryOf(this.run("summarise"));
  }

  /** Return the takes, the sites, the age, the sound check and a monitor's totals as text, with no audio. */
  async save(): Promise<string> {
    return JSON.parse(this.run("save")).state;
  }

  /** Go on from what `save` returned with the same model. The listener is for a monitor. */
  async restore(state: string, listener?: (notice: Notice) => void): Promise<void> {
    this.run("restore", 0, String(state));
    this.listener = listener;
  }

  /** Forget all takes and sites, the age and the sound check, and stop monitoring: for another person. */
  reset(): void {
    this.run("reset");
  }

  /** Let go of the model's memory. */
  async close(): Promise<void> {
    this.bridge?.close();
    this.bridge = undefined;
  }

  /** The listener runs once the core has returned, so that it may throw or call the screener. */
  private run(name: string, number = 0, data: Data = ""): string {
    if (!this.bridge) throw new Error("the screener is closed");
    const reply = this.bridge.call(name, number, data);
    for (const line of reply.split("\n")) this.notices.push(line);
    const last = this.notices.pop()!;
    if (last.startsWith('{"error"')) {
      const { error, status } = JSON.parse(last);
      throw OUT_OF_RANGE.includes(status) ? new RangeError(error) : new Error(error);
    }
    for (let json; (json = this.notices.shift()); ) {
      const [record, notice] = [answerOf<DiaryRecord>(json), noticeOf(json)];
      if (record.time) this.diary?.(record);
      if (notice) this.listener?.(notice);
    }
    return last;
  }
}
