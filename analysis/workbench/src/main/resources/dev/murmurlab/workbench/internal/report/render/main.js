// Connects the page's controls, and draws it.

/** Listens on the document, since the details' tables and figures come and go. */
function onClick(selector, act) {
  document.addEventListener("click", (event) => {
    const element = event.target.closest(selector);
    if (element) {
      act(element);
    }
  });
}

onClick("th", sortByColumn);
onClick("[data-saves]", saveFromButton);
onClick("[data-opens]", (link) => openTrial(link.dataset.opens));
document.addEventListener("opentrial", (event) => openTrial(event.detail));
window.addEventListener("resize", () => drawFigures(document));

drawFigures(document);

if (byId("explorer")) {
  byId("explorer").addEventListener("change", showChosenTrials);
  byId("shown").value = document.querySelector("[data-opens]").dataset.opens;
  showChosenTrials();
}
