// All text goes in by textContent, so no name or label is ever taken for markup.
const LIVE_EVERY_MS = 500;
const NIGHTS_EVERY_MS = 30000;
const STATES = ["listening", "cannot_tell", "not_hearing"];
const WIDTH = 360;
const HOUR_S = 3600;

const byId = (id) => document.getElementById(id);
let chosenNight = "";
let episodesSeen = "";

function say(id, text) {
  const node = byId(id);
  if (node.textContent !== (text ?? "")) node.textContent = text ?? "";
  node.hidden = !text;
}

async function ask(route, method = "GET") {
  const reply = await fetch(route, { method, signal: AbortSignal.timeout(5000) });
  const content = await reply.json();
  if (!reply.ok) throw new Error(content.error);
  return content;
}

function showLive(live) {
  byId("now").className = live.state;
  say("name", live.name);
  say("model", live.model && `${live.model.name} model${live.model.validated ? "" : ", not validated"}`);
  say("state", live.title);
  say("detail", live.detail);
  say("prompt", live.prompt?.message);
  say("fault", live.storage_fault && `The history cannot be stored: ${live.storage_fault}`);
  byId("level-row").hidden = live.level_dbfs == null;
  byId("level").value = live.level_dbfs ?? -90;
  say("level-text", `${Math.round(live.level_dbfs)} dBFS`);
  showGuide(live.guide);
  const episodes = JSON.stringify(live.counts);
  if (episodes !== episodesSeen) {
    episodesSeen = episodes;
    loadNights();
  }
}

function showGuide({ phase, left_s, take, result, trouble, sensor_kind }) {
  const busy = phase !== "idle";
  const how = sensor_kind === "stethoscope"
    ? "Hold the stethoscope flat on bare skin, keep still and breathe deeply."
    : "Stay where you usually lie, near the device's microphone.";
  const outcomes = { accept: `Result: ${result?.label}`, rerecord: "Please record again", refer: "No reliable answer" };
  const doing = phase === "countdown" ? "Starting in" : `Take ${take} of at most 3: recording for`;
  say("guide-title", busy ? `${doing} ${Math.ceil(left_s)} s` : outcomes[result?.decision]);
  say("guide-text", busy ? how : trouble || result?.message || how);
  byId("take").disabled = busy;
  byId("take").textContent = result?.decision === "rerecord" ? "Record again" : "Record";
  byId("reset").hidden = !(busy || result?.decision === "rerecord");
}

async function followLive() {
  try {
    if (!document.hidden) showLive(await ask("api/live"));
  } catch {
    // An old "nothing found" must not stay on the screen.
    byId("now").className = "not_hearing";
    say("state", "No connection to the device");
    say("detail", "It may be off, or out of reach.");
    byId("level-row").hidden = true;
  }
  setTimeout(followLive, LIVE_EVERY_MS);
}

function duration(seconds) {
  const minutes = Math.round(seconds / 60);
  if (seconds < 60) return `${Math.round(seconds)} s`;
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

const percent = (share) => `${Math.floor(share * 100)}%`;
const day = (night) =>
  new Date(`${night}T12:00`).toLocaleDateString([], { weekday: "short", day: "numeric", month: "short" });

function draw(tag, attributes, text) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.textContent = text ?? "";
  byId("timeline").append(node);
}

function showTimeline(minutes, episodes) {
  byId("timeline").replaceChildren();
  if (!minutes.length) return;
  const spans = episodes.map(([time, seconds]) => [Date.parse(time) / 1000, seconds]);
  const start = minutes[0][0];
  const end = Math.max(minutes.at(-1)[0] + 60, spans.at(-1)?.[0] ?? 0);
  const x = (time) => ((time - start) / (end - start)) * WIDTH;
  // A minute with no record is one in which nothing ran.
  draw("rect", { class: "not_hearing", x: 0, y: 26, width: WIDTH, height: 36 });
  for (const [time, ...seconds] of minutes) {
    const total = seconds.reduce((a, b) => a + b) || 1;
    let y = 62;
    seconds.slice(0, 2).forEach((spent, index) => {
      const height = (36 * spent) / total;
      y -= height;
      if (spent) draw("rect", { class: STATES[index], x: x(time), y, width: x(start + 60) + 0.3, height });
    });
  }
  for (const [time, seconds] of spans) {
    draw("rect", { class: "episode", x: Math.min(x(time), WIDTH - 1), y: 4, width: Math.max(1, x(start + seconds)), height: 18 });
  }
  for (const [share, anchor] of [[0, "start"], [0.5, "middle"], [1, "end"]]) {
    const time = new Date((start + share * (end - start)) * 1000);
    const text = time.toLocaleTimeString([], { hour: "2-digit", minute: "2-digit" });
    draw("text", { x: share * WIDTH, y: 77, "text-anchor": anchor }, text);
  }
}

function showNight({ nights, night, minutes, episodes }) {
  const own = nights.filter((row) => row.night === night);
  const total = (key) => own.reduce((sum, row) => sum + row[key], 0);
  const [judged, unsure, unheard] = STATES.map((state) => total(`${state}_s`));
  const current = own.some((row) => Math.abs(Date.now() - Date.parse(row.until)) < HOUR_S * 1000);
  const counts = own.flatMap((row) => Object.entries(row.counts).map(([label, count]) =>
    `${label}: ${count} (${(row.per_judged_hour[label] ?? 0).toFixed(1)} a judged hour)`));
  say("night-title", current || !night ? "Tonight" : `Night of ${day(night)}`);
  say("night-counts", !own.length ? "Nothing has been stored yet." : judged ? counts.join(", ") : "Nothing was judged.");
  say("night-time", own.length ? `Judged ${duration(judged)} (${percent(judged / (judged + unsure + unheard))}), `
    + `could not tell ${duration(unsure)}, not hearing ${duration(unheard)}.` : "");
  showTimeline(minutes, episodes);
}

function showTrend({ nights, night }) {
  const rateOf = (row) => Object.values(row.per_judged_hour).reduce((sum, rate) => sum + (rate ?? 0), 0);
  const highest = Math.max(1, ...nights.map(rateOf));
  byId("trend").replaceChildren();
  for (const row of nights) {
    const line = byId("trend").insertRow(0);
    const button = Object.assign(document.createElement("button"), { className: "plain", textContent: day(row.night) });
    button.setAttribute("aria-current", row.night === night);
    button.onclick = () => {
      chosenNight = row.night === nights.at(-1).night ? "" : row.night;
      loadNights();
    };
    const bar = Object.assign(document.createElement("div"), { className: row.judged_share < 0.5 ? "bar doubtful" : "bar" });
    bar.style.width = `${(100 * rateOf(row)) / highest}%`;
    for (const part of [button, row.listening_s ? rateOf(row).toFixed(1) : "unknown", bar, percent(row.judged_share)]) {
      line.insertCell().append(part);
    }
  }
}

async function loadNights() {
  try {
    const history = await ask(`api/nights?night=${encodeURIComponent(chosenNight)}`);
    say("change", history.microphone_change);
    showNight(history);
    showTrend(history);
  } catch (error) {
    say("night-counts", error.message);
  }
}

byId("take").onclick = () => ask("api/take", "POST").then(showGuide, () => {});
byId("reset").onclick = () => ask("api/reset", "POST").then(showGuide, () => {});
setInterval(() => document.hidden || loadNights(), NIGHTS_EVERY_MS);
followLive();
