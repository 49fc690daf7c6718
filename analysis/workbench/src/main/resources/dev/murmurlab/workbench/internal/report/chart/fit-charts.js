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

function bucketBars({ loads, idealMaxLoad, failed }) {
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
      loads.map((value, i) => ({ value, tip: `bucket ${i}: ${figureOf(value)} keys` })),
    ),
    level("mean", mean, "solid"),
    level("an ideal hash's fullest", idealMaxLoad, "dashed"),
  ];
  return {
    ...LOADS_FRAME,
    xAxis: labelsAxis("bucket", [...loads.keys()]),
    yAxis: axis("keys", 46, { minInterval: 1, axisLabel: { formatter: compact } }),
    legend: { ...legend(series.map(({ name }) => name)), itemWidth: 18, selectedMode: false },
    series,
  };
}

function loadHistogram({ ranges, failed }) {
  const labels = ranges.map(({ least, most }) =>
    least === most ? figureOf(least) : `${figureOf(least)}–${figureOf(most)}`,
  );
  // The scale is logarithmic, or the few buckets that make a hash uneven would not show.
  // Its bars rise from 1, so counts are drawn in tenths, and a lone bucket has a height.
  const floor = 0.1;
  const bars = (field) =>
    ranges.map((range, i) => ({
      value: range[field] > floor ? range[field] / floor : null,
      tip:
        `load ${labels[i]}: ${figureOf(range.buckets)} buckets\n` +
        `an ideal hash: ${figureOf(range.idealBuckets)}`,
    }));
  const counts = ranges.flatMap(({ buckets, idealBuckets }) => [buckets, idealBuckets]);
  return {
    ...LOADS_FRAME,
    xAxis: labelsAxis("keys in a bucket", labels),
    yAxis: axis("buckets", 46, {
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
