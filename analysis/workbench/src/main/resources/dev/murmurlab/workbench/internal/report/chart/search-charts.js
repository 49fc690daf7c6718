// The figures of CourseSection.java and ParameterSection.java.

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

/** How many were tried with each value, under a panel of their best scores if those differ. */
function parameter({ score, values, ticks, winner, scored }, frame) {
  const tip = ({ label, tried, survived, best }) =>
    [
      label,
      `${figureOf(survived)} of ${figureOf(tried)} survived the first round`,
      best === null ? "none was scored" : `best ${score}: ${figureOf(best, 4)}`,
    ].join("\n");
  const marks = (height) => values.map((value) => ({ value: height(value), tip: tip(value) }));
  const labels = {
    type: "category",
    data: ticks.map((tick, i) => (i === winner ? `★${tick}` : tick)),
    splitLine: { show: false },
  };
  const room = (frame.width - 72) / values.length;
  const longest = Math.max(...ticks.map((tick) => tick.length));
  const slanted = longest > 3 && longest * 6.5 > room;
  const every = Math.ceil((slanted ? 18 : longest * 6.5 + 12) / room);
  const axisLabel = {
    ...(slanted ? { rotate: 35, width: 96, overflow: "truncate" } : {}),
    hideOverlap: false,
    // Counted from the best finalist's value, so that its star is never the label that gives way.
    interval: (i) => (i - Math.max(0, winner)) % every === 0,
    color: (tick) => (tick.startsWith("★") ? INK : QUIET),
  };

  const slantRoom = Math.min(96, longest * 6.5) * Math.sin((35 * Math.PI) / 180);
  const legendRoom = 24;
  const scores = frame.peers.flatMap((peer) => peer.values.flatMap((value) => value.best ?? []));
  const bar = (name, color, height) => ({
    type: "bar",
    stack: "tried",
    barMaxWidth: 28,
    name,
    color,
    data: marks(height),
  });
  const bars = [
    bar("survived the first round", QUIET, (value) => value.survived),
    bar("dropped", RULE, (value) => value.tried - value.survived),
  ];
  const upper = { type: "scatter", xAxisIndex: 1, yAxisIndex: 1 };
  const best = marks((value) => value.best).map((mark, i) =>
    i === winner ? { ...mark, symbol: STAR, symbolSize: 15 } : mark,
  );
  const passing = values.map((value) => (value.best === null ? null : value.survived));
  const dots = scored
    ? [
        { ...upper, color: GOOD, symbolSize: 7, data: best },
        // Unseen points give all parameters one scale, so that a small effect looks small.
        { ...upper, silent: true, symbolSize: 0, data: scores.map((each) => [0, each]) },
      ]
    : [
        {
          type: "scatter",
          name: "some passed every round",
          color: GOOD,
          symbolSize: 5,
          symbolOffset: [0, -6],
          silent: true,
          data: passing,
        },
      ];
  const sides = { left: 60, right: 12 };
  const top = scored ? 150 : 16;
  const panels = scored ? 2 : 1;
  return {
    pixels: top + 102 + legendRoom + (slanted ? slantRoom : 0),
    legend: legend(
      [...bars, ...dots]
        .filter(({ name, data }) => name && data.some((each) => each !== null))
        .map(({ name }) => name),
    ),
    grid: [
      { ...sides, top, height: 80 },
      { ...sides, top: 12, height: 110 },
    ].slice(0, panels),
    xAxis: [
      axis("", 0, { ...labels, axisLabel }),
      axis("", 0, { ...labels, gridIndex: 1, show: false }),
    ].slice(0, panels),
    yAxis: [
      axis("candidates", 44, { splitNumber: 2, minInterval: 1 }),
      axis("best score", 44, { ...fitted(scores), gridIndex: 1, splitNumber: 3 }),
    ].slice(0, panels),
    series: [...bars, ...dots],
  };
}
