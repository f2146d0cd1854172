// An app that uses every call, and prints each answer's JSON and then its typed fields.
import { readFileSync } from "node:fs";
import { type Result, Screener } from "edgeuq-kit";

declare const process: { argv: string[] };
const [lung, cough, sounds] = process.argv.slice(2);
const read = (path: string) => new Uint8Array(readFileSync(path));
const pcm = (name: string) => new Int16Array(read(`${sounds}/${name}.wav`).buffer, 44);

const show = (json: string, ...fields: unknown[]) =>
  console.log([json, ...fields.flat(9).map((field) => field ?? "null")].join("\t"));
const pairs = (named?: object) => Object.entries(named ?? {}).sort();
const fieldsOf = (r: Result) => [
  [r.decision, r.label, r.reason, r.cause, r.message, r.messageId, pairs(r.messageValues), r.takes, r.judgedSeconds],
  [r.confidence, r.aleatoric, r.epistemic, r.unfamiliarity, r.quality, pairs(r.findings), pairs(r.probabilities)],
  r.events.map((event) => [event.startSeconds, event.endSeconds, event.label, event.confidence]),
];
const showResult = (r: Result) => show(r.json, fieldsOf(r), pairs(r.counts));
const refused = (call: Promise<unknown>) => call.then(() => "no error", (error) => error.message).then(console.log);

const chest = await Screener.load(read(`${lung}/decision.bin`), 8000);
await chest.push(Float32Array.from(pcm("wheeze"), (sample) => sample / 32768));
showResult(await chest.finish());
await chest.keepSite('左 "upper" 🫁');
await chest.push(pcm("wheeze").subarray(0, 12000));
showResult(await chest.finish());
await chest.keepSite("right");
const found = await chest.examine();
const sites = Object.entries(found.sites).sort().map(([name, site]) => [name, site.decision, site.label, site.reason]);
show(found.json, found.decision, found.label, found.message, found.messageId, pairs(found.messageValues), sites);

const room = await Screener.load(read(`${cough}/decision.bin`), 8000);
await room.push(pcm("coughs"));
showResult(await room.finish());
room.monitor((n) => {
  if (n.type === "episode") show(n.json, n.id, n.startSeconds, n.endSeconds, n.label, n.confidence);
  else show(n.json, n.state, n.reason, n.message, n.startSeconds);
  room.summary();
});
await room.push(pcm("coughs"));
await room.outage(30);
await room.resume(8000);
await room.push(pcm("coughs"));
await room.finish();
const s = await room.summary();
const seconds = [s.listeningSeconds, s.cannotTellSeconds, s.notHearingSeconds, s.noisySeconds, s.lostSeconds];
show(s.json, fieldsOf(s.result), s.state, pairs(s.counts), pairs(s.perJudgedHour), s.judgedShare, seconds, s.gaps);

await refused(Screener.load(read(`${lung}/decision.bin`), 999));
await refused(Screener.load(read(`${lung}/decision.bin`).subarray(0, 5000), 8000));
await refused(chest.push(Float32Array.of(0, NaN)));
await refused(chest.summary());
