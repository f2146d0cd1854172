// The server draws the history. This keeps it fresh, shows what is live, and sends the buttons.
// All text goes in by textContent, so no name or label is ever taken for markup.
const LIVE_EVERY_MS = 700;
const HISTORY_EVERY_MS = 30000;
const PATIENCE_MS = 8000;
const NO_CONNECTION = "No connection to the device";

const byId = (id) => document.getElementById(id);
// A half-finished recording belongs to the tab that began it.
const visitor = (sessionStorage.visitor ??= crypto.getRandomValues(new Uint32Array(2)).join("-"));
let countsSeen;
let loadedAt = Date.now();
let failure = "";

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

// Gives nothing if it failed, and then the page says why.
async function send(route, values) {
  failure = "";
  const answer = await ask(route, values, "POST").catch((error) => {
    failure = `That did not work: ${error instanceof RangeError ? error.message : "the device is out of reach"}.`;
  });
  say("fault", failure);
  if (failure) byId("fault").scrollIntoView();
  return answer;
}

// Whatever goes wrong, the last counts stay.
const drawn = {};
async function refreshHistory() {
  const reply = await request(location.search || "./");
  const fresh = new DOMParser().parseFromString(await reply.text(), "text/html");
  if (fresh.getElementById("history")?.dataset.fresh !== "True") return;
  loadedAt = Date.now();
  // The first night brings the doctor's form with it.
  if (fresh.querySelector("form") && !document.querySelector("form")) {
    byId("guide").before(fresh.querySelector("form").parentNode);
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
  say("prompt", live.prompt?.message);
  say("fault", failure || (live.storage_fault && `The history cannot be stored: ${live.storage_fault}`));
  byId("level-row").hidden = live.level_dbfs == null;
  byId("level").value = live.level_dbfs ?? -90;
  showGuide(live.guide);
}

function showGuide(guide) {
  if (!guide) return;
  const { phase, left_s, take, result, site, sites } = guide;
  const busy = phase !== "idle";
  const again = result?.decision === "rerecord";
  const doing = phase === "countdown" ? "Starting in" : `Take ${take} of at most 3: recording for`;
  say("guide-title", busy ? `${doing} ${Math.ceil(left_s)} s` : guide.title);
  say("guide-text", busy ? "" : guide.trouble || guide.message);
  say("guide-next", guide.instruction);
  byId("take").disabled = busy || guide.in_use;
  say("take", again ? "Record again" : site ? `Record the ${site}` : "Record");
  byId("skip").hidden = busy || !site || !guide.begun;
  byId("reset").hidden = !guide.begun;
  byId("sheet").hidden = !guide.sheet;
  byId("sheet").href = `${guide.sheet}&visitor=${visitor}`;
  for (const dot of document.querySelectorAll("[data-site]")) {
    const name = dot.dataset.site;
    dot.setAttribute("class", name === site ? "now" : sites[name] ? "done" : "");
  }
  const done = Object.entries(sites).map(([name, title]) => `${name[0].toUpperCase()}${name.slice(1)}: ${title}`);
  if (byId("sites") && byId("sites").textContent !== done.join("")) {
    byId("sites").replaceChildren(...done.map((text) => Object.assign(document.createElement("li"), { textContent: text })));
  }
}

async function follow() {
  try {
    if (!document.hidden) {
      const live = await ask("live");
      showLive(live);
      const counts = JSON.stringify([live.counts, live.guide.sheet]);
      const due = (countsSeen ?? counts) !== counts || Date.now() - loadedAt > HISTORY_EVERY_MS;
      countsSeen = counts;
      if (due) {
        loadedAt = Date.now();
        await refreshHistory();
      }
    }
  } catch {
    // An old "nothing found" must not stay on the screen.
    byId("now").className = "not_hearing";
    say("state", NO_CONNECTION);
    say("detail", "The counts below are the last that came. The page keeps trying by itself.");
    say("prompt", "");
    byId("level-row").hidden = byId("take").disabled = true;
    loadedAt = 0;
  }
  setTimeout(follow, LIVE_EVERY_MS);
}

document.addEventListener("click", async ({ target }) => {
  const { episode, review, clear } = target.dataset ?? {};
  if (["take", "skip", "reset"].includes(target.id)) {
    showGuide(await send(target.id, { chest: byId("guide").dataset.chest === "True" ? "1" : "" }));
  } else if (clear && confirm("Clear this recording for good?")) {
    showGuide(await send("clear", { id: clear }));
    loadedAt = 0;
  } else if (review) {
    const answer = await send("review", { id: episode, review: target.getAttribute("aria-pressed") === "true" ? "" : review });
    for (const button of answer ? target.parentNode.children : []) {
      button.setAttribute("aria-pressed", button.dataset.review === answer.review);
    }
  }
});
if (byId("now")) follow();
