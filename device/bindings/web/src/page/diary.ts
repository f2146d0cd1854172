/** A cough diary, on the package's public API alone. No audio leaves the browser, or is kept. */

import { type DiaryRecord, type Notice, Screener } from "edgeuq-kit";
import { Microphone } from "edgeuq-kit/microphone";

import { busy, element, loadModels, type Model, show, start, write } from "./kit.js";
import { clockOf, showNights } from "./nights.js";
import { deleteAll, keepCheck, keepNight, readHours, readKept, readLines } from "./store.js";

const SAVE_MS = 5000;
/** After a longer break the microphone would open unasked, perhaps on the next day. */
const GO_ON_MS = 15 * 60_000;
const HEADINGS = { listening: "Listening", cannot_tell: "Cannot tell", not_hearing: "Not hearing" };

let model: Model;
let microphone: Microphone | undefined;

async function usableCheck() {
  const check = await readKept("check");
  return check?.hash === model.info.hash ? check : undefined;
}

async function showStored(): Promise<void> {
  const check = await usableCheck();
  const made = check && new Date(check.madeMs).toLocaleDateString(undefined, { dateStyle: "medium" });
  write("checked", made ? `Last done on ${made}. Do it again if the phone moves.` : "Do it before the first night.");
  showNights(await readHours());
}

function openMicrophone(): { microphone: Microphone; stop: AbortController } {
  const stop = new AbortController();
  element("stop").onclick = () => stop.abort(new Error("It was stopped."));
  show("working", "Getting ready", "Allow the microphone if you are asked.");
  return { microphone: (microphone ??= new Microphone()), stop };
}

async function checkSound(): Promise<void> {
  const { microphone, stop } = openMicrophone();
  const screener = await Screener.load(model.bytes, microphone.sampleRate);
  const { coughDb, message } = await microphone.recordSoundCheck(screener, {
    signal: stop.signal,
    progress(share) {
      show("working", "Sound check", "Lie where you sleep, and cough five times, a few seconds apart.");
      element<HTMLProgressElement>("time").value = share;
    },
  });
  if (coughDb === undefined) return show("error", "Please try again", message);
  await keepCheck({ coughDb, hash: model.info.hash, madeMs: Date.now() });
  await showStored();
  show("idle", "Ready", message);
}

/** A phone takes the microphone from a page once its screen is off. The browser lets go when the page is hidden. */
function keepScreenOn(signal: AbortSignal): void {
  const hold = async () => {
    const lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
    if (signal.aborted) lock?.release();
    signal.addEventListener("abort", () => lock?.release());
  };
  document.addEventListener("visibilitychange", hold, { signal });
  hold();
}

/** Count until Stop is pressed: a new night, or one that a reload interrupted. */
async function countCoughs(state?: string): Promise<void> {
  const { microphone, stop } = openMicrophone();
  const screener = await Screener.load(model.bytes, microphone.sampleRate);
  const records: DiaryRecord[] = [];
  let [words, failure]: [string, unknown] = ["Leave this page open, with the phone charging.", undefined];

  async function save(): Promise<void> {
    if (stop.signal.aborted) return;
    // No sound is pushed between these two, so the state is the one that follows the records.
    const [saved, fresh] = [await screener.save(), records.splice(0)];
    await keepNight(fresh, saved).catch((error) => {
      records.unshift(...fresh);
      failure = error;
      stop.abort();
    });
    if (fresh.length) showNights(await readHours());
    const { state, result } = await screener.summary();
    const moved = result.microphoneMoved ? " The phone seems to have moved, so do the sound check again." : "";
    if (!stop.signal.aborted) show(state, HEADINGS[state], words + moved);
  }

  const tell = (notice: Notice) => notice.type === "state" && (words = notice.message);
  screener.diary = (record) => records.push(record) === 1 && setTimeout(save);
  if (state) {
    await screener.restore(state, tell);
  } else {
    await screener.setSoundCheck((await usableCheck())?.coughDb);
    screener.monitor(tell);
  }
  await screener.setClock();
  navigator.storage?.persist();
  keepScreenOn(stop.signal);
  const timer = setInterval(save, SAVE_MS);
  try {
    await save();
    await microphone.listen(screener, stop.signal);
  } finally {
    stop.abort();
    clearInterval(timer);
    await screener.finish();
    await keepNight(records);
    await showStored();
  }
  if (failure) throw failure;
  show("idle", "Stopped", "Start again to add to this night.");
}

/** A night that was cut off goes on if that was just now. Otherwise it ends where it was last saved. */
async function recover({ state, savedMs }: { state: string; savedMs: number }): Promise<void> {
  const screener = await Screener.load(model.bytes, model.info.sampleRate);
  const records: DiaryRecord[] = [];
  screener.diary = (record) => records.push(record);
  // A new model refuses an old one's state, which costs only the records that were still open.
  if (await screener.restore(state).then(() => true, () => false)) {
    if (Math.abs(Date.now() - savedMs) < GO_ON_MS) return countCoughs(state);
    await screener.finish();
  }
  await keepNight(records);
  await showStored();
  show("error", "Counting was cut off", `The page closed at ${clockOf(savedMs)}, and nothing was counted after that.`);
}

async function exportLines(): Promise<void> {
  const file = new Blob((await readLines()).map((line) => `${line}\n`), { type: "application/jsonl" });
  if (!file.size) throw new Error("The diary is empty.");
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: "cough-diary.jsonl" }).click();
}

async function deleteDiary(): Promise<void> {
  if (confirm("Delete every night, and the sound check?")) await deleteAll().then(showStored);
}

element("count").onclick = () => busy("Could not count", countCoughs);
element("check").onclick = () => busy("No sound check was made", checkSound);
element("export").onclick = () => busy("Could not export", exportLines);
element("delete").onclick = () => busy("Could not delete", deleteDiary);
start(async () => {
  const counter = (await loadModels()).find(({ info }) => info.counted);
  if (!counter) return location.replace("take.html");
  if (!isSecureContext) throw new Error("The microphone needs https, or localhost.");
  model = counter;
  await showStored();
  // Two tabs would count each cough twice, so each holds this lock for as long as it lives.
  show("loading", "Waiting", "The diary is open in another tab. Close that one to go on here.");
  await new Promise((granted) => navigator.locks.request("edgeuq-diary", () => new Promise(() => granted(true))));
  await showStored();
  const night = await readKept("night");
  show("idle", "Ready", "Put the phone by the bed, and start counting.");
  await busy("Could not count", async () => night && recover(night));
});
