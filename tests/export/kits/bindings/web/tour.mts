// An app that uses every call, and prints each answer's JSON and then its typed fields.
import { readFileSync } from "node:fs";
import { type DiaryRecord, type Examination, type Notice, type Result, Screener } from "edgeuq-kit";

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
  [pairs(r.verdicts), r.breathsPerMinute, r.fastBreathing, r.source, r.microphoneMoved, r.model.validated],
  r.events.map((event) => [event.startSeconds, event.endSeconds, event.label, event.confidence]),
];
const showResult = (r: Result) => show(r.json, fieldsOf(r), pairs(r.counts));
const refused = (call: Promise<unknown>) => call.then(() => "no error", (error) => error.message).then(console.log);

const open = (folder: string) => Screener.load(read(`${folder}/decision.bin`), 8000);

function showExamination(e: Examination) {
  const sites = Object.entries(e.sites).sort()
    .map(([name, site]) => [name, site.decision, site.label, site.reason, pairs(site.verdicts), site.breathsPerMinute]);
  const words = [e.decision, e.label, e.message, e.messageId, pairs(e.messageValues)];
  show(e.json, words, pairs(e.verdicts), e.breathsPerMinute, e.fastBreathing, sites);
}

function showRecord(r: DiaryRecord) {
  const seconds = [r.listeningSeconds, r.cannotTellSeconds, r.notHearingSeconds, r.noisySeconds];
  show(`[${r.json}]`, r.type, r.time, r.label, r.count, seconds, r.cause, r.breathsPerMinute);
}

const [chest, chestAgain] = [await open(lung), await open(lung)];
const [first, room, roomAgain] = [await open(cough), await open(cough), await open(cough)];
show("null", chest.takeSeconds, chest.breathingSeconds, room.breathingSeconds);

await chest.setAge(3);
await chest.push(Float32Array.from(pcm("wheeze"), (sample) => sample / 32768));
showResult(await chest.finish());
await chest.keepSite('左 "upper" 🫁');
await chest.push(pcm("wheeze").subarray(0, 12000));
showResult(await chest.finish());
await chestAgain.restore(await chest.save());
for (const each of [chest, chestAgain]) {
  await each.finish();
  showResult(await each.finish());
  await each.keepSite("right");
  showExamination(await each.examine());
}

await first.push(pcm("coughs"));
await first.push(pcm("coughs"));
const check = await first.soundCheck();
show(check.json, check.coughDb, check.message);
await room.setSoundCheck(check.coughDb);
await room.push(pcm("coughs"));
showResult(await room.finish());

function tell(n: Notice) {
  if (n.type === "episode") show(n.json, n.id, n.startSeconds, n.endSeconds, n.label, n.confidence);
  else show(n.json, n.state, n.reason, n.message, n.startSeconds);
  room.summary();
}
room.diary = roomAgain.diary = showRecord;
room.monitor(tell);
await room.setClock(new Date(1_700_000_000_250));
await room.push(pcm("coughs"));
await room.outage(30);
await roomAgain.restore(await room.save(), tell);
await roomAgain.setClock(new Date(1_700_000_120_250));
await roomAgain.resume(8000);
await roomAgain.push(pcm("coughs"));
await roomAgain.finish();
const s = await roomAgain.summary();
const seconds = [s.listeningSeconds, s.cannotTellSeconds, s.notHearingSeconds, s.noisySeconds, s.lostSeconds];
show(s.json, fieldsOf(s.result), s.state, pairs(s.counts), pairs(s.perJudgedHour), s.judgedShare, seconds, s.gaps);

await refused(Screener.load(read(`${lung}/decision.bin`), 999));
await refused(Screener.load(read(`${lung}/decision.bin`).subarray(0, 5000), 8000));
await refused(chest.push(Float32Array.of(0, NaN)));
await refused(chest.summary());
await refused(chest.restore((await chest.save()).slice(2)));
await refused(chest.restore(await room.save()));
