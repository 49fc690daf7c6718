// Connects the page's controls.

/** Listens on the document, since the details' tables and figures come and go. */
function onClick(selector, act) {
  document.addEventListener("click", (event) => {
    const element = event.target.closest(selector);
    if (element) {
      act(element, event);
    }
  });
}

onClick("th", sortByColumn);
onClick("[data-saves]", saveFromButton);
onClick("[data-opens]", (link, event) => {
  // With a key held down, the reader wants the link in another tab or window.
  if (!event.ctrlKey && !event.metaKey && !event.shiftKey) {
    event.preventDefault();
    openPane(link.dataset.opens);
  }
});

if (byId("explorer")) {
  onClick("nav a", openSection);
  connectPanes();
}
