/** The page: it screens a take or a file, and counts coughs. No audio leaves the browser. */

import { Microphone } from "./microphone.js";
import { type Result, Screener, type Summary } from "./screener.js";

const FILE_RATE = 48000;
// A browser decodes a file whole.
const MAX_FILE_MB = 25;

const element = <T extends HTMLElement>(id: string) => document.getElementById(id) as T;
const controls = element<HTMLFieldSetElement>("controls");
const choice = element<HTMLSelectElement>("model");
const picker = element<HTMLInputElement>("file");
const time = element<HTMLProgressElement>("time");

const models: { bytes: Uint8Array; info: Screener["model"] }[] = [];
let microphone: Microphone | undefined;
/** The screener that is waiting for a retake, and how many takes it has. */
let waiting: { screener: Screener; takes: number } | undefined;

function show(state: string, heading: string, words: string): void {
  // A screen reader would read the same words again each time that they were set.
  if (element("heading").textContent !== heading) element("heading").textContent = heading;
  if (element("advice").textContent !== words) element("advice").textContent = words;
  document.body.dataset.state = state;
}

function showResult({ decision, label, message }: Result): void {
  const headings = { accept: label?.replaceAll("_", " "), rerecord: "Please record again", refer: "No answer" };
  show(decision, headings[decision]!, message);
}

function expectRetake(retake?: typeof waiting): void {
  waiting = retake;
  element("record").textContent = retake ? "Record again" : "Record";
}

async function busy(failure: string, work: () => Promise<void>): Promise<void> {
  controls.disabled = true;
  try {
    await work();
  } catch (error) {
    show("error", failure, error instanceof Error ? error.message : String(error));
  }
  controls.disabled = !models.length;
}

async function fetched(name: string): Promise<Response> {
  const response = await fetch(`../${name}`);
  if (!response.ok) throw new Error(`${name} could not be loaded (${response.status}).`);
  return response;
}

async function loadModels(): Promise<void> {
  const files = Object.keys((await (await fetched("kit.json")).json()).files);
  for (const name of files.filter((name) => name.endsWith("decision.bin")).sort()) {
    const bytes = new Uint8Array(await (await fetched(name)).arrayBuffer());
    const info = (await Screener.load(bytes, FILE_RATE)).model;
    models.push({ bytes, info });
    choice.add(new Option(info.name));
  }
  element("count").hidden = !models.some(({ info }) => info.counted);
  choose();
}

function choose(): void {
  expectRetake();
  show("idle", "Ready", `Record, or choose a recording. The sensor must be: ${models[choice.selectedIndex].info.sensor}.`);
}

function openMicrophone(): Microphone {
  show("loading", "Getting ready", "Allow the microphone if you are asked.");
  return (microphone ??= new Microphone());
}

async function screenTake(): Promise<void> {
  const microphone = openMicrophone();
  const screener = waiting?.screener ?? (await Screener.load(models[choice.selectedIndex].bytes, microphone.sampleRate));
  const result = await microphone.recordTake(screener, {
    progress(share) {
      show("working", `Recording, take ${(waiting?.takes ?? 0) + 1} of 3`, "Keep still.");
      time.value = share;
    },
  });
  showResult(result);
  expectRetake(result.decision === "rerecord" ? { screener, takes: result.takes } : undefined);
}

async function screenFile(): Promise<void> {
  const file = picker.files![0];
  // Otherwise choosing the same file again would do nothing.
  picker.value = "";
  expectRetake();
  if (file.size > MAX_FILE_MB * 1e6) throw new Error(`${file.name} is larger than ${MAX_FILE_MB} MB.`);
  show("working", "Screening", file.name);
  time.value = 0;
  const decoder = new OfflineAudioContext(1, 1, FILE_RATE);
  const audio = await decoder.decodeAudioData(await file.arrayBuffer()).catch(() => {
    throw new Error(`${file.name} is not a sound file that this browser can read.`);
  });
  // Channels are not mixed, since one may be dead or inverted.
  const channels = Array.from({ length: audio.numberOfChannels }, (_, i) => audio.getChannelData(i));
  const powers = channels.map((channel) => channel.reduce((total, sample) => total + sample * sample, 0));
  const samples = channels[powers.indexOf(Math.max(...powers))];
  const screener = await Screener.load(models[choice.selectedIndex].bytes, FILE_RATE);
  for (let at = 0; at < samples.length; at += 10 * FILE_RATE) {
    await screener.push(samples.subarray(at, at + 10 * FILE_RATE));
    time.value = at / samples.length;
    await new Promise((resolve) => setTimeout(resolve));
  }
  showResult(await screener.finish());
}

function showCount(state: string, words: string, summary: Summary): void {
  const count = Object.values(summary.counts).reduce((total, each) => total + each, 0);
  const clock = (seconds: number) => `${Math.floor(seconds / 60)}:${`${Math.floor(seconds % 60)}`.padStart(2, "0")}`;
  // With nothing judged, "0 coughs" would be a claim that was never checked.
  const known = count || summary.listeningSeconds;
  show(state, known ? `${count} ${count === 1 ? "cough" : "coughs"}` : "No count yet", words);
  const whole = summary.listeningSeconds + summary.cannotTellSeconds + summary.notHearingSeconds;
  element("heard").textContent = `Able to tell for ${clock(summary.listeningSeconds)} of ${clock(whole)}`;
}

async function countCoughs(): Promise<void> {
  const microphone = openMicrophone();
  const screener = await Screener.load(models.find(({ info }) => info.counted)!.bytes, microphone.sampleRate);
  const counting = new AbortController();
  let words = "Listening.";
  const update = async () => {
    const summary = await screener.summary();
    showCount(summary.state, words, summary);
  };
  element("stop").onclick = () => counting.abort();
  screener.monitor((notice) => {
    if (notice.type === "state") words = notice.message;
    update();
  });
  const clock = setInterval(update, 500);
  await microphone.listen(screener, counting.signal).finally(() => clearInterval(clock));
  await screener.finish();
  showCount("counted", "Stopped.", await screener.summary());
}

choice.onchange = choose;
picker.onchange = () => busy("Could not screen the file", screenFile);
element("record").onclick = () => busy("Could not record", screenTake);
element("pick").onclick = () => picker.click();
element("count").onclick = () => busy("Could not count", countCoughs);
busy("Could not load the model", loadModels);
