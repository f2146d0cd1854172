/** Many windows to one body of evidence, in constant memory. */

import { Tracker } from "./events.js";
import type { Heard } from "./evidence.js";
import { logAdd, logit, mean, sigmoid } from "./maths.js";
import type { Settings } from "./settings.js";

const MEASURES = ["aleatoric", "epistemic", "unfamiliarity", "quality"] as const;
export type Measures = Record<(typeof MEASURES)[number], number>;

export class Pool {
  readonly trackers: Tracker[];
  readonly means: Measures = { aleatoric: 0, epistemic: 0, unfamiliarity: 0, quality: 0 };
  windows = 0;
  private readonly segment: Float32Array[] = [];
  private readonly highs: { logOddsSum: number; logit: number; score: number }[];
  private covered = 0;
  private end = 0;

  constructor(private readonly s: Settings) {
    this.trackers = s.findings.map((_, f) => new Tracker(s, f));
    this.highs = s.findings.map(() => ({ logOddsSum: -Infinity, logit: -Infinity, score: -Infinity }));
  }

  add(firstFrame: number, heard: Heard): void {
    const { stride, window, segmentWindows } = this.s;
    const end = firstFrame * stride + window;
    this.covered += Math.min(window, end - this.end);
    this.end = end;
    this.windows++;
    for (const name of MEASURES) this.means[name] += (heard[name] - this.means[name]) / this.windows;
    if (this.segment.push(heard.scores) > segmentWindows) this.segment.shift();
    this.highs.forEach((high, f) => {
      this.trackers[f].add(firstFrame, heard.frames[f]);
      high.score = Math.max(high.score, heard.scores[f]);
      if (this.windows < segmentWindows) return;
      high.logOddsSum = logAdd(high.logOddsSum, this.segmentLogit(f));
      high.logit = Math.max(high.logit, this.segmentLogit(f));
    });
  }

  finding(f: number): number {
    const segments = this.windows - this.s.segmentWindows + 1;
    if (this.s.counted) return sigmoid(this.calibrated(f, logit(this.trackers[f].likeliest.peak)));
    if (segments < 1) return sigmoid(this.segmentLogit(f));
    return sigmoid(this.highs[f].logOddsSum - Math.log(segments));
  }

  strongestSegment(f: number): number {
    return this.windows < this.s.segmentWindows ? this.finding(f) : sigmoid(this.highs[f].logit);
  }

  strongestWindow(f: number): number {
    return sigmoid(this.calibrated(f, this.highs[f].score));
  }

  /** The time under its windows, less the padding after the audio's end. */
  secondsUntil(endSeconds: number): number {
    const padding = this.s.padStrides ? Math.max(0, this.end / this.s.rate - endSeconds) : 0;
    return this.covered / this.s.rate - padding;
  }

  private segmentLogit(f: number): number {
    return this.calibrated(f, mean(this.segment.map((scores) => scores[f])));
  }

  private calibrated(f: number, score: number): number {
    return score * this.s.segmentSlopes[f] + this.s.segmentIntercepts[f];
  }
}
