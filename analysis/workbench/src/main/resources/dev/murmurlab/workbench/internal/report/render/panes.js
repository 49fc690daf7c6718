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

/** The parts of a pane. HtmlReport.java escaped and packed them. */
async function unpack(key) {
  const bytes = Uint8Array.from(atob(PACKED_PANES.get(key)), (c) => c.charCodeAt(0));
  const stream = new Response(bytes).body.pipeThrough(new DecompressionStream("gzip"));
  const holder = document.createElement("template");
  holder.innerHTML = await new Response(stream).text();
  return [...holder.content.children];
}

async function showChosenPanes() {
  const keys = chosenPanes();
  const unwanted = keys.length === 2 ? ".alone" : ".paired";
  const panes = await Promise.all(keys.map(unpack));
  const columns = panes.map((parts) => parts.filter((part) => !part.matches(unwanted)));
  if (keys.join() !== chosenPanes().join()) {
    return; // The reader chose again meanwhile.
  }
  const parts = byId("parts");
  eraseFigures(parts);
  parts.classList.toggle("two", columns.length === 2);
  parts.replaceChildren(...columns[0].flatMap((_, row) => columns.map((column) => column[row])));
  drawFigures(parts);
  parts.dataset.showing = keys.join();
}

/** Shows what the address names, and says whether it named a pane. */
function followAddress() {
  const address = new URLSearchParams(location.hash.slice(1));
  const named = (name) => (PACKED_PANES.has(address.get(name)) ? address.get(name) : "");
  const isSection = location.hash !== "" && !named("show");
  if (!isSection || !byId("parts").dataset.showing) {
    byId("shown").value = named("show") || document.querySelector("[data-opens]").dataset.opens;
    byId("beside").value = named("beside");
    showChosenPanes();
  }
  return named("show") !== "";
}

function choosePanes(show, beside) {
  const address = new URLSearchParams(beside ? { show, beside } : { show });
  const fragment = `#${address}`.replaceAll("%2F", "/");
  if (fragment !== location.hash) {
    history.pushState(null, "", fragment);
  }
  followAddress();
}

function openPane(key) {
  choosePanes(key, byId("beside").value);
  byId("details").scrollIntoView();
}

function connectPanes() {
  byId("explorer").addEventListener("change", () => choosePanes(...chosenPanes()));
  document.addEventListener("openpane", (event) => openPane(event.detail));
  window.addEventListener("hashchange", followAddress);
  if (followAddress()) {
    byId("details").scrollIntoView();
  }
}
