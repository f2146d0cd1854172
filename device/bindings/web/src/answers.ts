/** What a screener answers. Each field is a key of the core's JSON: `judged_s` is `judgedSeconds`. */

export type Decision = "accept" | "rerecord" | "refer";
export type State = "listening" | "cannot_tell" | "not_hearing";
export type Reason =
  | "too_short" | "silent" | "clipped" | "poor_quality" | "unfamiliar" | "low_confidence"
  | "attempts_exhausted";

/** Where a finding was heard, in seconds from the start of the audio. */
export interface Event {
  startSeconds: number;
  endSeconds: number;
  label: string;
  confidence: number;
}

/** Unless it is accepted, show the person the message alone. With no sound there are no numbers. */
export interface Result {
  decision: Decision;
  label: string | null;
  reason: Reason | null;
  /** It is finer than the reason, such as "noise". */
  cause?: string;
  message: string;
  /** With the values, all that an app needs to say the message in its own words. */
  messageId: string;
  messageValues: Record<string, string>;
  takes: number;
  judgedSeconds: number;
  /** Where the audio ends, with its gaps. */
  endSeconds: number;
  events: Event[];
  /** How often each finding was heard, if the model counts them and the answer is accepted. */
  counts?: Record<string, number>;
  findings?: Record<string, number>;
  probabilities?: Record<string, number>;
  confidence?: number;
  aleatoric?: number;
  epistemic?: number;
  unfamiliarity?: number;
  quality?: number;
  /** The answer as text to store or send, with the keys that Python gives it. */
  json: string;
}

/** One answer for several sites on one chest. */
export interface Examination {
  decision: Decision;
  label: string | null;
  message: string;
  messageId: string;
  messageValues: Record<string, string>;
  sites: Record<string, { decision: Decision; label: string | null; reason: Reason | null }>;
  json: string;
}

/** One cough, or one stretch of a lasting finding. Each is told once. */
export interface Episode extends Event {
  type: "episode";
  id: number;
  json: string;
}

/** A monitor starts as "listening". In any other state, no episode does not mean no cough. */
export interface StateChange {
  type: "state";
  state: State;
  reason: Reason | "outage" | null;
  message: string;
  startSeconds: number;
  json: string;
}

export type Notice = Episode | StateChange;

/** All that a monitor has heard so far. */
export interface Summary {
  result: Result;
  state: State;
  /** The episodes of each finding. */
  counts: Record<string, number>;
  /** The same, for each hour of listening. A finding is left out until there has been some. */
  perJudgedHour: Record<string, number>;
  judgedShare: number;
  listeningSeconds: number;
  cannotTellSeconds: number;
  notHearingSeconds: number;
  /** The part of `cannotTellSeconds` in which noise would have hidden a cough. */
  noisySeconds: number;
  gaps: number;
  lostSeconds: number;
  json: string;
}

export interface ModelInfo {
  name: string;
  hash: string;
  /** What the model must hear the sound through. */
  sensor: string;
  population: string;
  validated: boolean;
  certified: boolean;
  /** Whether its findings are counted one by one, as coughs are. */
  counted: boolean;
  /** The model's own, at which nothing is resampled. */
  sampleRate: number;
  /** How long a take should last. */
  takeSeconds: number;
  /** Which of the core's kernels run, such as "wasm". */
  kernels: string;
}

const NULLABLE = ["label", "reason"];

const nameOf = (key: string) =>
  key.replace(/_s$/, "_seconds").replace(/_(\w)/g, (_, letter: string) => letter.toUpperCase());

const isRecord = (value: unknown): value is object => typeof value === "object" && value !== null;

/** A null is left out. The keys of an object within are a model's names or a user's, and stay. */
function fieldsOf(raw: object): object {
  const present = (within: object) =>
    Object.entries(within).filter(([key, value]) => value !== null || NULLABLE.includes(key));
  const read = (value: unknown) => {
    if (Array.isArray(value)) return value.map((item) => (isRecord(item) ? fieldsOf(item) : item));
    return isRecord(value) ? Object.fromEntries(present(value)) : value;
  };
  return Object.fromEntries(present(raw).map(([key, value]) => [nameOf(key), read(value)]));
}

export const answerOf = <Answer>(json: string) => ({ ...fieldsOf(JSON.parse(json)), json }) as Answer;

export function noticeOf(json: string): Notice {
  const notice = answerOf<Notice>(json);
  return notice.type === "episode" ? notice : { ...notice, type: "state" };
}

export const summaryOf = (json: string): Summary => ({ ...answerOf<Summary>(json), result: answerOf<Result>(json) });
