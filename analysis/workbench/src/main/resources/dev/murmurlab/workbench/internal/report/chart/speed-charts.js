// The figures of SpeedCharts.java.

const SPEED_HEIGHT = 340;
const STAR = "path://M10 0l3 6.6 7 .8-5.2 4.8 1.4 7L10 15.6l-6.2 3.6 1.4-7L0 7.4l7-.8z";

/** A point belongs to the first group that holds it. Each differs in shape or fill, not only hue. */
const GROUPS = [
  { name: "winner", holds: (p) => p.winner, symbol: STAR, size: 17, colour: GOOD },
  { name: "peer", holds: (p) => p.role === "peer", symbol: "diamond", size: 13, colour: INK },
  { name: "control", holds: (p) => p.role === "control", symbol: "rect", size: 8, colour: GREY },
  { name: "passes", holds: (p) => p.passed, symbol: "circle", size: 8, colour: GOOD },
  { name: "fails", holds: () => true, symbol: "triangle", size: 9, colour: BAD },
];

/** A scatter series for each group that has points. `place` gives a point's own options. */
function groupedSeries(points, place) {
  return GROUPS.map((group) => ({
    type: "scatter",
    name: group.name,
    symbol: group.symbol,
    symbolSize: group.size,
    z: 10 - GROUPS.indexOf(group),
    itemStyle: { color: group.colour, opacity: 0.9, borderColor: "white", borderWidth: 0.5 },
    data: points
      .filter((point) => GROUPS.find((other) => other.holds(point)) === group)
      .map((point) => ({ opens: point.opens, tip: describePoint(point), ...place(point) })),
  })).filter((series) => series.data.length > 0);
}

function describePoint({ name, timing, passed, effect }) {
  const [nanos, low, high] = [timing.nanos, timing.low, timing.high].map((t) => t.toFixed(2));
  const verdict = passed ? "passes" : `fails, with an effect of ${figureOf(effect, 2)}`;
  return `${name}\n${nanos} ns a key (${low}–${high})\n${verdict}`;
}

function leaders(points, frame) {
  const { yAxis, left } = namesAxis(
    points.map((point) => point.name),
    frame,
  );
  const marks = groupedSeries(points, (point) => ({
    value: [point.timing.nanos, points.indexOf(point)],
  }));
  const winner = points.find((point) => point.winner);
  if (winner) {
    marks[0].markArea = {
      silent: true,
      itemStyle: { color: GOOD, opacity: 0.1 },
      data: [[{ xAxis: winner.timing.low }, { xAxis: winner.timing.high }]],
    };
  }
  const intervals = points.map(({ timing }, row) => [timing.low, row, timing.high, row]);
  return {
    pixels: SPEED_HEIGHT,
    grid: { left, right: 16, top: 10, bottom: 68 },
    xAxis: axis("ns a key", 26, { scale: true, splitNumber: 4 }),
    yAxis,
    legend: legend(marks.map((series) => series.name)),
    series: [segments(intervals, QUIET), ...marks],
  };
}

/**
 * The text beside each named point. Passing hashes that stand too close for a label each share one,
 * at the middle point, with a line for each in order of time.
 */
function tradeOffLabels(points, frame) {
  const time = (point) => point.timing.nanos;
  const name = (point) => echarts.format.truncateText(point.name, 130, `11px ${FONT}`);
  const named = points
    .filter((p) => p.winner || ["peer", "incumbent"].includes(p.role) || points.length <= 8)
    .sort((a, b) => time(a) - time(b));
  const span = Math.max(...points.map(time)) - Math.min(...points.map(time));
  const near = (span * 24) / (frame.width - 88);
  const clusters = [];
  for (const point of named.filter((p) => p.passed)) {
    const last = clusters.at(-1);
    if (last && time(point) - time(last.at(-1)) <= near) last.push(point);
    else clusters.push([point]);
  }
  clusters.push(...named.filter((p) => !p.passed).map((point) => [point]));
  return new Map(clusters.map((all) => [all[all.length >> 1], all.map(name).join("\n")]));
}

function tradeOff(points, frame) {
  const labels = tradeOffLabels(points, frame);
  // Zero has no place on a logarithmic axis, so hashes with no failure get a line of their own.
  const effects = points.map((point) => point.effect).filter((effect) => effect > 0);
  const scale = decades([0.1, 1, ...effects]);
  const none = scale.min / 10;
  const marks = groupedSeries(points, (point) => ({
    value: [point.timing.nanos, point.passed ? none : Math.max(point.effect, scale.min)],
    label: {
      ...SMALL_TEXT,
      show: labels.has(point),
      color: INK,
      position: point.passed ? "top" : "bottom",
      ...(point.passed && { rotate: 90, align: "left", verticalAlign: "middle", distance: 4 }),
      formatter: () => labels.get(point),
    },
  }));
  const times = fitted(points.map((point) => point.timing.nanos));
  return {
    pixels: SPEED_HEIGHT,
    grid: { left: 64, right: 24, top: 10, bottom: 68 },
    xAxis: axis("ns a key", 26, { ...times, axisLabel: { margin: 11 } }),
    yAxis: axis("worst effect (log scale)", 50, {
      ...scale,
      min: none,
      axisLabel: { formatter: (effect) => (effect < 2 * none ? "none" : figureOf(effect)) },
    }),
    legend: legend(marks.map((series) => series.name)),
    series: marks,
  };
}
