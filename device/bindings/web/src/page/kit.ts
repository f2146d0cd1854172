/** What both pages need: the kit's models, and one place to say what is going on. */

import { Screener } from "edgeuq-kit";

export interface Model {
  bytes: Uint8Array;
  info: Screener["model"];
}

export const element = <T extends HTMLElement>(id: string) => document.getElementById(id) as T;

/** A screen reader would read the same words again each time that they were set. */
export function write(id: string, words: string): void {
  if (element(id).textContent !== words) element(id).textContent = words;
}

export function show(state: string, heading: string, advice: string): void {
  write("heading", heading);
  write("advice", advice);
  document.body.dataset.state = state;
}

/** Do one thing at a time, and say why if it fails. */
export async function busy(failure: string, work: () => Promise<void>): Promise<void> {
  const controls = element<HTMLFieldSetElement>("controls");
  controls.disabled = true;
  try {
    await work();
  } catch (error) {
    show("error", failure, error instanceof Error ? error.message : String(error));
  }
  controls.disabled = false;
}

async function fetched(name: string): Promise<Response> {
  const response = await fetch(`../${name}`);
  if (!response.ok) throw new Error(`${name} could not be loaded (${response.status}).`);
  return response;
}

export async function loadModels(): Promise<Model[]> {
  const folders = Object.keys((await (await fetched("kit.json")).json()).models);
  return Promise.all(
    folders.map(async (folder) => {
      const bytes = new Uint8Array(await (await fetched(`${folder}decision.bin`)).arrayBuffer());
      return { bytes, info: (await Screener.load(bytes, 48000)).model };
    }),
  );
}

/** Open a page. Its controls stay disabled if that fails. */
export function start(open: () => Promise<void>): void {
  navigator.serviceWorker?.register("offline.js");
  open().catch((error) => show("error", "Could not open", error.message));
}
