// Saves a figure as a file that stands alone: titled, captioned, and the same size from any window.

const SAVED_WIDTH = 640;
const SAVED_MARGIN = 8;
const PNG_SCALE = 3;

/** Downloads a figure as "svg" or "png". */
async function saveFigure(format, title, caption, options) {
  const width = options.savedWidth ?? SAVED_WIDTH;
  const { pixels, ...titled } = withHeading(options, width, title, caption);
  const holder = document.createElement("div");
  const renderer = format === "svg" ? "svg" : "canvas";
  const size = { renderer, width, height: pixels, devicePixelRatio: PNG_SCALE };
  const chart = paint(holder, { ...titled, backgroundColor: "white" }, size);
  const file = await (format === "svg" ? svgFile(holder) : pngFile(holder));
  chart.dispose();

  const name = title
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu)
    .join("-")
    .slice(0, 80);
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: `${name}.${format}` }).click();
}

function withHeading(options, width, text, subtext) {
  const wrapped = { width: width - 3 * SAVED_MARGIN, lineHeight: 16 };
  const lines = subtext
    .split("\n")
    .reduce((sum, line) => sum + Math.ceil(textWidth(line, 11) / (0.93 * wrapped.width)), 0);
  const room = 2 * SAVED_MARGIN + (lines + 1.5) * wrapped.lineHeight;
  return {
    ...options,
    pixels: options.pixels + room,
    grid: [options.grid].flat().map((grid) => ({ ...grid, top: grid.top + room })),
    title: {
      text,
      subtext,
      padding: SAVED_MARGIN,
      itemGap: 4,
      textStyle: { ...wrapped, color: INK, fontSize: 14, fontWeight: 600, overflow: "truncate" },
      subtextStyle: { ...wrapped, ...SMALL_TEXT, overflow: "break" },
    },
  };
}

/** The browser's serializer escapes text, which this version of ECharts' own does not. */
function svgFile(holder) {
  const svg = new XMLSerializer().serializeToString(holder.querySelector("svg"));
  return new Blob([svg], { type: "image/svg+xml" });
}

function pngFile(holder) {
  return new Promise((resolve) => holder.querySelector("canvas").toBlob(resolve));
}
