/** Reading decision.bin. */

const VERSION = 1;
const HEADER = 16;
const SCALARS = [
  "rate", "window", "hopFrames", "stride", "receptive", "padStrides", "frames", "classCount",
  "findingCount", "featureCount", "rank", "negative", "counted", "onChest", "segmentWindows",
  "takeSeconds", "minJudgedSeconds", "maxClipped", "maxSilent", "acceptNegative", "confidentEvent",
  "poor", "notChest", "unfamiliar", "degrees", "graphChecksum",
] as const;
const REFUSALS = [
  "empty", "too_short", "silent", "clipped", "unfamiliar", "poor_quality", "no_breathing",
  "rubbing", "voice", "dropouts", "low_confidence", "takes_disagree", "attempts_exhausted",
] as const;

export type Refusal = (typeof REFUSALS)[number];
export type Settings = ReturnType<typeof readSettings>;

export function checksum(bytes: Uint8Array): number {
  let crc = -1;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc >>> 0;
}

// Not TextDecoder, which some versions of React Native lack.
const decoded = (bytes: Uint8Array) =>
  decodeURIComponent(Array.from(bytes, (b) => "%" + b.toString(16).padStart(2, "0")).join(""));

export function readSettings(bytes: Uint8Array) {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const ours = bytes.length >= HEADER && String.fromCharCode(...bytes.subarray(0, 4)) === "EDUQ";
  if (ours && view.getUint32(4, true) > VERSION) {
    throw new Error("decision.bin is newer than this kit: take both from one kit");
  }
  if (!ours || view.getUint32(8, true) !== checksum(bytes.subarray(HEADER))) {
    throw new Error("decision.bin is damaged, or is another file");
  }
  let at = HEADER - 8;
  const number = () => view.getFloat64((at += 8), true);
  const row = (length: number) => Array.from({ length }, number);
  const rows = (length: number, width: number) => Array.from({ length }, () => row(width));
  const entries = SCALARS.map((name) => [name, number()]);
  const scalars = Object.fromEntries(entries) as Record<(typeof SCALARS)[number], number>;
  const { findingCount, classCount, featureCount, rank } = scalars;
  const texts = decoded(bytes.subarray(HEADER + 8 * view.getUint32(12, true))).split("\0");
  return {
    ...scalars,
    strideSeconds: scalars.stride / scalars.rate,
    segmentSlopes: row(findingCount),
    segmentIntercepts: row(findingCount),
    frameSlopes: row(findingCount),
    frameIntercepts: row(findingCount),
    accept: row(findingCount),
    windowSigns: row(findingCount),
    protected: row(findingCount),
    eventStarts: row(findingCount),
    headVariances: row(classCount),
    headLogWeights: row(classCount),
    membership: rows(classCount, findingCount),
    scale: row(featureCount),
    centres: rows(classCount, featureCount),
    directions: rows(rank, featureCount),
    variances: row(rank + 1),
    classes: texts.splice(0, classCount),
    findings: texts.splice(0, findingCount),
    accepted: texts.splice(0, classCount),
    refused: Object.fromEntries(REFUSALS.map((name, i) => [name, texts[i]])),
  };
}
