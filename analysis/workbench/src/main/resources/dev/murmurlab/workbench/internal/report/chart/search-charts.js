// The figures of SearchSections.java.

function progress({ score, values }) {
  const steps = values.filter((step) => step.best !== null);
  return {
    pixels: 300,
    grid: { left: 64, right: 16, top: 12, bottom: 44 },
    xAxis: axis("seconds", 26),
    yAxis: axis(score, 48, fitted(steps.map((step) => step.best))),
    series: {
      type: "line",
      step: "end",
      color: GOOD,
      symbol: "circle",
      symbolSize: 5,
      data: steps.map(({ seconds, best, candidates }) => ({
        value: [seconds, best],
        tip: `${figureOf(best, 4)} after ${figureOf(candidates)} candidates and ${figureOf(seconds)} s`,
      })),
    },
  };
}

/** Two panels over one axis of values: the best score, and how many were tried. */
function parameter({ score, values, ticks }, frame) {
  const tip = ({ label, tried, survived, best }) =>
    [
      label,
      `${figureOf(survived)} of ${figureOf(tried)} survived the first round`,
      best === null ? "none was scored" : `best ${score}: ${figureOf(best, 4)}`,
    ].join("\n");
  const marks = (height) => values.map((value) => ({ value: height(value), tip: tip(value) }));
  const labels = {
    type: "category",
    data: ticks,
    splitLine: { show: false },
  };
  const room = (frame.width - 72) / values.length;
  const longest = Math.max(...ticks.map((tick) => tick.length));
  const slanted = longest > 3 && longest * 6.5 > room;
  const axisLabel = slanted
    ? {
        rotate: 35,
        width: 96,
        overflow: "truncate",
        hideOverlap: false,
        interval: Math.floor(18 / room),
      }
    : {};

  const slantRoom = Math.min(96, longest * 6.5) * Math.sin((35 * Math.PI) / 180);
  const legendRoom = 24;
  const scores = frame.peers.flatMap((peer) => peer.values.flatMap((value) => value.best ?? []));
  const bars = { type: "bar", stack: "tried", xAxisIndex: 1, yAxisIndex: 1, barMaxWidth: 28 };
  const sides = { left: 60, right: 12 };
  return {
    pixels: 252 + legendRoom + (slanted ? slantRoom : 0),
    legend: legend(["survived the first round", "dropped"]),
    grid: [
      { ...sides, top: 12, height: 110 },
      { ...sides, top: 150, height: 80 },
    ],
    xAxis: [
      axis("", 0, { ...labels, show: false }),
      axis("", 0, { ...labels, gridIndex: 1, axisLabel }),
    ],
    yAxis: [
      axis("best score", 44, { ...fitted(scores), splitNumber: 3 }),
      axis("candidates", 44, { gridIndex: 1, splitNumber: 2, minInterval: 1 }),
    ],
    series: [
      { type: "scatter", color: GOOD, symbolSize: 7, data: marks((value) => value.best) },
      // Unseen points give all parameters one scale, so that a small effect looks small.
      { type: "scatter", silent: true, symbolSize: 0, data: scores.map((best) => [0, best]) },
      {
        ...bars,
        name: "survived the first round",
        color: QUIET,
        data: marks((value) => value.survived),
      },
      {
        ...bars,
        name: "dropped",
        color: RULE,
        data: marks((value) => value.tried - value.survived),
      },
    ],
  };
}
