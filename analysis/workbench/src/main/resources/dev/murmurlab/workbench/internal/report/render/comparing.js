// Shows one trial of one hash in detail, or two side by side.

const byId = (id) => document.getElementById(id);
const chosenTrials = () => [byId("shown").value, byId("beside").value].filter(Boolean);

/** The parts of a trial's details. HtmlReport.java escaped and packed them. */
async function unpack(key) {
  const bytes = Uint8Array.from(atob(byId(`trial-${key}`).dataset.packed), (c) => c.charCodeAt(0));
  const stream = new Response(bytes).body.pipeThrough(new DecompressionStream("gzip"));
  const holder = document.createElement("template");
  holder.innerHTML = await new Response(stream).text();
  return [...holder.content.children];
}

async function showChosenTrials() {
  const keys = chosenTrials();
  const columns = await Promise.all(keys.map(unpack));
  if (keys.join() !== chosenTrials().join()) {
    return; // The reader chose again meanwhile.
  }
  const parts = byId("parts");
  eraseFigures(parts);
  parts.classList.toggle("two", columns.length === 2);
  parts.replaceChildren(...columns[0].flatMap((_, row) => columns.map((column) => column[row])));
  drawFigures(parts);
  parts.dataset.showing = keys.join();
}

function openTrial(key) {
  byId("shown").value = key;
  byId("details").scrollIntoView();
  return showChosenTrials();
}
