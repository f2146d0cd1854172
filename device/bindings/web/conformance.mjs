// Holds the package to a model's vectors: node conformance.mjs MODEL_FOLDER
import { readFileSync } from "node:fs";

import { Screener } from "edgeuq-kit";

const WAV_HEADER = 44;
const CHUNK = 733;
const NUMBER = /^-?[\d.]+(?:e[-+]?\d+)?/;

const read = (name) => new Uint8Array(readFileSync(`${process.argv[2]}/${name}`));

/** The texts must be the same, but that a number after ":~" need only be near. */
function agrees(found, [tolerance, ...words]) {
  const [start, ...parts] = words.join(" ").split(/(?<=:)~/);
  if (!found?.startsWith(start)) return false;
  found = found.slice(start.length);
  for (const part of parts) {
    const [expected, number] = [part, found].map((text) => NUMBER.exec(text)?.[0]);
    if (!(Math.abs(number - expected) <= tolerance * Math.max(1, Math.abs(expected)))) return false;
    const rest = part.slice(expected.length);
    if (!found.startsWith(rest, number.length)) return false;
    found = found.slice(number.length + rest.length);
  }
  return found === "";
}

let screener, name, rate, notices;
let [checked, failed] = [0, 0];
function judge(right) {
  checked++;
  failed += !right;
  if (!right) console.log(`wrong: ${name}`);
}

const commands = {
  ""() {},
  version([version]) {
    if (version !== "3") throw new Error("the vectors are of another version than this program");
  },
  async case(words) {
    if (rate !== words[1]) screener = await Screener.load(read("decision.bin"), Number(words[1]));
    [name, rate, notices] = [...words, []];
    screener.reset();
  },
  async audio([file]) {
    const samples = new Int16Array(read(`vectors/${file}`).buffer, WAV_HEADER);
    for (let at = 0; at < samples.length; at += CHUNK) await screener.push(samples.subarray(at, at + CHUNK));
  },
  gap: ([seconds]) => screener.gap(Number(seconds)),
  outage: ([seconds]) => screener.outage(Number(seconds)),
  resume: (words) => screener.resume(Number((rate = words[0]))),
  monitor: () => screener.monitor((notice) => notices.push(notice.json)),
  site: (words) => screener.keepSite(words.join(" ")),
  notice: (words) => judge(agrees(notices.shift(), words)),
  finish: async (words) => judge(agrees((await screener.finish()).json, words)),
  examine: async (words) => judge(agrees((await screener.examine()).json, words)),
  summary: async (words) => judge(agrees((await screener.summary()).json, words) && !notices.length),
};

// The cases that start from made-up outputs are for the core's own program.
const cases = new TextDecoder().decode(read("vectors/cases.txt")).split(/\n(?=case )/);
for (const line of cases.filter((text) => !text.includes("\nwindow ")).flatMap((text) => text.split(/\r?\n/))) {
  const [verb, ...words] = line.split(" ");
  await commands[verb](words);
}
console.log(`${checked - failed} of ${checked} agree`);
process.exitCode = failed || !checked ? 1 : 0;
