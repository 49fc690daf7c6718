// The figures of TrialCharts.java.

// Every heat map has this one scale, in standard deviations from an ideal hash. All but one cell
// in 1.7 million of pure noise is within 5, and stays pale.
const SIGMA_STEPS = [-50, -20, -10, -5, -2, 0, 2, 5, 10, 20, 50];
const SIGMA_COLOURS = [
  ...["#08306b", "#135a9e", "#3787c0", "#7db8da", "#dae8f3", "#f1f5f9"],
  ...["#faf6f1", "#f9e6d2", "#f8ab5e", "#e8761f", "#bd4a02", "#7f2704"],
];

/** The size of a figure with a square plot. 448 pixels give 64 cells a whole number each. */
function square(frame) {
  const side = Math.min(448, frame.width - 68);
  const grid = { left: 52, top: 8, width: side, height: side, show: true, borderColor: RULE };
  return { pixels: side + 96, savedWidth: side + 76, grid };
}

function heatMap({ map, rows, columns, rowNumbers }, frame) {
  const rowNumber = (row) => rowNumbers[row] ?? row;
  const sigmas = (count) => (count - map.expected) / map.deviation;
  const cells = map.counts.map((count, i) => [
    i % map.columns,
    Math.floor(i / map.columns),
    sigmas(count),
  ]);
  const size = square(frame);
  return {
    ...size,
    xAxis: indexAxis(columns, map.columns, 24),
    yAxis: { ...indexAxis(rows, map.rows, 38, rowNumber), inverse: true },
    visualMap: {
      type: "piecewise",
      show: false,
      pieces: SIGMA_COLOURS.map((color, i) => ({
        gte: SIGMA_STEPS[i - 1],
        lt: SIGMA_STEPS[i],
        color,
      })),
    },
    graphic: sigmaLegend(size.grid),
    tooltip: tooltip(({ value: [x, y, distance], dataIndex }) =>
      [
        `${rows} ${rowNumber(y)}, ${columns} ${x}`,
        `${figureOf(map.counts[dataIndex], 9)} counted, ${figureOf(map.expected, 5)} expected`,
        `${distance.toFixed(1)}σ from ideal`,
      ].join("\n"),
    ),
    series: { type: "heatmap", data: cells, progressive: 0 },
  };
}

function indexAxis(name, length, nameGap, number = (i) => i) {
  const step = // Where rows skip bits, no row's number follows from its neighbour's, so label all that fit.
    2 ** Math.max(0, Math.ceil(Math.log2(length / (number(length - 1) === length - 1 ? 8 : 32))));
  return axis(name, nameGap, {
    type: "category",
    data: Array.from({ length }, (_, i) => number(i)),
    splitLine: { show: false },
    axisLabel: { interval: step - 1 },
  });
}

function sigmaLegend({ left, width }) {
  const step = width / SIGMA_COLOURS.length;
  const text = (words, x, y) => ({
    type: "text",
    style: { text: words, x, y, align: "center", fill: QUIET, font: `10.5px ${FONT}` },
  });
  const swatches = SIGMA_COLOURS.map((fill, i) => ({
    type: "rect",
    shape: { x: i * step, y: 0, width: step, height: 8 },
    style: { fill },
  }));
  const ticks = SIGMA_STEPS.map((sigma, i) =>
    text(String(sigma).replace("-", "−"), (i + 1) * step, 12),
  );
  const name = text("standard deviations from an ideal hash", width / 2, 25);
  return { type: "group", left, bottom: 2, silent: true, children: [...swatches, ...ticks, name] };
}

function collisions(counts, frame) {
  const least = 0.1;
  const drawn = (value) => Math.max(value, least);
  const all = frame.peers.flat().flatMap(({ count }) => [count.observed, count.expected]);
  const scale = {
    ...decades([least, 10, ...all.map(drawn)]),
    axisLabel: { formatter: (value) => (value < 2 * least ? `≤ ${least}` : compact(value)) },
  };
  const marks = (name, failed, symbol, color) => ({
    type: "scatter",
    name,
    symbol,
    symbolSize: 8,
    itemStyle: { color, opacity: 0.75 },
    data: counts
      .filter((entry) => entry.failed === failed)
      .map(({ count: { keys, measure, observed, expected } }) => ({
        value: [drawn(expected), drawn(observed)],
        tip: `${keys}, ${measure}\n${figureOf(observed)} observed, ${figureOf(expected)} expected`,
      })),
  });
  return {
    ...square(frame),
    xAxis: axis("expected collisions", 24, scale),
    yAxis: axis("observed collisions", 35, scale),
    legend: { ...legend(["did not fail", "failed"]), left: 52, bottom: 14 },
    series: [
      segments([[least, least, scale.max, scale.max]], GREY),
      marks("did not fail", false, "circle", GOOD),
      marks("failed", true, "triangle", BAD),
    ],
  };
}
