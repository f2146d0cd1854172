// What the npm package costs a monitor of 16 kHz sound: wasm_monitor.mjs decision.bin SOUND.pcm REPEATS
import { readFileSync } from "node:fs";
import { Screener } from "edgeuq-kit";

const RATE = 16000;
const CHUNK = 320; // 20 ms, as a phone delivers it

const [model, pcm] = process.argv.slice(2, 4).map((path) => readFileSync(path));
const [sound, repeats] = [new Int16Array(new Uint8Array(pcm).buffer), Number(process.argv[4])];
const bare = process.memoryUsage.rss();
const screener = await Screener.load(model, RATE);
screener.monitor();

async function play() {
  for (let repeat = 0; repeat < repeats; repeat++) {
    for (let at = 0; at < sound.length; at += CHUNK) await screener.push(sound.subarray(at, at + CHUNK));
  }
}

await play(); // Node compiles the busy code a second time, and that is start-up.
const began = process.cpuUsage();
await play();
const { user, system } = process.cpuUsage(began);
const [seconds, used] = [(repeats * sound.length) / RATE, process.memoryUsage.rss()];
console.log(
  JSON.stringify({ cpu_ms: (user + system) / 1000 / seconds, added_mb: (used - bare) / 1e6, process_mb: used / 1e6 }),
);
