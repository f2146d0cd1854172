/** The package's API. It uses nothing of the browser's or of Node's. */

import { examinationOf, noticeOf, resultOf, summaryOf } from "./answers.js";
import type { Examination, Notice, Result, Summary } from "./answers.js";
import { Core, encoded } from "./core.js";

export type {
  Decision, Episode, Event, Examination, Notice, Reason, Result, State, StateChange, Summary,
} from "./answers.js";

/** onnxruntime, which `Screener.open` is given and does not use. */
export interface Runtime<Tensor = unknown> {
  InferenceSession: { create(graph: Uint8Array): Promise<unknown> };
  Tensor: new (data: Float32Array, dims?: readonly number[]) => Tensor;
}

export interface ModelInfo {
  name: string;
  /** What the model must hear the sound through. */
  sensor: string;
  /** Whether its findings are counted one by one, as coughs are. */
  counted: boolean;
  /** "wasm", or "portable" where the plain JavaScript runs. */
  kernels: string;
}

const OUTPUTS = ["distances", "frames", "quality", "features", "scores", "uncertainty"] as const;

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
export class Screener {
  readonly model: ModelInfo;
  /** How long a take should last. */
  readonly takeSeconds: number;
  private core?: Core;
  private listener?: (notice: Notice) => void;

  /**
   * Open a model.
   *
   * @param model The bytes of a kit's decision.bin.
   * @param sampleRate The microphone's, from 1,000 to 768,000 Hz.
   * @param wasm This package's edgeuq.wasm as a WebAssembly.Module, for a host that compiles none itself.
   * @throws If the file is damaged or of another version, or the rate is out of range.
   */
  static async load(model: Uint8Array | ArrayBuffer, sampleRate: number, wasm?: object): Promise<Screener> {
    const core = await Core.start(wasm);
    core.check(core.call("open", 0, 0, new Uint8Array(model), sampleRate));
    return new Screener(core);
  }

  /** As `load`, but it also checks that `graph` is this model's model.onnx. The runtime is not used. */
  static async open<Tensor>(
    runtime: Runtime<Tensor>,
    graph: Uint8Array,
    decision: Uint8Array,
    sampleRate: number,
  ): Promise<Screener> {
    const core = await Core.start();
    core.check(core.call("open", new Uint8Array(graph), new Uint8Array(decision), sampleRate));
    return new Screener(core);
  }

  private constructor(core: Core) {
    this.core = core;
    this.takeSeconds = core.call("takeSeconds");
    this.model = {
      name: core.text("name"),
      sensor: core.text("sensor"),
      counted: core.call("counted") !== 0,
      kernels: core.text("kernels"),
    };
  }

  /** Add mono floats in -1 to 1, or 16-bit PCM. They are copied. A bad chunk is refused whole. */
  async push(chunk: Float32Array | Int16Array): Promise<void> {
    if (!(chunk instanceof Float32Array || chunk instanceof Int16Array)) {
      throw new TypeError("samples must be a Float32Array or an Int16Array");
    }
    this.run(chunk instanceof Int16Array ? "pushPcm16" : "push", chunk);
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

  /** Give the answer for this take so far, which goes on. */
  async peek(): Promise<Result> {
    return resultOf(this.run("peek"));
  }

  /** End the take, or monitoring, and give the answer. After "rerecord", push the next take. */
  async finish(): Promise<Result> {
    return resultOf(this.run("finish"));
  }

  /** Forget the take under way and keep the earlier ones, as when the microphone has failed. */
  async discard(): Promise<void> {
    this.run("discard");
  }

  /** Keep the answer for the finished takes under this name, and start on the next site. */
  async keepSite(name: string): Promise<void> {
    this.run("keepSite", encoded(name));
  }

  /** Give one answer for the sites that were kept. A finding at one is never outvoted. */
  async examine(): Promise<Examination> {
    return examinationOf(this.run("examine"));
  }

  /** Reset, and start monitoring. Later calls tell the listener of each episode and change of state. */
  monitor(listener?: (notice: Notice) => void): void {
    this.run("monitor");
    this.listener = listener;
  }

  /** Sum up the monitoring so far, or after `finish` all of it. */
  async summary(): Promise<Summary> {
    return summaryOf(this.run("summarise"));
  }

  /** Forget all takes and sites, and stop monitoring: for another person. */
  reset(): void {
    this.run("reset");
  }

  /** Let go of the model's memory. */
  async close(): Promise<void> {
    this.core = undefined;
  }

  /** In place of audio, for the conformance vectors: a window's outputs, or none if it is silent. */
  async pushOutputs(
    levels: { firstFrame: number; clipped: number; silent: number },
    outputs?: Partial<Record<(typeof OUTPUTS)[number], Float32Array>>,
  ): Promise<void> {
    const values = Float32Array.from(OUTPUTS.flatMap((name) => [...(outputs?.[name] ?? [])]));
    this.run("pushOutputs", levels.firstFrame, levels.clipped, levels.silent, values);
  }

  /** The listener runs once the core has returned, so that it may throw or call the screener. */
  private run(...call: Parameters<Core["call"]>): string {
    const core = this.core;
    if (!core) throw new Error("the screener is closed");
    core.check(core.call(...call));
    const answer = ["peek", "finish", "examine", "summarise"].includes(call[0]) ? core.json() : "";
    for (let json; (json = core.notices.shift()); ) this.listener?.(noticeOf(json));
    return answer;
  }
}
