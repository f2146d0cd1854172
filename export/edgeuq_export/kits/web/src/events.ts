/** One finding's frame probabilities to timed events. */

import { best, millis } from "./maths.js";
import type { Settings } from "./settings.js";

const MAX_EVENTS = 1000;
const STOP = 0.35;

export interface Event {
  startSeconds: number;
  endSeconds: number;
  label: string;
  confidence: number;
}

interface Run {
  peak: number;
  start: number;
  end: number;
}

export class Tracker {
  likeliest: Run = { peak: 0, start: 0, end: 1 };
  private readonly closed: Run[] = [];
  private open?: Run;
  private dip = { chance: Infinity, frame: 0 }; // the lowest since the peak
  private lastEnd = -Infinity;
  private nextFrame: number;

  constructor(
    private readonly s: Settings,
    private readonly finding: number,
  ) {
    this.nextFrame = -s.padStrides;
  }

  add(first: number, chances: number[]): void {
    if (first > this.nextFrame) this.close();
    for (let frame = Math.max(first, this.nextFrame); frame < first + chances.length; frame++) {
      const chance = chances[frame - first];
      if (chance > this.likeliest.peak) this.likeliest = { peak: chance, start: frame, end: frame + 1 };
      if (chance < STOP) this.close();
      else this.extend(frame, chance);
    }
    this.nextFrame = first + chances.length;
  }

  close(): void {
    for (const run of this.ongoing()) {
      this.lastEnd = run.end;
      if (this.closed.push(run) > MAX_EVENTS) {
        this.closed.splice(this.closed.indexOf(best(this.closed, ({ peak }) => -peak)), 1);
      }
    }
    this.open = undefined;
  }

  runs(): Run[] {
    return [...this.closed, ...this.ongoing()];
  }

  timed({ peak, start, end }: Run, limitSeconds: number): Event {
    const { stride, receptive, rate, findings } = this.s;
    const at = (frame: number) =>
      millis(Math.min(limitSeconds, ((frame - 0.5) * stride + receptive / 2) / rate));
    const label = findings[this.finding];
    return { startSeconds: Math.max(0, at(start)), endSeconds: at(end), label, confidence: peak };
  }

  private ongoing(): Run[] {
    if (!this.open) return [];
    const { peak, start, end } = this.open;
    const least = this.s.eventStarts[this.finding];
    const inABout = (start - this.lastEnd) * this.s.strideSeconds <= 0.5;
    const counts = this.s.counted
      ? peak >= (inABout ? Math.min(least, 0.6) : least)
      : peak >= least && end - start >= 2;
    return counts ? [this.open] : [];
  }

  private extend(frame: number, chance: number): void {
    if (this.s.counted && this.open && this.dip.chance < 0.7 * Math.min(this.open.peak, chance)) {
      this.open.end = this.dip.frame;
      this.close();
      this.open = { peak: 0, start: this.dip.frame + 1, end: frame };
    }
    const { peak, start } = this.open ?? { peak: 0, start: frame };
    if (chance >= peak) this.dip = { chance: Infinity, frame };
    else if (chance < this.dip.chance) this.dip = { chance, frame };
    this.open = { peak: Math.max(peak, chance), start, end: frame + 1 };
  }
}
