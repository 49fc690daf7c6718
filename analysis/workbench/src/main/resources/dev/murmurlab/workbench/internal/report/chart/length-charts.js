// The figures of LengthCharts.java.

/** Okabe and Ito's colours, which the colour-blind can tell apart. Shapes differ as well. */
const CURVE_COLOURS = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", INK];
const CURVE_SHAPES = ["circle", "rect", "triangle", "diamond"];

/** An axis of ratios, which holds 1. It goes by doublings if they are far apart. */
function ratioScale(values) {
  const [least, most] = [Math.min(1, ...values), Math.max(1, ...values)];
  const [low, high] = [Math.floor(Math.log2(least)), Math.ceil(Math.log2(most))];
  return most / least > 3
    ? { type: "log", logBase: 2, min: 2 ** low, max: 2 ** high, interval: 1 }
    : { min: Math.floor(least * 5 - 0.1) / 5, max: Math.ceil(most * 5 + 0.1) / 5, interval: 0.2 };
}

/** The lines that a legend of these names takes. */
function legendLines(names, width) {
  let [lines, used] = [1, 0];
  for (const size of names.map((name) => textWidth(name, 11) + 44)) {
    [lines, used] = used > 0 && used + size > width ? [lines + 1, size] : [lines, used + size];
  }
  return lines;
}

function byLength({ axis: name, logarithmic, relative, labels, curves }, frame) {
  const values = curves.flatMap(({ marks }) => marks.map((mark) => mark.value));
  const series = curves.flatMap((curve, i) => {
    const color = CURVE_COLOURS[i % CURVE_COLOURS.length];
    const symbol = CURVE_SHAPES[i % CURVE_SHAPES.length];
    const data = (range) =>
      curve.marks
        .filter((mark) => mark.range === range)
        .map(({ at, value, tip }) => ({ value: [at, value], tip }));
    const both = { name: curve.name, color, symbol, emphasis: { focus: "series" } };
    const open = { color: "white", borderColor: color, borderWidth: 1.5, opacity: 1 };
    return [
      { ...both, type: "line", symbolSize: 7, showAllSymbol: true, data: data(false) },
      { ...both, type: "scatter", symbolSize: 8, itemStyle: open, data: data(true) },
    ];
  });
  if (relative) {
    series[0].markLine = { ...ruleAt(0, ""), data: [{ yAxis: 1 }] };
  }
  const names = curves.map((curve) => curve.name);
  const legendRoom = 22 * legendLines(names, frame.width - 10);
  const room = (frame.width - 80) / labels.length;
  const slanted = labels.some((label) => textWidth(label, 11) + 6 > room);
  const below = slanted ? 44 : 26;
  const absolute = logarithmic ? { ...decades(values), axisLabel: { formatter: compact } } : {};
  return {
    pixels: 290 + below + legendRoom,
    grid: { left: 56, right: 12, top: 12, bottom: below + 24 + legendRoom },
    xAxis: axis("bytes a key", below, {
      type: "category",
      data: labels,
      splitLine: { show: false },
      axisLabel: { interval: 0, rotate: slanted ? 40 : 0 },
    }),
    yAxis: axis(name, 40, relative ? ratioScale(values) : absolute),
    legend: { ...legend(names), itemWidth: 20, itemGap: 10 },
    series,
  };
}
