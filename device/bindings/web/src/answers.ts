/** What a screener answers, and how each answer is read from the core's JSON. */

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
  message: string;
  /** With the values, all that an app needs to say the message in its own words. */
  messageId: string;
  messageValues: Record<string, string>;
  takes: number;
  judgedSeconds: number;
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

const eventOf = (raw: any): Event => ({
  startSeconds: raw.start_s,
  endSeconds: raw.end_s,
  label: raw.label,
  confidence: raw.confidence,
});

const present = (raw: object | null) =>
  Object.fromEntries(Object.entries(raw ?? {}).filter(([, value]) => value !== null));

const wordsOf = (raw: any) => ({
  decision: raw.decision,
  label: raw.label,
  message: raw.message,
  messageId: raw.message_id,
  messageValues: raw.message_values,
});

export function resultOf(json: string): Result {
  const raw = JSON.parse(json);
  const { counts, findings, probabilities, confidence, aleatoric, epistemic, unfamiliarity, quality } = raw;
  return {
    ...wordsOf(raw),
    reason: raw.reason,
    takes: raw.takes,
    judgedSeconds: raw.judged_s,
    events: raw.events.map(eventOf),
    ...present({ counts, findings, probabilities, confidence }),
    ...present({ aleatoric, epistemic, unfamiliarity, quality }),
    json,
  };
}

export function examinationOf(json: string): Examination {
  const raw = JSON.parse(json);
  return { ...wordsOf(raw), sites: raw.sites, json };
}

export function noticeOf(json: string): Notice {
  const raw = JSON.parse(json);
  if (raw.type === "episode") return { type: "episode", id: raw.id, ...eventOf(raw), json };
  const { state, reason, message } = raw;
  return { type: "state", state, reason, message, startSeconds: raw.start_s, json };
}

export function summaryOf(json: string): Summary {
  const raw = JSON.parse(json);
  return {
    result: resultOf(json),
    state: raw.state,
    counts: raw.counts,
    perJudgedHour: present(raw.per_judged_hour),
    judgedShare: raw.judged_share,
    listeningSeconds: raw.listening_s,
    cannotTellSeconds: raw.cannot_tell_s,
    notHearingSeconds: raw.not_hearing_s,
    noisySeconds: raw.noisy_s,
    gaps: raw.gaps,
    lostSeconds: raw.lost_s,
    json,
  };
}
