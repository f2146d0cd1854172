// The program in release 1's README, with a runtime that fails if it is used.
import { readFileSync } from "node:fs";
import { type Event, type Reason, type Result, type Runtime, Screener } from "edgeuq-kit/dist/screener.js";

declare const process: { argv: string[] };
const [graphBytes, decisionBytes, wav] = process.argv.slice(2).map((path) => new Uint8Array(readFileSync(path)));
const ort: Runtime<{ data: Float32Array }> = {
  InferenceSession: { create: () => Promise.reject(new Error("the runtime was used")) },
  Tensor: class {
    constructor(readonly data: Float32Array) {}
  },
};

const screener = await Screener.open(ort, graphBytes, decisionBytes, 8000);
screener.push(new Float32Array(8000));
screener.gap(0.12);
const early: Result = await screener.peek();
screener.reset();
await screener.push(new Int16Array(wav.buffer, 44));
const { decision, label, events } = await screener.finish();
const [reason, first]: [Reason | null, Event] = [early.reason, events[0]];
console.log(reason !== null, screener.takeSeconds > 5, decision, label, first.label);
await screener.close();
