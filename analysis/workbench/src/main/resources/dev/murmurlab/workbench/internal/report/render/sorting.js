// Sorts any table by the column whose heading was clicked.

const byWords = new Intl.Collator("en", { numeric: true }).compare;

function sortByColumn(heading) {
  const table = heading.closest("table");
  const ascending = heading.getAttribute("aria-sort") !== "ascending";
  table.querySelector("[aria-sort]")?.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", ascending ? "ascending" : "descending");

  const entries = [...table.tBodies[0].rows].map((row) => {
    const cell = row.cells[heading.cellIndex];
    return { row, text: cell.firstElementChild.textContent, order: cell.dataset.order };
  });
  const compare = (a, b) => (a.order && b.order ? a.order - b.order : byWords(a.text, b.text));
  const blanksLast = (a, b) => (a.text === "") - (b.text === "");
  entries.sort((a, b) => blanksLast(a, b) || (ascending ? compare(a, b) : compare(b, a)));
  table.tBodies[0].append(...entries.map((entry) => entry.row));
}
