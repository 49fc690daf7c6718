// The figures of SearchSections.java.

/** Scores that span decades, as biases do, need a logarithmic axis. */
function scoreScale(scores) {
  const least = Math.min(...scores);
  return least > 0 && Math.max(...scores) > 20 * least ? decades(scores) : { scale: true };
}

function progress({ score, values }) {
  const steps = values.filter((step) => step.best !== null);
  return {
    pixels: 300,
    grid: { left: 64, right: 16, top: 12, bottom: 44 },
    xAxis: axis("seconds", 26),
    yAxis: axis(score, 48, scoreScale(steps.map((step) => step.best))),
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

/** Two panels over one axis of values: the best score, and the share that survived. */
function parameter({ score, values }, frame) {
  const tip = ({ label, tried, survived, best }) =>
    [
      label,
      `${figureOf(survived)} of ${figureOf(tried)} survived the first round`,
      best === null ? "none was scored" : `best ${score}: ${figureOf(best, 4)}`,
    ].join("\n");
  const marks = (height) => values.map((value) => ({ value: height(value), tip: tip(value) }));
  const labels = {
    type: "category",
    data: values.map((value) => value.label),
    splitLine: { show: false },
  };
  const room = (frame.width - 72) / values.length;
  const crowded = values.some((value) => value.label.length * 6.5 > room);
  const slanted = crowded && values.some((value) => value.label.length > 3);
  const axisLabel = slanted
    ? { rotate: 35, width: 96, overflow: "truncate", hideOverlap: false }
    : {};
  const scores = frame.peers.flatMap((peer) => peer.values.flatMap((value) => value.best ?? []));
  const sides = { left: 60, right: 12 };
  return {
    pixels: slanted ? 310 : 262,
    grid: [
      { ...sides, top: 12, height: 110 },
      { ...sides, top: 150, height: 80 },
    ],
    xAxis: [
      axis("", 0, { ...labels, show: false }),
      axis("", 0, { ...labels, gridIndex: 1, axisLabel }),
    ],
    yAxis: [
      axis("best score", 44, { ...scoreScale(scores), splitNumber: 3 }),
      axis("survived, %", 44, { gridIndex: 1, splitNumber: 2 }),
    ],
    series: [
      { type: "scatter", color: GOOD, symbolSize: 7, data: marks((value) => value.best) },
      {
        type: "bar",
        xAxisIndex: 1,
        yAxisIndex: 1,
        color: GREY,
        barMaxWidth: 28,
        data: marks(({ tried, survived }) => (tried > 0 ? (100 * survived) / tried : null)),
      },
    ],
  };
}
