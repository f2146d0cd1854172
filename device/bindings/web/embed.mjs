// Puts the WebAssembly in a module, so that no bundler or server has to be told where it lies.
import { readFileSync, writeFileSync } from "node:fs";

writeFileSync("dist/wasm.js", `export default "${readFileSync("core/edgeuq.wasm", "base64")}";\n`);
