/** What one window says, and whether it may be judged. */

import { best, logAdd, sigmoid, sum } from "./maths.js";
import type { Refusal, Settings } from "./settings.js";
import type { Levels } from "./windows.js";

export const OUTPUTS = ["distances", "frames", "quality", "features", "scores", "uncertainty"] as const;
export type Outputs = Record<(typeof OUTPUTS)[number], Float32Array>;

export interface Heard {
  scores: Float32Array;
  frames: number[][]; // each finding's calibrated probabilities
  aleatoric: number;
  epistemic: number;
  unfamiliarity: number;
  quality: number;
}

export interface Evidence {
  firstFrame: number;
  fault: Refusal | null;
  heard?: Heard;
}

function unfamiliarityOf(s: Settings, { features, distances }: Outputs): number {
  const byClass = s.centres.map((centre) => {
    const offsets = centre.map((value, i) => features[i] / s.scale[i] - value);
    const along = s.directions.map((row) => sum(row.map((value, i) => value * offsets[i])) ** 2);
    const rest = sum(offsets.map((offset) => offset ** 2)) - sum(along);
    return sum([...along, rest].map((square, r) => square / s.variances[r]));
  });
  const densities = s.headLogWeights.map((w, c) => w - distances[c] / s.headVariances[c] / 2);
  return Math.sqrt(Math.max(0, Math.min(...byClass) - 2 * densities.reduce(logAdd)) / s.degrees);
}

export function weigh(s: Settings, levels: Levels, outputs?: Outputs): Evidence {
  const { firstFrame, clipped, silent } = levels;
  const levelFault = clipped > s.maxClipped ? "clipped" : silent > s.maxSilent ? "silent" : null;
  if (!outputs) return { firstFrame, fault: levelFault };

  const [poor, notChest, no_breathing, rubbing, voice, dropouts] = [...outputs.quality].map(sigmoid);
  const frames = s.findings.map((_, f) =>
    Array.from({ length: s.frames }, (_, i) =>
      sigmoid(outputs.frames[i * s.findingCount + f] * s.frameSlopes[f] + s.frameIntercepts[f]),
    ),
  );
  const unfamiliarity = unfamiliarityOf(s, outputs);
  const familiar = unfamiliarity <= s.unfamiliar;

  function soundFault(): Refusal | null {
    if (!s.onChest) return familiar ? null : "unfamiliar";
    const causes = Object.entries({ no_breathing, rubbing, voice, dropouts });
    const [cause, chance] = best(causes, ([, value]) => value);
    if (chance >= 0.5 && notChest < Math.min(chance, 0.99)) return cause as Refusal;
    if (notChest > s.notChest || !familiar) return "unfamiliar";
    return poor > s.poor ? "poor_quality" : null;
  }

  const peaks = frames.map((chances) => Math.max(...chances));
  const excused = s.onChest
    ? peaks.some((peak, f) => s.protected[f] && peak >= 0.8) &&
      clipped <= 0.1 &&
      unfamiliarity <= 2 * s.unfamiliar &&
      notChest <= s.notChest &&
      voice < 0.5
    : s.counted && Math.max(...peaks) >= 0.5 && familiar && levelFault === "silent";
  const [aleatoric, epistemic] = outputs.uncertainty;
  return {
    firstFrame,
    fault: excused ? null : (levelFault ?? soundFault()),
    heard: { scores: outputs.scores, frames, aleatoric, epistemic, unfamiliarity, quality: 1 - poor },
  };
}
