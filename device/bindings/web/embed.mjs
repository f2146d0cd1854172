// Puts the WebAssembly and the worklet in modules, so that no bundler or server has to be told where they lie.
import { readFileSync, writeFileSync } from "node:fs";

const embed = (module, text) => writeFileSync(module, `export default ${JSON.stringify(text)};\n`);
embed("dist/wasm.js", readFileSync("core/edgeuq.wasm", "base64"));
embed("dist/worklet.js", readFileSync("capture.js", "utf8"));
