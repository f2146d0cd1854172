/** Audio at any rate, in chunks of any size, to overlapping windows at the model's rate. */

import { mean, spread } from "./maths.js";
import { Resampler } from "./resampler.js";
import type { Settings } from "./settings.js";

const FULL_SCALE = Math.fround(0.98);
const LEAST_OFFSET = 1e-4;
const SILENT_RMS = 10 ** (-96 / 20);

export interface Levels {
  firstFrame: number;
  clipped: number;
  silent: number;
}

export interface Window extends Levels {
  samples: Float32Array;
}

function plainOffset(samples: number[]): number {
  const centre = mean(samples);
  return Math.abs(centre) > Math.max(LEAST_OFFSET, 2 * spread(samples)) ? Math.fround(centre) : 0;
}

export class Windower {
  /** Those that are complete, for the caller to take. */
  readonly ready: Window[] = [];
  private readonly resampler: Resampler;
  private readonly audio: Float32Array; // from the stride `origin` on
  private clipped: number[] = []; // a share for each stride from `origin` on; NaN for padding
  private waiting: number[] = [];
  private held = 0;
  private origin = 0;
  private nextStart = 0;
  private pushed = 0;
  private stridesFed = 0;
  private startSeconds = 0;
  private offset = 0;
  private lastOffset = 0;

  constructor(
    private readonly s: Settings,
    private readonly rate: number,
  ) {
    this.audio = new Float32Array(s.window + s.hopFrames * s.stride);
    this.resampler = new Resampler(rate, s.rate, (sample) => this.addResampled(sample));
    this.start(0);
  }

  get seconds(): number {
    return this.startSeconds + this.pushed / this.rate;
  }

  push(samples: Float32Array): void {
    const { stride, rate } = this.s;
    for (const sample of samples) {
      this.waiting.push(sample);
      const strideEnd = Math.floor(((this.stridesFed + 1) * stride * this.rate) / rate);
      if (++this.pushed >= strideEnd) {
        this.lastOffset = plainOffset(this.waiting);
        this.feed();
      }
    }
  }

  /** End the audio with a last window set against the end. What follows starts at `seconds`. */
  restart(seconds: number): void {
    const { padStrides, window, stride, strideSeconds } = this.s;
    const partial = this.waiting.length;
    this.feed();
    if (padStrides && this.pushed) {
      const strides = Math.max(padStrides, window / stride - this.clipped.length) + 2;
      this.clipped.push(...Array(strides).fill(NaN));
      const count = Math.floor(strides * strideSeconds * this.rate) - partial;
      for (let i = 0; i < count; i++) this.resampler.push(this.lastOffset - this.offset);
    }
    this.resampler.flush();
    const spare = Math.floor((this.held - window) / stride);
    if (spare > 0) this.cut(spare);
    this.start(seconds);
  }

  private start(seconds: number): void {
    const { padStrides, stride, strideSeconds } = this.s;
    const strides = seconds / strideSeconds;
    const nearest = strides % 1 === 0.5 ? 2 * Math.round(strides / 2) : Math.round(strides);
    this.origin = this.nextStart = nearest - padStrides;
    this.audio.fill(0);
    this.held = padStrides * stride;
    this.clipped = Array(padStrides).fill(NaN);
    this.startSeconds = seconds;
    this.pushed = this.stridesFed = this.offset = this.lastOffset = 0;
  }

  private feed(): void {
    const samples = this.waiting;
    this.waiting = [];
    if (samples.length && !this.stridesFed) this.offset = plainOffset(samples);
    this.stridesFed++;
    const clipped = samples.filter((sample) => Math.abs(sample) >= FULL_SCALE);
    this.clipped.push(clipped.length / Math.max(1, samples.length));
    for (const sample of samples) this.resampler.push(sample - this.offset);
  }

  private addResampled(sample: number): void {
    const { stride, window, hopFrames } = this.s;
    const done = this.nextStart - this.origin;
    this.audio[this.held++] = sample;
    if (this.held < done * stride + window) return;
    this.audio.copyWithin(0, done * stride);
    this.clipped.splice(0, done);
    this.held = window;
    this.origin = this.nextStart;
    this.nextStart += hopFrames;
    this.cut(0);
  }

  private cut(first: number): void {
    const { stride, window } = this.s;
    const samples = this.audio.slice(first * stride, first * stride + window);
    const shares = this.clipped.slice(first, first + window / stride);
    const real = [...shares.keys()].filter((i) => !Number.isNaN(shares[i]));
    const isSilent = (i: number) => spread(samples.subarray(i * stride, (i + 1) * stride)) < SILENT_RMS;
    this.ready.push({
      firstFrame: this.origin + first,
      clipped: mean(real.map((i) => shares[i])),
      silent: real.filter(isSilent).length / real.length,
      samples,
    });
  }
}
