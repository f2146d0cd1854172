/** One recording: whether it can be used, and what it holds. */

import type { Event } from "./events.js";
import type { Evidence } from "./evidence.js";
import { best } from "./maths.js";
import { type Measures, Pool } from "./pool.js";
import type { Refusal, Settings } from "./settings.js";

export class Take {
  endSeconds = 0;
  private readonly judged: Pool;
  private readonly heard: Pool;
  private readonly faults = new Map<Refusal, number>();

  constructor(private readonly s: Settings) {
    this.judged = new Pool(s);
    this.heard = new Pool(s);
  }

  add({ firstFrame, fault, heard }: Evidence): void {
    if (fault) this.faults.set(fault, (this.faults.get(fault) ?? 0) + 1);
    if (heard) this.heard.add(firstFrame, heard);
    if (heard && !fault) this.judged.add(firstFrame, heard);
  }

  closeEvents(): void {
    for (const tracker of this.judged.trackers) tracker.close();
  }

  get judgedSeconds(): number {
    return this.judged.secondsUntil(this.endSeconds);
  }

  get fault(): Refusal | null {
    const { s, faults, judgedSeconds } = this;
    const commonest = (among: Refusal[]) => (among.length ? best(among, (f) => faults.get(f)!) : null);
    if (!this.endSeconds) return "empty";
    if (s.counted && s.accept.some((least, f) => this.judged.finding(f) >= least)) return null;
    if (judgedSeconds < s.minJudgedSeconds - s.strideSeconds) {
      return commonest([...faults.keys()]) ?? "too_short";
    }
    if (judgedSeconds >= 0.4 * this.heard.secondsUntil(this.endSeconds)) return null;
    return commonest([...faults.keys()].filter((fault) => fault !== "silent"));
  }

  /** Null where there was no window of sound. */
  get findings(): number[] | null {
    return this.heard.windows ? this.s.findings.map((_, f) => this.pool.finding(f)) : null;
  }

  get measures(): Measures {
    const { aleatoric, epistemic } = this.pool.means;
    return { ...this.heard.means, aleatoric, epistemic };
  }

  /** Whether anything in it rules the negative class out. */
  get sign(): boolean {
    const { s, judged } = this;
    const holds = (f: number) => {
      const pool = this.inAllSound(f) && !this.fault ? this.heard : judged;
      return (
        judged.strongestSegment(f) >= 0.5 ||
        pool.strongestWindow(f) >= s.windowSigns[f] ||
        pool.trackers[f].runs().some(({ peak }) => peak >= s.confidentEvent)
      );
    };
    return judged.windows > 0 && s.findings.some((_, f) => holds(f));
  }

  /** Where there is none, the finding's likeliest moment. */
  events(f: number): Event[] {
    const tracker = this.pool.trackers[f];
    const runs = (this.inAllSound(f) ? this.heard.trackers[f] : tracker).runs();
    return (runs.length ? runs : [tracker.likeliest]).map((r) => tracker.timed(r, this.endSeconds));
  }

  private get pool(): Pool {
    return this.judged.windows ? this.judged : this.heard;
  }

  private inAllSound(f: number): boolean {
    return Boolean(this.s.protected[f] && !this.s.counted);
  }
}
