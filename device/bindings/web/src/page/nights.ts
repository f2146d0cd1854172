/** The count by hour, for tonight and for earlier nights. */

import { element, write } from "./kit.js";
import type { Hour } from "./store.js";

/** As in edgeuq's history, a night runs from noon to noon and is named for its evening. */
function nightOf(ms: number): string {
  const evening = new Date(ms);
  evening.setHours(evening.getHours() - 12);
  return evening.toLocaleDateString(undefined, { weekday: "short", day: "numeric", month: "short", year: "numeric" });
}

export const clockOf = (ms: number) => new Date(ms).toLocaleTimeString(undefined, { hour: "numeric", minute: "2-digit" });

function lengthOf(seconds: number): string {
  const minutes = Math.round(seconds / 60);
  if (seconds < 60) return `${Math.round(seconds)} s`;
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

function summaryOf(hours: Hour[]): { count: string; judged: string } {
  const total = (key: keyof Hour) => hours.reduce((sum, hour) => sum + hour[key], 0);
  const [coughs, judgedSeconds, seconds] = [total("coughs"), total("judgedSeconds"), total("seconds")];
  return {
    // With nothing judged, "0 coughs" would be a claim that was never checked.
    count: coughs || judgedSeconds ? `${coughs} ${coughs === 1 ? "cough" : "coughs"}` : "No count",
    judged: seconds ? `${Math.round((100 * judgedSeconds) / seconds)}% of ${lengthOf(seconds)}` : "",
  };
}

function tableOf(hours: Hour[]): DocumentFragment {
  const copy = element<HTMLTemplateElement>("by-hour").content.cloneNode(true) as DocumentFragment;
  const most = Math.max(10, ...hours.map((hour) => hour.coughs));
  for (const hour of hours) {
    const row = copy.querySelector("tbody")!.insertRow();
    row.insertCell().textContent = clockOf(hour.startMs);
    const bar = row.insertCell();
    bar.textContent = hour.coughs || hour.judgedSeconds ? `${hour.coughs}` : "unknown";
    bar.style.setProperty("--share", `${(100 * hour.coughs) / most}%`);
    row.insertCell().textContent = summaryOf([hour]).judged;
  }
  return copy;
}

function foldedNight([night, hours]: [string, Hour[]]): HTMLElement {
  const [details, summary] = [document.createElement("details"), document.createElement("summary")];
  const { count, judged } = summaryOf(hours);
  summary.textContent = `${night}: ${count}${judged && `, judged ${judged}`}`;
  details.append(summary, tableOf(hours));
  return details;
}

let shownEarlier = "";

export function showNights(hours: Hour[]): void {
  const nights = new Map<string, Hour[]>();
  for (const hour of hours) {
    const night = nightOf(hour.startMs);
    nights.set(night, [...(nights.get(night) ?? []), hour]);
  }
  const night = nightOf(Date.now());
  const tonight = nights.get(night) ?? [];
  const { count, judged } = summaryOf(tonight);
  write("night", `Night of ${night}`);
  write("total", count);
  const awaited = tonight.length ? "The judged share follows when a minute ends." : "";
  write("judged", judged ? `Judged ${judged}. Coughs may have been missed at any other time.` : awaited);
  element("tonight").replaceChildren(tonight.length ? tableOf(tonight) : "");

  nights.delete(night);
  // Drawing them again would fold up a night that is being read.
  if (shownEarlier === (shownEarlier = JSON.stringify([...nights]))) return;
  element("earlier").replaceChildren(...(nights.size ? [...nights].reverse().map(foldedNight) : ["None yet."]));
}
