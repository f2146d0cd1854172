/** One or more takes to one answer. */

import type { Event } from "./events.js";
import { best, mean, millis, odds, product, sum } from "./maths.js";
import type { Measures } from "./pool.js";
import type { Refusal, Settings } from "./settings.js";
import type { Take } from "./take.js";

export const MAX_TAKES = 3;

export type Reason =
  | "too_short" | "silent" | "clipped" | "poor_quality" | "unfamiliar" | "low_confidence"
  | "attempts_exhausted";

/** Unless it is accepted, show the person the message alone. With no sound there are no numbers. */
export interface Result extends Partial<Measures> {
  decision: "accept" | "rerecord" | "refer";
  label: string | null;
  reason: Reason | null;
  message: string;
  takes: number;
  judgedSeconds: number;
  events: Event[];
  findings?: Record<string, number>;
  probabilities?: Record<string, number>;
  confidence?: number;
}

const REASONS: Partial<Record<Refusal, Reason>> = {
  empty: "too_short",
  no_breathing: "poor_quality",
  rubbing: "poor_quality",
  voice: "poor_quality",
  dropouts: "poor_quality",
  takes_disagree: "low_confidence",
};

const named = (names: string[], values: number[]) =>
  Object.fromEntries(names.map((name, i) => [name, values[i]]));
const noneOf = (chances: number[]) => product(chances.map((chance) => 1 - chance));
const confidenceOf = (chances: number[], said: boolean[]) =>
  said.includes(true) ? product(chances.filter((_, f) => said[f])) : noneOf(chances);

function numbersOf(s: Settings, chances: number[], takes: Take[]): Partial<Result> {
  const weights = s.membership.map((row, c) =>
    c === s.negative ? 0 : product(row.map((has, f) => (has ? Math.max(odds(chances[f]), 1e-15) : 1))),
  );
  const probabilities = weights.map((weight) => ((1 - noneOf(chances)) * weight) / sum(weights));
  probabilities[s.negative] = noneOf(chances);
  const meanOf = (name: keyof Measures) => mean(takes.map((take) => take.measures[name]));
  return {
    findings: named(s.findings, chances),
    probabilities: named(s.classes, probabilities),
    confidence: confidenceOf(chances, chances.map((chance) => chance >= 0.5)),
    aleatoric: meanOf("aleatoric"),
    epistemic: meanOf("epistemic"),
    unfamiliarity: meanOf("unfamiliarity"),
    quality: s.onChest ? meanOf("quality") : undefined,
  };
}

/** The class with the most of the sure findings and no other; of several, with the likeliest. */
function classOf(s: Settings, sure: boolean[], chances: number[]): number {
  const order = [...chances.keys()].sort((a, b) => chances[b] - chances[a]);
  const worth = (f: number) => (sure[f] ? 1 + 2 ** -(order.indexOf(f) + 1) : -Infinity);
  return best([...s.classes.keys()], (c) => sum(s.membership[c].map((has, f) => (has ? worth(f) : 0))));
}

export function decide(s: Settings, takes: Take[]): Result {
  const last = takes[takes.length - 1];
  const usable = takes.filter((take) => !take.fault);
  const basis = usable.length ? usable : [last];
  // Each finding's pooled probability after each usable take.
  const history = s.findings.map((_, f) =>
    usable.map((_, i) => {
      const pooled = mean(usable.slice(0, i + 1).map((take) => odds(take.findings![f])));
      return pooled / (1 + pooled);
    }),
  );
  const sure = history.map((steps, f) => Math.max(...steps) >= s.accept[f]);
  const pooled = history.map((steps, f) => (sure[f] ? Math.max(...steps) : steps[steps.length - 1]));
  const chances = usable.length ? pooled : last.findings;
  const shared = {
    ...(chances && numbersOf(s, chances, basis)),
    takes: takes.length,
    judgedSeconds: millis(sum(basis.map((take) => take.judgedSeconds))),
  };

  const anySign = takes.some((take) => take.sign);
  if (!(sure.includes(true) || (usable.length && !anySign && noneOf(pooled) >= s.acceptNegative))) {
    const refer = takes.length === MAX_TAKES;
    const doubt = anySign && !last.sign ? "takes_disagree" : "low_confidence";
    const why = refer ? "attempts_exhausted" : (last.fault ?? doubt);
    const reason = REASONS[why] ?? (why as Reason);
    const decision = refer ? "refer" : "rerecord";
    return { ...shared, decision, label: null, reason, message: s.refused[why], events: [] };
  }
  const label = classOf(s, sure, pooled);
  const said = s.membership[label].map(Boolean);
  const events = said.flatMap((has, f) => (has ? best(usable, (t) => t.findings![f]).events(f) : []));
  return {
    ...shared,
    decision: "accept",
    label: s.classes[label],
    reason: null,
    message: s.accepted[label],
    confidence: confidenceOf(pooled, said),
    events: events.sort((a, b) => a.startSeconds - b.startSeconds),
  };
}
