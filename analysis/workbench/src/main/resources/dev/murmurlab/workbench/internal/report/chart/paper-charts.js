// The figures of PaperSections.java.

const PAPER_HEIGHT = 440;

/** Where a rate is drawn: with no hits, at the upper end of its interval. */
const drawnRate = (rate) => (rate.hits === 0 ? rate.high : rate.value);

/** A rate's mark: an open one if there were no hits. */
function rateMark(rate, colour, subject) {
  const size = rate.hits === 0 ? `under ${figureOf(rate.high)}` : figureOf(rate.value, 4);
  return {
    itemStyle: {
      color: rate.hits === 0 ? "white" : colour,
      borderColor: colour,
      borderWidth: 1.5,
      opacity: 1,
    },
    tip: `${subject}\n${figureOf(rate.hits)} of ${figureOf(rate.queries)}: ${size}`,
  };
}

/** The frame of a chart with a row for each filter. */
function filterRows(paper, frame, pixels) {
  const { yAxis, left } = namesAxis(
    paper.filters.map((filter) => filter.name),
    frame,
  );
  Object.assign(yAxis.axisLabel, { overflow: "break", lineHeight: 15 });
  return { pixels, yAxis, grid: { left, right: 36, top: 24, bottom: 84 } };
}

function falsePositives(paper, frame) {
  const sets = paper.querySets.filter((set) => set.absent > 0);
  const rows = filterRows(paper, frame, PAPER_HEIGHT);
  const symbols = ["circle", "rect", "diamond", "triangle", "circle"];
  const series = sets.flatMap((set, i) => {
    const colour = set.fair ? BAD : GOOD;
    const shift = (i - (sets.length - 1) / 2) * 8;
    const answers = paper.filters.map((filter) =>
      filter.answers.find((a) => a.querySet === set.name),
    );
    const intervals = answers.flatMap(({ rate }, row) =>
      rate.hits ? [[rate.low, row, rate.high, row]] : [],
    );
    const marks = { type: "scatter", symbolOffset: [0, shift], z: 5 };
    return [
      segments(intervals, colour, shift),
      {
        ...marks,
        name: set.fair ? `${set.name} (fair)` : set.name,
        color: colour,
        symbol: symbols[i % symbols.length],
        symbolSize: 7,
        data: answers.map(({ rate }, row) => ({
          value: [drawnRate(rate), row],
          ...rateMark(rate, colour, `${paper.filters[row].name}, ${set.name}`),
        })),
      },
      {
        ...marks,
        name: "theory",
        color: INK,
        symbol: "rect",
        symbolSize: [1.5, 9],
        itemStyle: { opacity: 1 },
        z: 6,
        data: answers.map(({ expectedRate }, row) => ({
          value: [expectedRate, row],
          tip: `theory for ${set.name}: ${figureOf(expectedRate)}`,
        })),
      },
    ];
  });
  series[1].markLine = ruleAt(paper.targetRate, "target");
  const rates = paper.filters.flatMap((filter) =>
    filter.answers.flatMap(({ rate, expectedRate }) =>
      rate ? [drawnRate(rate), expectedRate] : [],
    ),
  );
  const names = series.map((one) => one.name).filter((name) => name && name !== "theory");
  return {
    ...rows,
    yAxis: { ...rows.yAxis, splitLine: { show: true, lineStyle: { color: RULE } } },
    xAxis: axis("false-positive rate (log scale)", 26, {
      ...decades([...rates, 1]),
      splitLine: { show: false },
    }),
    legend: legend([...names, { name: "theory", icon: "path://M0 0h2v9h-2z" }]),
    series,
  };
}

function filterBars(paper, name, color, length) {
  return {
    type: "bar",
    name,
    color,
    barMaxWidth: 14,
    label: {
      ...SMALL_TEXT,
      show: true,
      position: "right",
      backgroundColor: "white",
      formatter: ({ value }) => figureOf(value),
    },
    data: paper.filters.map((filter) => ({
      value: length(filter),
      tip: `${filter.name}\n${filter.description}`,
    })),
  };
}

function memory(paper, frame) {
  const bound = -Math.log2(paper.targetRate);
  const bars = filterBars(paper, "memory", GOOD, (filter) => filter.bitsPerKey);
  return {
    ...filterRows(paper, frame, PAPER_HEIGHT),
    xAxis: axis("bits a key", 26),
    series: { ...bars, markLine: ruleAt(bound, `least possible: ${figureOf(bound)}`) },
  };
}

function filterTimes(paper, frame) {
  return {
    ...filterRows(paper, frame, PAPER_HEIGHT),
    xAxis: axis("ns a key", 26),
    legend: { ...legend(["insert", "look up"]), bottom: 14 },
    series: [
      filterBars(paper, "insert", GOOD, (filter) => filter.insertNanos),
      filterBars(paper, "look up", GREY, (filter) => filter.lookupNanos),
    ],
  };
}

/** The frame of a chart with a column for each stride. */
function strideColumns(sweep) {
  return {
    pixels: 320,
    grid: { left: 68, right: 16, top: 12, bottom: 68 },
    xAxis: axis("bytes from one block to the next", 26, {
      type: "category",
      data: sweep.map((stride) => stride.stride),
      splitLine: { show: false },
    }),
  };
}

function strideHashes({ strides, count }) {
  const distinct = strides.map((stride) => stride.distinctHashes);
  return {
    ...strideColumns(strides),
    yAxis: axis("distinct hashes (log scale)", 52, {
      ...decades([...distinct, count]),
      axisLabel: { formatter: compact },
    }),
    series: {
      type: "line",
      color: INK,
      symbol: "circle",
      symbolSize: 8,
      data: strides.map(({ variant, distinctHashes }) => ({
        value: distinctHashes,
        tip: `${variant}\n${figureOf(distinctHashes)} of ${figureOf(count)} keys`,
      })),
    },
  };
}

function strideRates(sweep) {
  const line = (name, color, symbol, rateOf) => ({
    type: "line",
    name,
    color,
    symbol,
    symbolSize: 9,
    data: sweep.map((stride) => ({
      value: drawnRate(rateOf(stride)),
      ...rateMark(rateOf(stride), color, `${stride.variant}, ${name}`),
    })),
  });
  const series = [
    line("the paper's sets", GOOD, "circle", (stride) => stride.paperSets),
    line("even-odd (fair)", BAD, "triangle", (stride) => stride.evenOdd),
  ];
  const rates = series.flatMap((one) => one.data.map((mark) => mark.value));
  return {
    ...strideColumns(sweep),
    yAxis: axis("false-positive rate (log scale)", 52, decades([...rates, 1])),
    legend: { ...legend(series.map((one) => one.name)), itemWidth: 22 },
    series,
  };
}
