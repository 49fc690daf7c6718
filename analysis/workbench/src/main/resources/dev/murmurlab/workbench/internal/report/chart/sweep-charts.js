// The figures of SweepCharts.java.

// A failure is warm, and darker the weaker it is. Blue is kept for lower bounds.
const FAILURE_COLOURS = ["#7f2704", "#d55e00", "#f8ab5e", "#f9e6d2"];
const BOUND_COLOUR = "#3787c0";

/** One scale for all of a sweep's figures, so that they can be read against each other. */
function strengthRange(frame) {
  const all = frame.peers.flatMap((peer) => peer.strengths.flatMap((each) => each?.log2 ?? []));
  return { min: Math.floor(Math.min(...all) - 0.25), max: Math.ceil(Math.max(...all) + 0.25) };
}

/** Each graded point, with its index on each axis. */
function sweptPoints({ axes, strengths, opens }) {
  const columns = axes.at(-1).values.length;
  return strengths.flatMap((strength, i) => {
    const at = axes.length === 1 ? [i] : [Math.floor(i / columns), i % columns];
    const label = axes.map(({ name, values }, n) => `${name} = ${values[at[n]]}`).join(", ");
    const isOriginal = axes.every(({ values, original }, n) => values[at[n]] === original);
    return strength
      ? { at, strength, isOriginal, opens: opens[i], tip: `${label}\n${strengthText(strength)}` }
      : [];
  });
}

const isShort = (values) => values.every((value) => value.length <= 4);

/** The values in rising order if all are numbers, and otherwise as they were given. */
const inOrder = (values) =>
  values.some((value) => Number.isNaN(Number(value))) ? values : [...values].sort((a, b) => a - b);

function sweepCurve(surface, frame) {
  const [{ name, values, original }] = surface.axes;
  const points = sweptPoints(surface);
  // Numbers run along the foot. Names and long constants need a row each.
  const along = isShort(values);
  const ticks = inOrder(values);
  const place = (index, height) => (along ? [ticks.indexOf(values[index]), height] : [height, index]);
  const marks = (title, symbol, symbolSize, itemStyle, holds) => ({
    type: "scatter",
    name: title,
    symbol,
    symbolSize,
    itemStyle: { opacity: 1, ...itemStyle },
    z: 5,
    data: points
      .filter(holds)
      .map(({ at, strength, opens, tip }) => ({ value: place(at[0], strength.log2), opens, tip })),
  });
  const size = values.length > 40 ? 6 : 9;
  const open = (colour) => ({ color: "white", borderColor: colour, borderWidth: 1.5 });
  const series = [
    marks("measured", "circle", size, { color: BAD }, (p) => !p.strength.atLeast),
    marks("at least", "triangle", size + 1, open(GOOD), (p) => p.strength.atLeast),
    { ...marks(`original: ${original}`, "circle", size + 10, open(INK), (p) => p.isOriginal), z: 4 },
  ].filter(({ data }) => data.length > 0);
  const shared = { legend: legend(series.map((each) => each.name)), series };
  const scale = { ...strengthRange(frame), minInterval: 1 };
  if (!along) {
    const { yAxis, left } = namesAxis(values, frame);
    return {
      ...shared,
      pixels: 84 + Math.min(24 * values.length, Math.max(480, 14 * values.length)),
      grid: { left, right: 16, top: 10, bottom: 68 },
      xAxis: axis(STRENGTH_AXIS, 26, scale),
      yAxis: { ...yAxis, splitLine: { show: true, lineStyle: { color: RULE } } },
    };
  }
  const line = points.map(({ at, strength }) => place(at[0], strength.log2)).sort(([a], [b]) => a - b);
  series.push({ type: "line", data: line, color: GREY, symbol: "none", silent: true });
  return {
    ...shared,
    pixels: 300,
    grid: { left: 52, right: 16, top: 12, bottom: 68 },
    xAxis: axis(name, 26, { type: "category", data: ticks, splitLine: { show: false } }),
    yAxis: axis(STRENGTH_AXIS, 34, scale),
  };
}

function sweepMap(surface, frame) {
  const [down, across] = surface.axes;
  const points = sweptPoints(surface);
  const cell = ({ at: [row, column], strength, opens, tip }) => ({
    value: [column, row, strength.log2],
    ...(strength.atLeast && { visualMap: false, itemStyle: { color: BOUND_COLOUR } }),
    opens,
    tip,
  });
  const category = ({ name, values }, nameGap, axisLabel) =>
    axis(name, nameGap, { type: "category", data: values, splitLine: { show: false }, axisLabel });
  // Room for a 64-bit constant, whose neighbours differ only in the last digits.
  const cutShort = { width: 130, overflow: "truncate" };
  const left = isShort(down.values) ? 52 : 160;
  const foot = isShort(across.values) ? 26 : 96;
  const width = Math.min(frame.width - left - 16, 448, 64 * across.values.length);
  const height = Math.min(372, 40 * down.values.length);
  const side = Math.min(width / across.values.length, height / down.values.length);
  const overlay = (holds, symbol, symbolSize, itemStyle) => ({
    type: "scatter",
    silent: true,
    symbol,
    symbolSize,
    itemStyle: { opacity: 1, ...itemStyle },
    data: points.filter(holds).map(({ at: [row, column] }) => [column, row]),
  });
  const ring = { color: "transparent", borderColor: INK, borderWidth: 2 };
  const range = strengthRange(frame);
  const bounds = overlay((p) => p.strength.atLeast, "circle", Math.max(2, side / 5), { color: "white" });
  const original = overlay((p) => p.isOriginal, "circle", Math.max(14, side * 0.8), ring);
  const key = [
    bounds.data.length > 0 && { name: "nothing failed", icon: "rect", itemStyle: { color: BOUND_COLOUR } },
    original.data.length > 0 && "original",
  ].filter(Boolean);
  const keyHeight = key.length > 0 ? 22 : 0;
  return {
    pixels: height + foot + 72 + keyHeight,
    grid: { left, top: 8, width, height },
    xAxis: category(across, foot, foot > 26 ? { ...cutShort, rotate: 35, hideOverlap: false } : {}),
    yAxis: { ...category(down, left - 16, cutShort), inverse: true },
    visualMap: {
      ...range,
      seriesIndex: 0,
      orient: "horizontal",
      left,
      bottom: keyHeight,
      itemWidth: 10,
      text: [`${range.max}`, `fails at strength ${range.min}`],
      textStyle: SMALL_TEXT,
      inRange: { color: FAILURE_COLOURS },
    },
    legend: { ...legend(key), left, selectedMode: false },
    series: [
      { type: "heatmap", data: points.map(cell), progressive: 0 },
      { ...bounds, name: "nothing failed" },
      { ...original, name: "original" },
    ],
  };
}
