// Curves, shaded grids and bars. A formula's result is null, exact text such as `1/3`, or [position, name].
const PLOT = {width: 210, height: 128, top: 8, right: 12, bottom: 20}, LABEL_LETTER = 6.2;

const resultText = result => result == null ? 'none' : Array.isArray(result) ? result[1] : result;
const resultNumber = result => Array.isArray(result) ? result[0] : result.split('/').map(Number).reduce((a, b) => a / b);
const tickText = value => value.toLocaleString('en', {notation: Math.abs(value) >= 1e4 ? 'compact' : 'standard', maximumSignificantDigits: 6});
const extent = numbers => [Math.min(...numbers), Math.max(...numbers)];
const scale = ([low, high], from, to) => value => from + (to - from) * (high > low ? (value - low) / (high - low) : 0.5);

// About four round values that lie within a range.
function ticks(numbers) {
  const [low, high] = extent(numbers), rough = (high - low) / 4, power = 10 ** Math.floor(Math.log10(rough));
  if (!rough) return [low];
  const step = Math.max([1, 2, 5, 10].find(factor => factor * power >= rough * 0.75) * power, numbers.every(Number.isInteger) ? 1 : 0);
  const first = Math.ceil(low / step - 1e-9);
  return range(7).map(i => (first + i) * step).filter(value => value <= high + step * 1e-9);
}

// Lines that would lie on top of each other are drawn once, under all of their names.
function linesOf({x, by, results}) {
  const lines = new Map();
  (by?.values ?? ['']).forEach((name, i) => {
    const own = results.slice(i * x.values.length, (i + 1) * x.values.length), key = JSON.stringify(own);
    if (!lines.has(key)) lines.set(key, {names: [], results: own});
    lines.get(key).names.push(name);
  });
  return [...lines.values()];
}

function curveChart(chart) {
  const xs = chart.x.values.map(Number), known = chart.results.filter(result => result != null), lines = linesOf(chart);
  const isNamed = Array.isArray(known[0]), ys = known.map(resultNumber);
  const names = isNamed && [...new Map(known)].sort((a, b) => a[0] - b[0]);
  const yTicks = isNamed ? names.filter((_, i) => i % Math.ceil(names.length / 6) === 0).map(([y, name]) => [y, shortened(name, 12)])
    : ticks(ys).map(y => [y, tickText(y)]);
  const left = 10 + LABEL_LETTER * Math.max(...yTicks.map(([, text]) => text.length)), floor = PLOT.height - PLOT.bottom;
  const toX = scale(extent(xs), left + 4, PLOT.width - PLOT.right), toY = scale(extent(ys), floor - 4, PLOT.top);
  const xTicks = ticks(xs), widest = 5 + LABEL_LETTER * Math.max(...xTicks.map(x => tickText(x).length));
  const stride = xTicks.length > 1 ? Math.ceil(widest / (toX(xTicks[1]) - toX(xTicks[0]))) : 1;
  const pathOf = results => results.map((result, i) => result == null ? ''
    : `${results[i - 1] == null ? 'M' : isNamed ? `H${toX(xs[i])}L` : 'L'}${toX(xs[i])} ${toY(resultNumber(result))}h0`).join('');
  const dotsOf = results => results.map((result, i) => result != null && svg('circle', {cx: toX(xs[i]), cy: toY(resultNumber(result)), r: 2.5}));
  const cursor = svg('path', {class: 'cursor'}), readout = html('output');
  const point = event => {
    const at = event.clientX - event.currentTarget.getBoundingClientRect().left;
    const i = xs.reduce((best, x, j) => Math.abs(toX(x) - at) < Math.abs(toX(xs[best]) - at) ? j : best, 0);
    cursor.setAttribute('d', `M${toX(xs[i])} 0V${floor}`);
    readout.replaceChildren(`at ${chart.x.values[i]}:`, ...lines.map((line, n) => html('b', {class: `line${n}`}, ' ', resultText(line.results[i]))));
  };
  const leave = () => { cursor.removeAttribute('d'); readout.replaceChildren(); };
  return html('figure', {},
    html('figcaption', {}, html('span', {}, 'by ', html('code', {}, chart.x.name), chart.x.isZoomed && ', zoomed'), readout),
    svg('svg', {width: PLOT.width, height: PLOT.height, pointermove: point, pointerdown: point, mouseleave: leave},
      yTicks.map(([y, text]) => [svg('path', {class: 'rule', d: `M${left} ${toY(y)}H${PLOT.width - PLOT.right}`}),
        svg('text', {class: 'y', x: left - 5, y: toY(y) + 3.5}, text)]),
      xTicks.filter((_, i) => i % stride === 0).map(x => svg('text', {x: toX(x), y: PLOT.height - 5}, tickText(x))),
      cursor,
      lines.map((line, n) => svg('g', {class: `curve line${n}`}, svg('path', {d: pathOf(line.results)}), xs.length <= 21 && dotsOf(line.results)))),
    chart.by && html('div', {class: 'legend'}, `${chart.by.isCut ? 'a sample of ' : ''}${chart.by.name}:`,
      lines.map((line, n) => html('span', {class: `line${n}`}, line.names.join(', ')))));
}

function gridElement(rowHeads, columnHeads, cellFor) {
  const isUpright = columnHeads.length > 7;
  return html('div', {class: 'scroll bare'}, html('table', {class: 'grid'},
    html('thead', {}, html('tr', {}, html('td'),
      columnHeads.map(head => html('th', {scope: 'col', class: isUpright && 'upright'}, html('div', {}, head))))),
    html('tbody', {}, rowHeads.map((head, row) =>
      html('tr', {}, html('th', {scope: 'row'}, html('div', {}, head)), columnHeads.map((_, column) => cellFor(row, column)))))));
}

const shade = (colour, share) => `background: color-mix(in oklab, var(--${colour}) ${Math.round(share * 100)}%, var(--wash))`;

function gridChart({x, by, results}) {
  const toShare = scale(extent(results.filter(result => result != null).map(resultNumber)), 0, 0.7);
  const cellFor = (row, column) => {
    const result = results[column * x.values.length + row];
    return html('td', {style: result != null && shade('win', toShare(resultNumber(result)))}, resultText(result));
  };
  const axisName = axis => [axis.isCut && 'a sample of ', html('code', {}, axis.name)];
  return html('figure', {class: 'wide'}, html('figcaption', {}, html('span', {}, 'by ', axisName(x), by && [' (down) and ', axisName(by), ' (across)'])),
    gridElement(x.values, by?.values ?? [''], cellFor));
}

function formulaCard({row, weightOf, code, held, charts, isCut}) {
  const isStat = row && row[0] === pack.creatures?.stats;
  const stillHeld = held.filter(([name]) => !charts.length || charts.some(({x, by}) => x.name !== name && by?.name !== name));
  const heldText = stillHeld.map(pair => pair.join(' = ')).join(', ');
  return html('article', {class: 'card formula'},
    html('h3', {}, row ? linkTo(row) : `weight of ${weightOf}`, isStat && html('small', {}, ' on top of its base')),
    html('p', {}, codeElement(row ? cellAt(row, 'formula') : {code})),
    html('div', {class: 'charts'}, charts.map(chart => (chart.isGrid ? gridChart : curveChart)(chart))),
    heldText && note(charts.length ? 'Held at ' : 'Level along each input, from ', heldText, '.', isCut && ' It has more inputs than are drawn.'));
}

function formulasSection() {
  return [
    note('Each chart moves one input and holds the rest. Point at a curve for its exact value.',
      pack.formulasLeftOut > 0 && ` Left out for size: ${counted(pack.formulasLeftOut, 'more formula')}.`),
    html('div', {class: 'formulas'}, pack.formulas.map(formulaCard)),
  ];
}

function matchupsSection() {
  const {problem, kinds, fights, tactics, skipped} = pack.matchups;
  if (problem) return html('p', {class: 'card'}, `The fights need a C compiler, and were not played: ${problem}.`);
  const share = text => parseFloat(text.replace(/[~<>]/g, '')) / 100, all = finalStats.labels.length;
  const hint = 'Point at a square for the whole result.', readout = html('p', {class: 'note readout'}, hint);
  const fightOf = (row, column) => fights[row * kinds.length + column], leadIn = ({win, lose}) => share(win) - share(lose);
  const strengths = kinds.map((_, row) => kinds.reduce((sum, _, column) => sum + leadIn(fightOf(row, column)), 0));
  const ranking = range(kinds.length).sort((a, b) => strengths[b] - strengths[a]);
  const cellFor = (...ranks) => {
    const [row, column] = ranks.map(rank => ranking[rank]);
    const {win, lose, draw, turns} = fightOf(row, column), lead = leadIn({win, lose});
    const story = `${labelOf(kinds[row])} against ${labelOf(kinds[column])}: wins ${win}, loses ${lose}, draws ${draw}` +
      (turns ? `; ${turns} turns on average.` : '; the fight never ends.');
    return html('td', {
      style: shade(lead > 0 ? 'win' : 'lose', Math.abs(lead)), 'aria-label': story,
      pointerenter: () => { readout.textContent = story; }, mouseleave: () => { readout.textContent = hint; },
    }, win.replace('%', ''), share(draw) >= 0.01 && '*');
  };
  const heads = () => ranking.map(i => linkTo(kinds[i]));
  return [
    note('The chance, in percent, that the row beats the column, strongest first. A coin decides who starts, and each takes the first of these that is allowed: ',
      html('code', {}, shortened(tactics, 300)), '.',
      fights.some(fight => share(fight.draw) >= 0.01) && ' * is a draw at least 1% of the time.',
      fights.some(fight => fight.win.startsWith('~')) && ' ~ is simulated.',
      skipped && ` The game's own C is not run, so calls of ${skipped} did nothing.`,
      kinds.length < all && [` These are ${kinds.length} of the ${grouped(all)} kinds; `, html('code', {}, 'statc lab'), ' plays any others.']),
    html('div', {class: 'card'}, gridElement(heads(), heads(), cellFor), readout),
  ];
}

function romSection() {
  const {target, bytes, budget, creature, tables} = pack.rom, most = Math.max(1, ...tables.map(table => table.bytes));
  const bySize = parts => [...parts].sort((a, b) => b.bytes - a.bytes);
  const ofBudget = size => size.budget != null && html('span', {class: size.bytes > size.budget && 'over'},
    `, ${size.bytes > size.budget ? 'over' : 'within'} the budget of ${grouped(size.budget)}`);
  const bar = (name, size) => [html('span', {}, name), html('span', {class: 'bar'}, html('i', {style: `width: ${100 * size.bytes / most}%`})),
    html('span', {class: 'number'}, grouped(size.bytes), ofBudget(size))];
  return [
    note(`The data takes ${counted(bytes, 'byte')} on ${target}`, ofBudget({bytes, budget}), '. Code is not counted.',
      creature > 0 && ` A creature takes ${counted(creature, 'byte')} of RAM.`, ' Open a table for its columns.'),
    html('div', {class: 'card rom'}, bySize(tables).map(table => html('details', {},
      html('summary', {}, bar(pack.tables[table.table].name, table)), bySize(table.parts).map(part => html('div', {}, bar(part.name, part)))))),
  ];
}
