/** The page: it records, screens, and asks for a retake. No audio leaves the browser. */

import * as ort from "onnxruntime-web/wasm";

import { type Result, Screener } from "./screener.js";

const STALL_MS = 3000;
// Voice processing removes breath sounds.
const MICROPHONE = { echoCancellation: false, noiseSuppression: false, autoGainControl: false };

const title = document.querySelector("h2")!;
const advice = document.querySelector("#advice")!;
const time = document.querySelector("progress")!;
const button = document.querySelector("button")!;
let context: AudioContext | undefined;
let screener: Screener | undefined;
let last: Result | undefined;

function show(state: string, heading: string, words: string): void {
  document.body.dataset.state = state;
  title.textContent = heading;
  advice.textContent = words;
}

async function fetched(name: string): Promise<Uint8Array> {
  const response = await fetch(`../${name}`);
  if (!response.ok) throw new Error(`${name} could not be loaded (${response.status})`);
  return new Uint8Array(await response.arrayBuffer());
}

async function load(context: AudioContext): Promise<Screener> {
  await context.audioWorklet.addModule("capture.js");
  ort.env.wasm.numThreads = 1;
  const [graph, decision] = await Promise.all(["model.onnx", "decision.bin"].map(fetched));
  return Screener.open(ort, graph, decision, context.sampleRate);
}

/** The microphone is open for the take alone. What it gave before stopping is judged. */
async function record(context: AudioContext, screener: Screener): Promise<Result> {
  const media = await navigator.mediaDevices.getUserMedia({ audio: MICROPHONE });
  const source = context.createMediaStreamSource(media);
  const capture = new AudioWorkletNode(context, "capture", { numberOfOutputs: 0 });
  show("recording", `Recording, take ${(last?.takes ?? 0) + 1} of 3`, "Keep still.");
  time.max = screener.takeSeconds;
  time.value = 0;
  try {
    await new Promise<void>((resolve, reject) => {
      let stall = setTimeout(resolve, STALL_MS);
      capture.port.onmessage = ({ data }: MessageEvent<Float32Array>) => {
        screener.push(data).catch(reject);
        time.value += data.length / context.sampleRate;
        clearTimeout(stall);
        stall = setTimeout(resolve, time.value < time.max ? STALL_MS : 0);
      };
      source.connect(capture);
    });
  } finally {
    capture.port.onmessage = null;
    capture.port.postMessage("stop");
    source.disconnect();
    for (const track of media.getTracks()) track.stop();
  }
  return screener.finish();
}

button.onclick = async () => {
  button.disabled = true;
  try {
    if (!navigator.mediaDevices) throw new Error("the microphone needs https, or localhost");
    show("loading", "Getting ready", "Allow the microphone if you are asked.");
    context ??= new AudioContext();
    await context.resume();
    screener ??= await load(context);
    if (last?.decision !== "rerecord") {
      screener.reset();
      last = undefined;
    }
    last = await record(context, screener);
    const headings = { accept: last.label!, rerecord: "Please record again", refer: "No answer" };
    show(last.decision, headings[last.decision], last.message);
    button.textContent = last.decision === "rerecord" ? "Record again" : "Start again";
  } catch (error) {
    show("error", "Could not record", error instanceof Error ? error.message : String(error));
  }
  button.disabled = false;
};
button.disabled = false;
