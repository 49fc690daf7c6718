// Draws the page's <figure> elements, and keeps them fitted to the window.

const CHARTS = {
  ...{ leaders, tradeOff, byLength },
  ...{ bucketBars, loadHistogram },
  ...{ heatMap, collisions },
  ...{ progress, parameter },
  ...{ sweepCurve, sweepMap },
  ...{ falsePositives, memory, filterTimes, strideRates, strideHashes },
};

const figureData = (figure) => JSON.parse(figure.dataset.values);

function chartOptions(figure, width) {
  const { kind } = figure.dataset;
  const peers = [...document.querySelectorAll(`figure[data-kind="${kind}"]`)].map(figureData);
  return CHARTS[kind](figureData(figure), { width, peers });
}

function drawFigure(figure) {
  const plot = figure.querySelector(".plot");
  const width = plot.clientWidth;
  if (echarts.getInstanceByDom(plot)?.getWidth() === width) {
    return;
  }
  echarts.dispose(plot);
  const { pixels, ...options } = chartOptions(figure, width);
  // Vectors stay sharp in print, but thousands of cells are quicker on a canvas.
  const renderer = figure.dataset.kind === "heatMap" ? "canvas" : "svg";
  paint(plot, options, { renderer, width, height: pixels }).on("click", ({ data }) => {
    if (data?.opens) {
      plot.dispatchEvent(new CustomEvent("openpane", { bubbles: true, detail: data.opens }));
    }
  });
}

/** Draws the figures within an element that are not yet drawn at their present width. */
function drawFigures(root) {
  root.querySelectorAll("figure").forEach(drawFigure);
}

function eraseFigures(root) {
  root.querySelectorAll(".plot").forEach((plot) => echarts.dispose(plot));
}

function saveFromButton(button) {
  const figure = button.closest("figure");
  const [title, caption] = ["h3", "figcaption"].map((tag) => figure.querySelector(tag).textContent);
  const still = caption.replace(/ Click [^.]*\./, "");
  return saveFigure(button.dataset.saves, title, still, chartOptions(figure, SAVED_WIDTH));
}
