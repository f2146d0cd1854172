export type Numbers = Float32Array | Float64Array | number[];

export const sigmoid = (x: number) => 1 / (1 + Math.exp(-x));
export const logit = (p: number) =>
  Math.log(Math.max(p, 1e-300)) - Math.log(Math.max(1 - p, 1e-15));
export const odds = (p: number) => p / Math.max(1 - p, 1e-15);
export const logAdd = (a: number, b: number) =>
  Math.max(a, b) + Math.log1p(Math.exp(-Math.abs(a - b)));
export const millis = (seconds: number) => Math.round(seconds * 1000) / 1000;
export const product = (values: number[]) => values.reduce((a, b) => a * b, 1);

export function sum(values: Numbers): number {
  let total = 0;
  for (const value of values) total += value;
  return total;
}

export const mean = (values: Numbers) => sum(values) / values.length;

export function spread(values: Numbers): number {
  const centre = mean(values);
  let squares = 0;
  for (const value of values) squares += (value - centre) ** 2;
  return Math.sqrt(squares / values.length);
}

/** The first of the items with the highest worth. */
export const best = <T>(items: T[], worth: (item: T) => number): T =>
  items.reduce((a, b) => (worth(b) > worth(a) ? b : a));
