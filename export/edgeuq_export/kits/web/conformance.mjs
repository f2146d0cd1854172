// Holds the TypeScript kit to the vectors: node conformance.mjs KIT_FOLDER
import { readFileSync } from "node:fs";
import * as ort from "onnxruntime-web";

import { OUTPUTS } from "./dist/evidence.js";
import { Screener } from "./dist/screener.js";
import { readSettings } from "./dist/settings.js";

const WAV_HEADER = 44;
const CHUNK = 733;

ort.env.wasm.numThreads = 1;
const read = (name) => new Uint8Array(readFileSync(`${process.argv[2]}/${name}`));
const [graph, decision] = [read("model.onnx"), read("decision.bin")];
const outputs = new Float32Array(read("vectors/outputs.f32").buffer);
const { classes, findings, frames, featureCount } = readSettings(decision);
const sizes = [classes.length, frames * findings.length, 6, featureCount, findings.length, 2];

function whatIsWrong(result, [decision, label, reason, tolerance, ...expected]) {
  if (result.decision !== decision || result.label !== (classes[label] ?? null)) return "answer";
  const { judgedSeconds, confidence, unfamiliarity, aleatoric, epistemic, quality, events } = result;
  const found = [
    ...findings.map((name) => result.findings?.[name]),
    ...[judgedSeconds, confidence, unfamiliarity, aleatoric, epistemic, quality, events.length],
    events.reduce((total, event) => total + event.startSeconds + event.endSeconds, 0),
    ...classes.map((name) => result.probabilities?.[name]),
  ];
  const near = (value, i) =>
    Number.isNaN(value)
      ? found[i] === undefined
      : Math.abs(found[i] - value) <= tolerance * Math.max(1, Math.abs(value));
  return (result.reason ?? "-") === reason && expected.map(Number).every(near) ? null : "details";
}

const screeners = {};
let screener, name;
let [checked, failed] = [0, 0];
for (const line of new TextDecoder().decode(read("vectors/cases.txt")).split(/\r?\n/)) {
  const [verb, ...words] = line.split(" ");
  if (verb === "version" && words[0] !== "1") throw new Error("the vectors are newer than this program");
  if (verb === "case") {
    name = words[0];
    screener = screeners[words[1]] ??= await Screener.open(ort, graph, decision, Number(words[1]));
    screener.reset();
  } else if (verb === "audio") {
    const samples = new Int16Array(read(`vectors/${words[0]}`).buffer, WAV_HEADER);
    for (let at = 0; at < samples.length; at += CHUNK) screener.push(samples.subarray(at, at + CHUNK));
  } else if (verb === "gap") {
    screener.gap(Number(words[0]));
  } else if (verb === "window") {
    let [firstFrame, clipped, silent, at, count] = words.map(Number);
    const parts = OUTPUTS.map((output, i) => [output, outputs.subarray(at, (at += sizes[i]))]);
    screener.pushOutputs({ firstFrame, clipped, silent }, count ? Object.fromEntries(parts) : undefined);
  } else if (verb === "expect") {
    const result = await screener.finish();
    const wrong = whatIsWrong(result, words);
    if (wrong) console.log(`wrong ${wrong}: ${name}, take ${result.takes}`);
    checked++;
    failed += Boolean(wrong);
  }
}
console.log(`${checked - failed} of ${checked} agree`);
process.exitCode = failed || !checked ? 1 : 0;
