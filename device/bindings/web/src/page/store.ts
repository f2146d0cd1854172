/** The diary's storage, in IndexedDB. It holds no audio. */

import type { DiaryRecord } from "edgeuq-kit";

/** The totals of one hour of the local clock, which spare the page from reading every line. */
export interface Hour {
  startMs: number;
  coughs: number;
  judgedSeconds: number;
  seconds: number;
}

/** What the page needs after a reload. */
interface Kept {
  /** It is there only while a night is being counted. */
  night: { state: string; savedMs: number };
  /** A level measured by one model means nothing to another. */
  check: { coughDb: number; hash: string; madeMs: number };
}

const TABLES = ["lines", "hours", "kept"];

const answerTo = <T>(request: IDBRequest<T>) =>
  new Promise<T>((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

const opening = indexedDB.open("edgeuq-diary", 1);
opening.onupgradeneeded = () => {
  opening.result.createObjectStore("lines", { autoIncrement: true });
  opening.result.createObjectStore("hours", { keyPath: "startMs" });
  opening.result.createObjectStore("kept");
};
const database = answerTo(opening);

const table = async (name: string) => (await database).transaction(name).objectStore(name);

async function change(work: (...tables: IDBObjectStore[]) => unknown): Promise<void> {
  const transaction = (await database).transaction(TABLES, "readwrite");
  const done = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(new Error(`The diary could not be stored (${transaction.error?.name}).`));
  });
  await Promise.all([done, work(...TABLES.map((name) => transaction.objectStore(name)))]);
}

export const readLines = async (): Promise<string[]> => answerTo((await table("lines")).getAll());

export const readHours = async (): Promise<Hour[]> => answerTo((await table("hours")).getAll());

export const readKept = async <Key extends keyof Kept>(key: Key): Promise<Kept[Key] | undefined> =>
  answerTo((await table("kept")).get(key));

export const keepCheck = (check: Kept["check"]) => change((_lines, _hours, kept) => kept.put(check, "check"));

export const deleteAll = () => change((...tables) => tables.forEach((each) => each.clear()));

/** Records and the state that follows them are stored together, so that a restart neither loses nor repeats one. */
export function keepNight(records: DiaryRecord[], state?: string): Promise<void> {
  return change(async (lines, hours, kept) => {
    kept.put(state && { state, savedMs: Date.now() }, "night");
    for (const { json, type, time, listeningSeconds = 0, cannotTellSeconds = 0, notHearingSeconds = 0 } of records) {
      lines.add(json);
      if (type !== "episode" && type !== "minute") continue;
      // Setting the minutes to zero would join the two hours that share a name when the clocks go back.
      const at = new Date(time);
      const startMs = at.getTime() - (at.getMinutes() * 60 + at.getSeconds()) * 1000 - at.getMilliseconds();
      const hour: Hour = (await answerTo(hours.get(startMs))) ?? { startMs, coughs: 0, judgedSeconds: 0, seconds: 0 };
      hour.coughs += Number(type === "episode");
      hour.judgedSeconds += listeningSeconds;
      hour.seconds += listeningSeconds + cannotTellSeconds + notHearingSeconds;
      hours.put(hour);
    }
  });
}
