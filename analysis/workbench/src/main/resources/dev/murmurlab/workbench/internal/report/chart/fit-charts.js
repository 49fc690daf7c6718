// The figures of FitCharts.java.

const LOADS_FRAME = { pixels: 250, grid: { left: 62, right: 12, top: 12, bottom: 66 } };

const loadBars = (name, color, data) => ({
  type: "bar",
  name,
  itemStyle: { color },
  barGap: 0,
  barCategoryGap: "22%",
  barMaxWidth: 64,
  data,
});

const labelsAxis = (name, data) =>
  axis(name, 24, { type: "category", data, splitLine: { show: false } });

/** The data of every picture of one kind of table, which all share a scale. */
const ofKind = (kind, { peers }) => peers.filter((peer) => peer.kind === kind);

/** The least of 1, 1.5, 2, 3 … times a power of ten that holds the value. */
function roundAbove(value) {
  const decade = 10 ** Math.floor(Math.log10(value));
  const step = [1, 1.5, 2, 2.5, 3, 4, 5, 6, 8, 10].find((each) => each * decade >= value);
  return Math.ceil(step * decade);
}

function bucketBars({ kind, across, up, labels, loads, idealMaxLoad, failed }, frame) {
  const tallest = Math.max(
    ...ofKind(kind, frame).flatMap((peer) => [...peer.loads, peer.idealMaxLoad]),
  );
  const mean = loads.reduce((sum, load) => sum + load) / loads.length;
  // The rule spans the plot, and its series, which has no marks, gives the legend its entry.
  const level = (name, yAxis, type) => ({
    type: "line",
    name,
    data: [yAxis],
    symbol: "none",
    lineStyle: { color: INK, type, width: 1.25 },
    itemStyle: { opacity: 0 },
    markLine: {
      silent: true,
      symbol: "none",
      precision: 12,
      label: { show: false },
      lineStyle: { color: INK, type, width: 1.25 },
      data: [{ yAxis }],
    },
  });
  const series = [
    loadBars(
      "this hash",
      failed ? BAD : GOOD,
      loads.map((value, i) => ({ value, tip: `${labels[i]}: ${figureOf(value)} ${up}` })),
    ),
    level("mean", mean, "solid"),
    level("an ideal hash's fullest", idealMaxLoad, "dashed"),
  ];
  return {
    ...LOADS_FRAME,
    xAxis: labelsAxis(across, labels),
    yAxis: axis(up, 46, {
      max: roundAbove(tallest),
      minInterval: 1,
      axisLabel: { formatter: compact },
    }),
    legend: { ...legend(series.map(({ name }) => name)), itemWidth: 18, selectedMode: false },
    series,
  };
}

const rangeLabel = ({ least, most }) =>
  least === most ? figureOf(least) : `${figureOf(least)}–${figureOf(most)}`;

function loadHistogram({ kind, across, up, ranges, failed }, frame) {
  const all = ofKind(kind, frame).flatMap((peer) => peer.ranges);
  const labels = [...new Set(all.sort((a, b) => a.least - b.least).map(rangeLabel))];
  const own = new Map(ranges.map((range) => [rangeLabel(range), range]));
  // The scale is logarithmic, or the few buckets that make a hash uneven would not show.
  // Its bars rise from 1, so counts are drawn in tenths, and a lone bucket has a height.
  const floor = 0.1;
  const bars = (field) =>
    labels.map((label) => {
      const range = own.get(label) ?? { buckets: 0, idealBuckets: 0 };
      return {
        value: range[field] > floor ? range[field] / floor : null,
        tip:
          `${label}: ${figureOf(range.buckets)} ${up}\n` +
          `an ideal hash: ${figureOf(range.idealBuckets)}`,
      };
    });
  const counts = all.flatMap(({ buckets, idealBuckets }) => [buckets, idealBuckets]);
  return {
    ...LOADS_FRAME,
    xAxis: labelsAxis(across, labels),
    yAxis: axis(up, 46, {
      ...decades([1, Math.max(...counts) / floor]),
      axisLabel: { formatter: (tenths) => compact(tenths * floor) },
    }),
    legend: legend(["this hash", "an ideal hash"]),
    series: [
      loadBars("this hash", failed ? BAD : GOOD, bars("buckets")),
      loadBars("an ideal hash", GREY, bars("idealBuckets")),
    ],
  };
}
