/** A Kaiser-windowed sinc, with a row of taps for each phase. */

const ZERO_CROSSINGS = 74;
const CUTOFF = 0.957;
const KAISER_BETA = 10;
const MAX_FILTER = 1 << 20;

const divisor = (a: number, b: number): number => (b ? divisor(b, a % b) : a);

function bessel(x: number): number {
  let total = 1;
  for (let k = 1, term = 1; k < 30; k++) total += term *= (x * x) / (4 * k * k);
  return total;
}

export class Resampler {
  private readonly taps: number;
  private readonly phases: number;
  private readonly filter: Float32Array;
  private readonly history: Float32Array; // each sample is in it twice, so that a span never wraps
  private taken = 0;
  private made = 0;

  constructor(
    private readonly from: number,
    private readonly to: number,
    private readonly emit: (sample: number) => void,
  ) {
    const ratio = Math.min(1, to / from);
    const half = from === to ? 0 : Math.ceil(ZERO_CROSSINGS / ratio);
    this.taps = 2 * half;
    this.phases = Math.min(to / divisor(from, to), Math.ceil(MAX_FILTER / this.taps));
    this.history = new Float32Array(2 * this.taps);
    this.filter = Float32Array.from({ length: this.phases * this.taps }, (_, i) => {
      const x = (i % this.taps) - (half - 1) - Math.floor(i / this.taps) / this.phases;
      const angle = Math.PI * CUTOFF * ratio * x;
      const taper = bessel(KAISER_BETA * Math.sqrt(1 - (x / half) ** 2)) / bessel(KAISER_BETA);
      return CUTOFF * ratio * (x ? Math.sin(angle) / angle : 1) * taper;
    });
  }

  push(sample: number, limit = Infinity): void {
    const { from, to, taps, filter, history } = this;
    if (!taps) return this.emit(sample);
    const at = this.taken++ % taps;
    history[at] = history[at + taps] = sample;
    for (; this.made < limit && this.made * from < (this.taken - taps / 2) * to; this.made++) {
      const row = Math.floor((((this.made * from) % to) * this.phases) / to) * taps;
      let total = 0;
      for (let i = 0; i < taps; i++) total += filter[row + i] * history[at + 1 + i];
      this.emit(total);
    }
  }

  /** Make what is still owed, and start again. */
  flush(): void {
    const total = Math.round((this.taken * this.to) / this.from);
    while (this.made < total) this.push(0, total);
    this.taken = this.made = 0;
    this.history.fill(0);
  }
}
