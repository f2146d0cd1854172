// The server draws the history. This keeps it fresh, shows what is live, and sends the buttons.
// All text goes in by textContent, so no name or label is ever taken for markup.
const LIVE_EVERY_MS = 700;
const HISTORY_EVERY_MS = 30000;
const PATIENCE_MS = 8000;
const NO_CONNECTION = "No connection to the device";

const byId = (id) => document.getElementById(id);
// A half-finished examination goes on in any tab of the browser that began it.
const visitor = (localStorage.visitor ??= crypto.getRandomValues(new Uint32Array(2)).join("-"));
let countsSeen, stageSeen;
let loadedAt = Date.now();

function say(id, text) {
  const node = byId(id);
  if (node.textContent !== (text || "")) node.textContent = text || "";
  node.hidden = !text;
}

async function request(address, method = "GET") {
  const reply = await fetch(address, { method, signal: AbortSignal.timeout(PATIENCE_MS) });
  if (reply.status === 401) location.reload(); // the token has changed, and this brings its form
  return reply;
}

async function ask(route, values = {}, method = "GET") {
  const reply = await request(`api/${route}?${new URLSearchParams({ visitor, ...values })}`, method);
  const content = await reply.json();
  if (!reply.ok) throw new RangeError(content.error);
  return content;
}

// Returns nothing if it failed, and then says why beside the button, where the reader is looking.
async function send(button, route, values) {
  byId("failure")?.remove();
  return ask(route, values, "POST").catch((error) => {
    const why = error instanceof RangeError ? error.message : "the device is out of reach";
    const facts = { id: "failure", className: "notice", role: "alert", textContent: `That did not work: ${why}.` };
    button.parentNode.after(Object.assign(document.createElement("p"), facts));
  });
}

// While the guided recording is in use, what changes above it must not move it.
function steadily(change) {
  const top = () => byId("guide").getBoundingClientRect().top;
  const before = top();
  change();
  if (scrollY > 0 && before < innerHeight) scrollBy(0, top() - before);
}

// Whatever goes wrong, the last counts stay.
const drawn = {};
async function refreshHistory() {
  const reply = await request(location.search || "./");
  const fresh = new DOMParser().parseFromString(await reply.text(), "text/html");
  if (fresh.getElementById("history")?.dataset.fresh !== "True") return;
  loadedAt = Date.now();
  steadily(() => showHistory(fresh));
}

function showHistory(fresh) {
  // The first night brings the doctor's form with it.
  if (fresh.querySelector("form") && !document.querySelector("form")) {
    byId("guide").before(fresh.querySelector("form").parentNode);
  }
  // This moves the dates on with the nights, but for one that the reader has chosen.
  for (const input of fresh.querySelectorAll("form input")) {
    document.querySelector("form").elements[input.name].defaultValue = input.defaultValue;
  }
  for (const id of ["history", "recordings"]) {
    const [old, part] = [byId(id), fresh.getElementById(id)];
    const playing = [...old.querySelectorAll("audio")].some((audio) => !audio.paused);
    if (playing || drawn[id] === part.innerHTML) continue;
    drawn[id] = part.innerHTML;
    const folds = old.querySelectorAll("details");
    part.querySelectorAll("details").forEach((fold, index) => (fold.open = folds[index]?.open));
    old.replaceWith(part);
  }
}

function showLive(live) {
  byId("now").className = live.state;
  say("state", live.title);
  say("detail", live.detail);
  say("breathing", live.breaths_per_minute && `Breathing: ${live.breaths_per_minute} a minute`);
  say("prompt", live.prompt?.message);
  say("moved", live.microphone_moved && "The microphone seems to have moved since the sound check, so do that again.");
  say("fault", live.storage_fault && `The history cannot be stored: ${live.storage_fault}`);
  byId("offer").hidden = !(live.guide.can_check && (live.noisy || live.microphone_moved));
  byId("level-row").hidden = live.level_dbfs == null;
  byId("level").value = live.level_dbfs ?? -90;
  showGuide(live.guide);
}

function showGuide(guide) {
  if (!guide) return;
  const { phase, left_s, take, result, site, sites } = guide;
  const busy = phase !== "idle";
  const again = result?.decision === "rerecord";
  const what = guide.checking ? "Sound check: listening" : guide.extended ? "Counting the breaths" : `Take ${take} of at most 3: recording`;
  const doing = phase === "countdown" ? "Starting in" : `${what} for`;
  say("guide-title", busy ? `${doing} ${Math.ceil(left_s)} s` : guide.checked || guide.title);
  say("guide-text", busy ? "" : guide.message);
  say("guide-trouble", guide.trouble);
  say("guide-next", guide.instruction);
  say("take", again && !guide.sheet ? "Record again" : site ? `Record the ${site}` : guide.sheet ? "Start a new recording" : "Record");
  for (const button of document.querySelectorAll("[data-action]")) button.disabled = busy || guide.in_use;
  byId("stop").disabled = !busy;
  byId("skip").disabled = busy || !site;
  byId("finish").disabled = !guide.begun || !!guide.sheet;
  byId("body").hidden = byId("skip").hidden = byId("person").hidden = !guide.on_chest;
  byId("check-row").hidden = !guide.can_check;
  byId("sheet").hidden = byId("sheet-file").hidden = !guide.sheet;
  byId("sheet").href = `${guide.sheet}&visitor=${visitor}`;
  byId("sheet-file").href = `${byId("sheet").href}&download=1`;
  // The fields belong to the examination, so a reload keeps them and the next person starts clear.
  const stage = guide.sheet ? "done" : guide.begun ? "begun" : "new";
  if (stage !== stageSeen && (stage === "done" || stageSeen !== "new")) {
    const own = stage === "begun" ? guide.details : {};
    [byId("patient").value, byId("age").value] = [own.patient ?? "", own.age_years ?? ""];
    byId("sound").checked = !!own.with_sound;
  }
  stageSeen = stage;
  for (const dot of document.querySelectorAll("[data-site]")) {
    const name = dot.dataset.site;
    dot.setAttribute("class", name === site ? "now" : sites[name] ? "done" : "");
  }
  for (const row of byId("sites").children) {
    row.hidden = !sites[row.dataset.place];
    row.querySelector("b").textContent = sites[row.dataset.place] ?? "";
  }
}

// Neither an old "nothing found" nor a countdown may stay on the screen.
function showNoConnection() {
  byId("now").className = "not_hearing";
  say("state", NO_CONNECTION);
  say("detail", "The counts below are the last that came. The page keeps trying by itself.");
  say("guide-title", NO_CONNECTION);
  for (const id of ["prompt", "breathing", "guide-next"]) say(id, "");
  byId("level-row").hidden = true;
  for (const button of document.querySelectorAll("[data-action]")) button.disabled = true;
}

async function follow() {
  try {
    if (!document.hidden) {
      const live = await ask("live");
      steadily(() => showLive(live));
      const counts = JSON.stringify([live.counts, live.guide.title, live.guide.checked]);
      const due = (countsSeen ?? counts) !== counts || Date.now() - loadedAt > HISTORY_EVERY_MS;
      countsSeen = counts;
      if (due) {
        loadedAt = Date.now();
        await refreshHistory();
      }
    }
  } catch {
    steadily(showNoConnection);
    loadedAt = 0;
  }
  setTimeout(follow, LIVE_EVERY_MS);
}

document.addEventListener("click", async ({ target }) => {
  const { action, episode, review, clear, night } = target.dataset ?? {};
  if (action) {
    const person = { patient: byId("patient").value, age: byId("age").value, sound: byId("sound").checked ? "1" : "" };
    showGuide(await send(target, action, { chest: "1", site: target.parentNode.dataset.place ?? "", ...person }));
  } else if (clear && confirm("Clear this recording for good?")) {
    showGuide(await send(target, "clear", { id: clear }));
    loadedAt = 0;
  } else if (night && confirm(`Delete the night of ${night}, with its counts and clips, for good?`)) {
    if (await send(target, "delete", { night })) location.assign("./");
  } else if (review) {
    const answer = await send(target, "review", { id: episode, review: target.getAttribute("aria-pressed") === "true" ? "" : review });
    for (const button of answer ? target.parentNode.children : []) {
      button.setAttribute("aria-pressed", button.dataset.review === answer.review);
    }
  }
});
if (byId("now")) follow();
