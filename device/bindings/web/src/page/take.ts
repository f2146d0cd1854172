/** The page that screens one take or one file, with any of the kit's models. */

import { type Decision, type Result, Screener } from "edgeuq-kit";
import { Microphone } from "edgeuq-kit/microphone";

import { busy, element, loadModels, type Model, show, start } from "./kit.js";

const FILE_RATE = 48000;
// A browser decodes a file whole.
const MAX_FILE_MB = 25;
const HEADINGS: Record<Decision, string> = {
  accept: "",
  rerecord: "Please record again",
  refer: "No answer",
  partial: "No full answer",
};

const choice = element<HTMLSelectElement>("model");
const picker = element<HTMLInputElement>("file");
const breaths = element<HTMLInputElement>("breaths");
const time = element<HTMLProgressElement>("time");

let models: Model[];
let microphone: Microphone | undefined;
/** The screener that is waiting for a retake, and how many takes it has. */
let waiting: { screener: Screener; takes: number } | undefined;

function showResult({ decision, label, message }: Result): void {
  show(decision, label?.replaceAll("_", " ") ?? HEADINGS[decision], message);
}

function expectRetake(retake?: typeof waiting): void {
  waiting = retake;
  element("record").textContent = retake ? "Record again" : "Record";
}

function choose(): void {
  const { sensor, breathingSeconds } = models[choice.selectedIndex].info;
  breaths.parentElement!.hidden = !breathingSeconds;
  element("length").textContent = `${breathingSeconds}`;
  expectRetake();
  show("idle", "Ready", `Record, or choose a recording. The sensor must be: ${sensor}.`);
}

async function screenTake(): Promise<void> {
  show("loading", "Getting ready", "Allow the microphone if you are asked.");
  microphone ??= new Microphone();
  const screener = waiting?.screener ?? (await Screener.load(models[choice.selectedIndex].bytes, microphone.sampleRate));
  const result = await microphone.recordTake(screener, {
    seconds: breaths.checked ? screener.breathingSeconds : undefined,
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

choice.onchange = choose;
picker.onchange = () => busy("Could not screen the file", screenFile);
element("record").onclick = () => busy("Could not record", screenTake);
element("pick").onclick = () => picker.click();
start(async () => {
  models = await loadModels();
  for (const { info } of models) choice.add(new Option(info.name));
  element("diary").hidden = !models.some(({ info }) => info.counted);
  await busy("Could not open", async () => choose());
});
