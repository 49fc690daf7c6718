// What all figures share: colours, axes, legends and tooltips.
//
// A chart is a function (data, frame) that returns ECharts options and a `pixels` height,
// and a `savedWidth` if it is narrower than most.
// `frame.width` is the room that it has, and `frame.peers` is the data of every figure of its kind
// on show, for those that share a scale.

const cssVariable = (name) =>
  getComputedStyle(document.documentElement).getPropertyValue(name).trim();

const INK = cssVariable("--ink");
const QUIET = cssVariable("--quiet");
const RULE = cssVariable("--rule");
const GOOD = cssVariable("--good");
const BAD = cssVariable("--bad");
const GREY = "#9aa4b1";
const FONT = cssVariable("--sans").replaceAll('"', "'");
const SMALL_TEXT = { color: QUIET, fontSize: 11 };

/** A number for an axis or a tooltip. */
function figureOf(value, digits = 3) {
  const size = Math.abs(value);
  if (size !== 0 && (size < 1e-4 || size >= 1e12)) {
    return Number(value.toPrecision(digits)).toExponential().replace("+", "");
  }
  const whole = size >= 10 ** digits;
  return value.toLocaleString(
    "en",
    whole ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: digits },
  );
}

const STRENGTH_AXIS = "strength (log₂ samples)";
const strengthText = ({ log2, atLeast }) => `${atLeast ? "≥ " : ""}${log2.toFixed(1)}`;

const compact = (value) => value.toLocaleString("en", { notation: "compact" });

const textWidth = (text, pixels) => echarts.format.getTextRect(text, `${pixels}px ${FONT}`).width;

/** A labelled axis. `more` adds to the options or replaces them. */
function axis(name, nameGap, more = {}) {
  return {
    type: "value",
    name,
    nameGap,
    nameLocation: "middle",
    nameTextStyle: { color: QUIET, fontSize: 12 },
    axisLine: { show: false },
    axisTick: { show: false },
    splitLine: { lineStyle: { color: RULE } },
    ...more,
    axisLabel: {
      ...SMALL_TEXT,
      hideOverlap: true,
      formatter: (value) => (more.type === "category" ? value : figureOf(value, 4)),
      ...more.axisLabel,
    },
  };
}

/** The options of a logarithmic axis over the whole decades that hold the values. */
function decades(values) {
  const low = Math.floor(Math.log10(Math.min(...values)));
  const high = Math.max(low + 1, Math.ceil(Math.log10(Math.max(...values))));
  return { type: "log", min: Number(`1e${low}`), max: Number(`1e${high}`) };
}

/** The options of an axis that fits the values: logarithmic if they span decades. */
function fitted(values) {
  const least = Math.min(...values);
  return least > 0 && Math.max(...values) > 20 * least ? decades(values) : { scale: true };
}

/** A vertical axis of names, first at the top, and the margin that it needs. */
function namesAxis(names, frame) {
  const longest = Math.max(...names.map((name) => textWidth(name, 12)));
  const width = Math.min(longest + 8, frame.width * 0.38);
  const axisLabel = {
    color: INK,
    fontSize: 12,
    interval: 0,
    hideOverlap: false,
    width,
    overflow: "truncate",
  };
  const more = {
    type: "category",
    data: names,
    inverse: true,
    splitLine: { show: false },
    axisLabel,
  };
  return { yAxis: axis("", 0, more), left: width + 12 };
}

/** A legend under the plot. */
function legend(names) {
  return {
    data: names,
    bottom: 0,
    itemWidth: 11,
    itemHeight: 11,
    itemGap: 14,
    textStyle: SMALL_TEXT,
  };
}

/** A dashed rule across the plot, with its label at the top. */
function ruleAt(x, label) {
  return {
    silent: true,
    symbol: "none",
    precision: 12,
    lineStyle: { color: QUIET, type: "dashed" },
    label: { ...SMALL_TEXT, position: "start", formatter: () => label },
    data: [{ xAxis: x }],
  };
}

/** Straight lines, each given as [x1, y1, x2, y2] and moved down by `shift` pixels. */
function segments(lines, colour, shift = 0) {
  return {
    type: "custom",
    silent: true,
    clip: true,
    data: lines,
    encode: { x: [0, 2], y: [1, 3] },
    renderItem({ dataIndex }, api) {
      const [x1, y1] = api.coord(lines[dataIndex].slice(0, 2));
      const [x2, y2] = api.coord(lines[dataIndex].slice(2));
      const shape = { x1, y1: y1 + shift, x2, y2: y2 + shift };
      return { type: "line", shape, style: { stroke: colour, lineWidth: 1.5 } };
    },
  };
}

/** A tooltip. It is an element, since ECharts would read a string as HTML. */
function tooltip(describe = (mark) => mark.data.tip) {
  return {
    confine: true,
    transitionDuration: 0,
    textStyle: { color: INK, fontSize: 12, fontFamily: FONT },
    formatter: (mark) =>
      Object.assign(document.createElement("div"), {
        className: "tip",
        textContent: describe(mark),
      }),
  };
}

/** Draws a chart's options into an element, at the given size. */
function paint(element, options, size) {
  const chart = echarts.init(element, null, size);
  chart.setOption({
    animation: false,
    textStyle: { fontFamily: FONT },
    tooltip: tooltip(),
    ...options,
  });
  return chart;
}
