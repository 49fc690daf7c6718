// Saves a figure as a file that stands alone, as `report --export` writes it.

const PNG_SCALE = 3;

/** The figure with the title and the caption that SvgFigure.java hid above it. */
function headed(figure) {
  const svg = figure.querySelector("svg").cloneNode(true);
  const heading = svg.firstElementChild;
  const { width, height } = svg.viewBox.baseVal;
  const above = Number(heading.dataset.height);
  heading.removeAttribute("display");
  svg.setAttribute("height", height + above);
  svg.setAttribute("viewBox", `0 ${-above} ${width} ${height + above}`);
  return new Blob([new XMLSerializer().serializeToString(svg)], { type: "image/svg+xml" });
}

async function asPng(svg) {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(svg) });
  await image.decode();
  const canvas = new OffscreenCanvas(PNG_SCALE * image.width, PNG_SCALE * image.height);
  canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

async function saveFromButton(button) {
  const figure = button.closest("figure");
  const format = button.dataset.saves;
  const file = format === "svg" ? headed(figure) : await asPng(headed(figure));
  const words = figure.querySelector("h3").textContent.toLowerCase().match(/[\p{L}\p{N}]+/gu);
  const download = `${words.join("-").slice(0, 120)}.${format}`;
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download }).click();
}
