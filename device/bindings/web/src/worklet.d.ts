/** The text of capture.js, which embed.mjs writes. */
declare const captureSource: string;
export default captureSource;
