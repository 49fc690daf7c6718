// Shows one pane in detail, such as a trial of a hash, or two side by side. The address says which,
// as in #show=murmur2/screening&beside=promoted/screening, so links, Reload and Back all work.

const byId = (id) => document.getElementById(id);
const PACKED_PANES = new Map(
  [...document.querySelectorAll("template[data-key]")].map(({ dataset }) => [
    dataset.key,
    dataset.packed,
  ]),
);
const chosenPanes = () => [byId("shown").value, byId("beside").value].filter(Boolean);
const address = () => new URLSearchParams(location.hash.slice(1));

/** The parts of a pane. HtmlReport.java escaped and packed them. */
async function unpack(key) {
  const bytes = Uint8Array.from(atob(PACKED_PANES.get(key)), (c) => c.charCodeAt(0));
  const stream = new Response(bytes).body.pipeThrough(new DecompressionStream("gzip"));
  const holder = document.createElement("template");
  holder.innerHTML = await new Response(stream).text();
  return [...holder.content.children];
}

/**
 * Shows in both parts of a row each experiment that either hash fails, or else the fixed one. A part
 * that has none of those keeps its own worst.
 */
function matchExperiments(row) {
  const views = row.map((part) => [...part.querySelectorAll("figure")]);
  const failed = [...new Set(views.map((own) => own[0]?.dataset.experiment).filter(Boolean))];
  for (const own of views) {
    const wanted = (failed.length > 0 ? failed : ["fixed"]).flatMap(
      (name) => own.find(({ dataset }) => dataset.experiment === name) ?? [],
    );
    if (wanted.length > 0) {
      own.forEach((view) => (view.hidden = !wanted.includes(view)));
      own[0].parentElement.append(...wanted);
    }
  }
}

async function showChosenPanes() {
  const keys = chosenPanes();
  const columns = await Promise.all(keys.map(unpack));
  if (keys.join() !== chosenPanes().join()) {
    return; // The reader chose again meanwhile.
  }
  const rows = columns[0].map((_, row) => columns.map((column) => column[row]));
  if (columns.length === 2) {
    rows.forEach(matchExperiments);
  }
  const parts = byId("parts");
  parts.classList.toggle("two", columns.length === 2);
  parts.replaceChildren(...rows.flat());
  parts.dataset.showing = keys.join();
}

/** The pane of that key. A hash's name alone stands for the trial that its link opens. */
function paneCalled(name) {
  const linked = [...document.querySelectorAll("[data-opens]")].map((link) => link.dataset.opens);
  return PACKED_PANES.has(name) ? name : linked.find((key) => key.replace(/\/[^/]*$/, "") === name);
}

async function followAddress() {
  const [show, beside, at] = ["show", "beside", "at"].map((name) => address().get(name));
  const unknown = [show, beside].filter((name) => name && !paneCalled(name));
  byId("unknown").textContent = unknown.map((name) => `This run has no “${name}”.`).join(" ");
  byId("shown").value = paneCalled(show) ?? byId("explorer").dataset.first;
  byId("beside").value = paneCalled(beside) ?? (show === null ? byId("explorer").dataset.second : "");
  await showChosenPanes();
  return byId(at ?? (show === null ? location.hash.slice(1) : "details"));
}

function goTo(fields) {
  const fragment = `#${new URLSearchParams(fields.filter(([, value]) => value))}`;
  if (fragment.replaceAll("%2F", "/") !== location.hash) {
    history.pushState(null, "", fragment.replaceAll("%2F", "/"));
  }
}

function choosePanes(show, beside) {
  goTo(Object.entries({ show, beside }));
  followAddress();
}

function openPane(key) {
  choosePanes(key, byId("beside").value === key ? "" : byId("beside").value);
  byId("details").scrollIntoView();
  byId("shown").focus({ preventScroll: true });
}

/** A link to a section keeps the chosen panes in the address. */
function openSection(link, event) {
  if (address().has("show")) {
    event.preventDefault();
    const [show, beside] = chosenPanes();
    const at = link.hash.slice(1);
    goTo(Object.entries({ show, beside, at }));
    byId(at).scrollIntoView();
  }
}

function connectPanes() {
  const follow = async () => (await followAddress())?.scrollIntoView();
  byId("explorer").addEventListener("change", () => choosePanes(...chosenPanes()));
  window.addEventListener("hashchange", follow);
  follow();
}
