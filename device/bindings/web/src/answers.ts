/** What a screener answers. Each field is a key of the core's JSON: `judged_s` is `judgedSeconds`. */

/** Only "rerecord" asks for another take. "partial" has no label, and its verdicts say what is known. */
export type Decision = "accept" | "rerecord" | "refer" | "partial";
export type Verdict = "present" | "absent" | "unsure";
export type State = "listening" | "cannot_tell" | "not_hearing";
export type Reason =
  | "too_short" | "silent" | "clipped" | "poor_quality" | "unfamiliar" | "low_confidence"
  | "attempts_exhausted" | "cannot_rule_out";

/** Where a finding was heard, in seconds from the start of the audio. */
export interface Event {
  startSeconds: number;
  endSeconds: number;
  label: string;
  confidence: number;
}

/** What a result, an examination and each of its sites say. */
interface Decided {
  decision: Decision;
  label: string | null;
  verdicts: Record<string, Verdict>;
  /** It is left out where the model cannot tell. */
  breathsPerMinute?: number;
}

interface Worded extends Decided {
  message: string;
  /** With the values, all that an app needs to say the message in its own words. */
  messageId: string;
  messageValues: Record<string, string>;
  /** By the WHO's limits, so it needs a rate and an age under five. */
  fastBreathing?: boolean;
  /** The answer as text to store or send, with the keys that Python gives it. */
  json: string;
}

/** Unless it is accepted, show only the message and the verdicts. With no sound there are no numbers. */
export interface Result extends Worded {
  reason: Reason | null;
  /** It is finer than the reason, such as "noise". */
  cause?: string;
  /** The labelled recordings that this one sounds like, if any. */
  source?: string;
  /** Here `validated` is about this recording's source. */
  model: Pick<ModelInfo, "name" | "hash" | "sensor" | "population" | "validated" | "certified">;
  /** Whether coughs are far louder or fainter than in the sound check. */
  microphoneMoved?: boolean;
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
}

export interface Site extends Decided {
  reason: Reason | null;
}

/** One answer for several sites on one chest. */
export interface Examination extends Worded {
  sites: Record<string, Site>;
}

export interface SoundCheck {
  /** How loud the person's coughs are here. It is left out if the check failed. */
  coughDb?: number;
  message: string;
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

/** One line of a diary. Store its `json` unchanged, and `edgeuq history --import` reads it. */
export interface DiaryRecord {
  type: "diary" | "minute" | "bout" | "episode" | "status";
  /** When it began, as ISO 8601 in UTC. */
  time: string;
  /** An episode and a bout have a finding. */
  label?: string;
  /** A bout's coughs. */
  count?: number;
  /** A minute has the rest. The time listening was judged. */
  listeningSeconds?: number;
  cannotTellSeconds?: number;
  notHearingSeconds?: number;
  noisySeconds?: number;
  /** Why the latest time that was not judged was not. */
  cause?: string;
  breathsPerMinute?: number;
  json: string;
}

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
  /** How long a take must last to count even slow breathing, if the model counts breaths. */
  breathingSeconds?: number;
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
  const readItem = (item: unknown) => (isRecord(item) ? fieldsOf(item) : item);
  const read = (value: unknown) => {
    if (Array.isArray(value)) return value.map(readItem);
    return isRecord(value) ? Object.fromEntries(present(value).map(([name, item]) => [name, readItem(item)])) : value;
  };
  return Object.fromEntries(present(raw).map(([key, value]) => [nameOf(key), read(value)]));
}

export const answerOf = <Answer>(json: string) => ({ ...fieldsOf(JSON.parse(json)), json }) as Answer;

/** A diary's own records are no notices. */
export function noticeOf(json: string): Notice | undefined {
  const { type } = JSON.parse(json);
  if (type === "episode") return answerOf<Episode>(json);
  return type === "status" ? { ...answerOf<StateChange>(json), type: "state" } : undefined;
}

export const summaryOf = (json: string): Summary => ({ ...answerOf<Summary>(json), result: answerOf<Result>(json) });
