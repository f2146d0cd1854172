// Screens a mono 16-bit WAV file: node example.mjs decision.bin take.wav
import { readFileSync } from "node:fs";
import { Screener } from "edgeuq-kit";

const [model, wav] = process.argv.slice(2).map((path) => readFileSync(path));
const screener = await Screener.load(model, wav.readUInt32LE(24));
await screener.push(new Int16Array(new Uint8Array(wav).buffer, 44));
const { decision, message } = await screener.finish();
console.log(`${decision}: ${message}`);
await screener.close();
