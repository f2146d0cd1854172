/** Make an instance of the core in plain JavaScript, with the exports that edgeuq.wasm has. */
export default function instantiate(imports: object): unknown;
