/** core/edgeuq.wasm in base64, which embed.mjs writes. */
declare const wasmBase64: string;
export default wasmBase64;
