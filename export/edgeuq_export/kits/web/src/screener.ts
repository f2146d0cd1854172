/** The kit's API. It uses nothing of the browser's or of Node's. */

import { decide, MAX_TAKES, type Result } from "./decision.js";
import { OUTPUTS, type Outputs, weigh } from "./evidence.js";
import { checksum, readSettings, type Settings } from "./settings.js";
import { Take } from "./take.js";
import { type Levels, Windower } from "./windows.js";

export type { Reason, Result } from "./decision.js";
export type { Event } from "./events.js";

const MAX_AMPLITUDE = 1e12;
const MAX_GAP_SECONDS = 86400;

interface Session<Tensor> {
  run(feeds: { waveform: Tensor }): Promise<Record<string, { data: unknown }>>;
  release(): Promise<void>;
}

/** onnxruntime-web, onnxruntime-react-native or onnxruntime-node. */
export interface Runtime<Tensor> {
  InferenceSession: { create(graph: Uint8Array): Promise<Session<NoInfer<Tensor>>> };
  Tensor: new (data: Float32Array, dims?: readonly number[]) => Tensor;
}

const allFinite = (values: Float32Array) => values.every((v) => Math.abs(v) <= MAX_AMPLITUDE);

/** Calls take effect in order, awaited or not. One that fails spoils the series until `reset`. */
export class Screener {
  private readonly windower: Windower;
  private takes: Take[] = [];
  private take: Take;
  private queue: Promise<unknown> = Promise.resolve();

  /** From the bytes of model.onnx and decision.bin, for a microphone of 1 to 768 kHz. */
  static async open<Tensor>(
    runtime: Runtime<Tensor>,
    graph: Uint8Array,
    decision: Uint8Array,
    sampleRate: number,
  ): Promise<Screener> {
    if (!(Number.isInteger(sampleRate) && sampleRate >= 1000 && sampleRate <= 768000)) {
      throw new RangeError("the sample rate must be a whole number from 1000 to 768000 Hz");
    }
    const settings = readSettings(decision);
    if (checksum(graph) !== settings.graphChecksum) {
      throw new Error("the graph is not the model.onnx that decision.bin was made for");
    }
    const session = await runtime.InferenceSession.create(graph);
    const run = async (samples: Float32Array) => {
      const found = await session.run({ waveform: new runtime.Tensor(samples, [1, samples.length]) });
      return Object.fromEntries(OUTPUTS.map((name) => [name, found[name].data])) as Outputs;
    };
    return new Screener(settings, sampleRate, run, () => session.release());
  }

  private constructor(
    private readonly settings: Settings,
    sampleRate: number,
    private readonly run: (samples: Float32Array) => Promise<Outputs>,
    private readonly release: () => Promise<void>,
  ) {
    this.windower = new Windower(settings, sampleRate);
    this.take = new Take(settings);
  }

  /** How long a take should last. */
  get takeSeconds(): number {
    return this.settings.takeSeconds;
  }

  /** Mono floats in -1 to 1, or 16-bit PCM. They are copied. A bad chunk is refused whole. */
  async push(chunk: Float32Array | Int16Array): Promise<void> {
    if (!(chunk instanceof Float32Array || chunk instanceof Int16Array)) {
      throw new TypeError("samples must be a Float32Array or an Int16Array");
    }
    const scale = chunk instanceof Int16Array ? 32768 : 1;
    const samples = Float32Array.from(chunk, (sample) => sample / scale);
    if (!allFinite(samples)) throw new RangeError("the samples hold NaN or infinity");
    return this.inTurn(() => {
      this.windower.push(samples);
      this.take.endSeconds = this.windower.seconds;
      return this.judgeWindows();
    });
  }

  /** Audio was lost; 0 if for how long is unknown. No window spans a gap. */
  async gap(seconds: number): Promise<void> {
    if (!(seconds >= 0 && seconds <= MAX_GAP_SECONDS)) {
      throw new RangeError(`a gap must be from 0 to ${MAX_GAP_SECONDS} s`);
    }
    return this.inTurn(() => this.endAudio((this.take.endSeconds += seconds)));
  }

  /** The answer for this take so far, which goes on. */
  peek(): Promise<Result> {
    return this.inTurn(() => decide(this.settings, [this.take]));
  }

  /** End the take, and give the answer for all takes. After "rerecord", push the next one. */
  finish(): Promise<Result> {
    return this.inTurn(async () => {
      await this.endAudio(0);
      this.takes.push(this.take);
      this.take = new Take(this.settings);
      return decide(this.settings, this.takes);
    });
  }

  /** Forget all takes, for another person or another place on the chest. */
  reset(): void {
    const forget = () => {
      this.windower.restart(0);
      this.windower.ready.length = 0;
      this.takes = [];
      this.take = new Take(this.settings);
    };
    this.queue = this.queue.then(forget, forget);
  }

  close(): Promise<void> {
    return this.queue.then(this.release, this.release);
  }

  /** In place of audio, for the conformance vectors: a window's outputs, or none if it is silent. */
  pushOutputs(levels: Levels, outputs?: Outputs): Promise<void> {
    const { stride, window, rate } = this.settings;
    return this.inTurn(() => {
      this.take.endSeconds = (levels.firstFrame * stride + window) / rate;
      this.take.add(weigh(this.settings, levels, outputs));
    });
  }

  private inTurn<T>(work: () => T | Promise<T>): Promise<T> {
    const turn = this.queue.then(() => {
      if (this.takes.length < MAX_TAKES) return work();
      throw new Error("there have been three takes: reset to start again");
    });
    this.queue = turn;
    return turn;
  }

  private async endAudio(nextSeconds: number): Promise<void> {
    this.windower.restart(nextSeconds);
    await this.judgeWindows();
    this.take.closeEvents();
  }

  private async judgeWindows(): Promise<void> {
    for (const window of this.windower.ready.splice(0)) {
      const outputs = window.silent < 1 ? await this.run(window.samples) : undefined;
      if (outputs && !Object.values(outputs).every(allFinite)) {
        throw new Error("onnxruntime could not run the graph");
      }
      this.take.add(weigh(this.settings, window, outputs));
    }
  }
}
