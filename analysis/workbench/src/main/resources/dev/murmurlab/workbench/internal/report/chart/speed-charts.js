// The figures of SpeedCharts.java.

const SPEED_HEIGHT = 316;
const STAR = "path://M10 0l3 6.6 7 .8-5.2 4.8 1.4 7L10 15.6l-6.2 3.6 1.4-7L0 7.4l7-.8z";

const isPeer = (point) => point.role === "peer";

/** A point belongs to the first group that holds it. Each differs in shape or fill, not only hue. */
const GROUPS = [
  { name: "winner", holds: (p) => p.winner, symbol: STAR, size: 17, colour: GOOD },
  { name: "peer", holds: (p) => isPeer(p) && p.passed, symbol: "diamond", size: 13, colour: INK },
  { name: "failing peer", holds: isPeer, symbol: "diamond", size: 11, colour: BAD, open: true },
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
    itemStyle: group.open
      ? { color: "white", opacity: 0.9, borderColor: group.colour, borderWidth: 1.5 }
      : { color: group.colour, opacity: 0.9, borderColor: "white", borderWidth: 0.5 },
    data: points
      .filter((point) => GROUPS.find((other) => other.holds(point)) === group)
      .map((point) => ({ opens: point.opens, tip: describePoint(point), ...place(point) })),
  })).filter((series) => series.data.length > 0);
}

function describePoint({ name, timing, passed, strength }) {
  const [nanos, low, high] = [timing.nanos, timing.low, timing.high].map((t) => t.toFixed(2));
  const grade = strength ? `; strength ${strengthText(strength)}` : "";
  return `${name}\n${nanos} ns a key (${low}–${high})\n${passed ? "passes" : "fails"}${grade}`;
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

function tradeOff({ points, frontier }) {
  const at = (point) => [point.timing.nanos, point.strength.log2];
  const isNamed = ({ name, winner, role }) =>
    winner || role === "peer" || points.length <= 8 || frontier.some((p) => p.name === name);
  const marks = groupedSeries(points, (point) => ({
    value: at(point),
    label: {
      ...SMALL_TEXT,
      show: isNamed(point),
      color: INK,
      // The winner's name goes above its arrow, where no neighbour's can cover it.
      position: point.winner ? "top" : "bottom",
      distance: point.winner ? 14 : 5,
      formatter: () => echarts.format.truncateText(point.name, 130, `11px ${FONT}`),
    },
  })).map((series) => ({ ...series, labelLayout: { hideOverlap: true } }));
  const slowest = Math.max(...points.map((point) => point.timing.nanos));
  const line = {
    type: "line",
    name: "frontier",
    step: "end",
    color: QUIET,
    lineStyle: { width: 1.25 },
    symbol: "none",
    silent: true,
    data: [...frontier.map(at), ...frontier.slice(-1).map((last) => [slowest, last.strength.log2])],
  };
  const bounds = {
    type: "scatter",
    name: "at least",
    symbol: "arrow",
    symbolSize: [5, 8],
    symbolOffset: [0, -15],
    color: QUIET,
    silent: true,
    data: points.filter((point) => point.strength.atLeast).map(at),
  };
  const series = [...marks, line, bounds];
  const strengths = points.map((point) => point.strength.log2);
  return {
    pixels: SPEED_HEIGHT,
    grid: { left: 52, right: 24, top: 10, bottom: 68 },
    xAxis: axis("ns a key", 26, fitted(points.map((point) => point.timing.nanos))),
    yAxis: axis(STRENGTH_AXIS, 34, {
      min: 4 * Math.floor(Math.max(0, Math.min(...strengths) - 1) / 4),
      max: 4 * Math.ceil((Math.max(...strengths) + 2) / 4),
      interval: 4,
    }),
    legend: legend(series.filter(({ data }) => data.length > 0).map(({ name }) => name)),
    series,
  };
}
