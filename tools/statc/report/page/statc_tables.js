// A table that sorts and searches all of its rows, and draws one page of them.
const MOST_ROWS_A_PAGE = 100, MOST_CELLS_A_PAGE = 5000;
const collator = new Intl.Collator('en', {numeric: true});
const COMPARISONS = {
  '<': order => order < 0, '<=': order => order <= 0, '>': order => order > 0, '>=': order => order >= 0,
  '=': order => order === 0, '==': order => order === 0, '!=': order => order !== 0,
};
const isNumeral = text => /^[-+]?\d+(\.\d+)?$/.test(text);

// Numbers of more digits than a double holds are told apart as whole numbers of one scale.
function compareNumbers(a, b) {
  if (+a !== +b || a === b) return a - b;
  const parts = [a, b].map(text => text.split('.')), places = Math.max(...parts.map(part => part[1]?.length ?? 0));
  const [x, y] = parts.map(([whole, rest = '']) => BigInt(whole + rest.padEnd(places, '0')));
  return Number(x - y);
}

const compareCells = (a, b) => isNumeral(a) && isNumeral(b) ? compareNumbers(a, b) : collator.compare(a, b);
const textsOf = column => column.texts ??= column.cells.map(cellText);

// Empty cells come last in either direction, and equal ones keep the order of the file.
function sortedRows(rows, column, direction) {
  const texts = textsOf(column), keys = column.order ?? texts;
  return [...rows].sort((a, b) => !texts[a] - !texts[b] || direction * compareCells(keys[a], keys[b]));
}

function termTest(table, term) {
  const [text, name, sign, value] = term;
  const column = name && table.columns.find(column => plainName(column.name) === plainName(name));
  if (!column) {
    table.words ??= table.labels.map((_, row) => table.columns.map(column =>
      textsOf(column)[row] + '\n' + (column.words?.(row) ?? '')).join('\n').toLowerCase());
    const words = text.split(/\s+/);
    return row => words.every(word => table.words[row].includes(word));
  }
  const texts = textsOf(column);
  return row => texts[row] ? COMPARISONS[sign](compareCells(texts[row].toLowerCase(), value)) : sign === '!=';
}

// Every term must hold: a word that is somewhere in the row, or a comparison such as `health>20`.
function matchingRows(table, query) {
  const terms = query.toLowerCase().matchAll(/([^\s<>=!]+)\s*([<>=!]=|[<>=])\s*(\S+)|\S+/g);
  const tests = [...terms].map(term => termTest(table, term));
  return range(table.labels.length).filter(row => tests.every(test => test(row)));
}

function dataCell(table, column, row) {
  const cell = column.cells[row];
  const content = column.isKey && !isLink(cell) ? linkTo([table.index, row]) : column.draw?.(row) ?? cellElement(cell);
  const isLong = textsOf(column)[row].length > 24;
  return html('td', {class: column.isNumber ? 'number' : isLong && 'long'}, html('div', {}, content));
}

// With `only`, the table shows those rows, and has no box to filter them.
function tableElement(table, {only, chosen, mostRows = MOST_ROWS_A_PAGE} = {}) {
  const pageSize = Math.max(1, Math.min(mostRows, Math.floor(MOST_CELLS_A_PAGE / table.columns.length)));
  let rows, page = Math.floor((chosen ?? 0) / pageSize), sort = {};
  const body = html('tbody'), status = html('span', {class: 'status', role: 'status'});
  const turner = (label, sign, step) =>
    html('button', {'aria-label': label, click: () => { page += step; draw(); }}, sign);
  const previous = turner('Previous page', '\u2039', -1), next = turner('Next page', '\u203a', 1);
  const search = !only && html('input', {
    type: 'search', placeholder: 'Filter rows', 'aria-label': `Filter ${table.name}`,
    title: 'Words, or comparisons such as health>20', input: () => select(0),
  });
  const tools = html('div', {class: 'tools'}, search, status, previous, next);
  const headers = table.columns.map(column => html('th', {class: column.isNumber && 'number', scope: 'col'},
    html('button', {title: column.hint, click: () => sortBy(column)}, column.name)));

  function draw() {
    const first = page * pageSize, shown = rows.slice(first, first + pageSize), isPaged = rows.length > pageSize;
    body.replaceChildren(...shown.map(row =>
      html('tr', {class: row === chosen && 'chosen'}, table.columns.map(column => dataCell(table, column, row)))));
    status.textContent = isPaged ? `${grouped(first + 1)}\u2013${grouped(first + shown.length)} of ${counted(rows.length, 'row')}`
      : rows.length < table.labels.length ? `${rows.length} of ${counted(table.labels.length, 'row')}` : counted(rows.length, 'row');
    previous.hidden = next.hidden = !isPaged;
    tools.hidden = Boolean(only) && !isPaged;
    previous.disabled = page === 0;
    next.disabled = first + pageSize >= rows.length;
  }

  function select(firstPage) {
    rows = only ?? matchingRows(table, search.value);
    if (sort.column) rows = sortedRows(rows, sort.column, sort.direction);
    page = firstPage;
    draw();
  }

  // Up, then down, then as in the file.
  function sortBy(column) {
    sort = sort.column !== column ? {column, direction: 1} : sort.direction > 0 ? {column, direction: -1} : {};
    headers.forEach((header, i) => {
      header.ariaSort = table.columns[i] !== sort.column ? null : sort.direction > 0 ? 'ascending' : 'descending';
    });
    select(0);
  }

  select(page);
  return html('div', {class: 'rows'}, tools,
    html('div', {class: 'scroll'}, html('table', {}, html('thead', {}, html('tr', {}, headers)), body)));
}

// Every row gets a link to its card, and its tooltip as one more column.
pack.tables.forEach((table, index) => {
  table.index = index;
  if (!table.columns.some(column => column.isKey && !isLink(column.cells[0]))) {
    const cells = range(table.labels.length).map(String);
    table.columns.unshift({name: '#', isNumber: true, cells, draw: row => linkTo([index, row], cells[row])});
  }
  if (table.tooltips) table.columns.push({name: '(tooltip)', cells: table.tooltips.map(text => text || null)});
});

function finalStatColumn(link, position) {
  const values = pack.creatures.rows.map(row => [row[position]].flat());
  const labels = cellAt(link, 'labels')?.entries ?? [], words = row => labels[values[row][0]]?.[0];
  const draw = row => {
    const [total, base] = values[row], text = words(row) ?? cellElement(total);
    const isDerived = base === '0' && cellAt(link, 'formula');
    return base == null || isDerived ? text : [html('small', {}, base, ' \u2192 '), html('b', {}, text)];
  };
  return {name: cellText(cellAt(link, 'short')) || labelOf(link), hint: nameOf(link), isNumber: true, cells: values.map(value => value[0]), words, draw};
}

const finalStats = pack.creatures && {
  name: 'creatures', index: pack.creatures.table, labels: pack.tables[pack.creatures.table].labels,
  columns: [
    ...pack.tables[pack.creatures.table].columns.filter(column =>
      column.isKey || (column.name === 'group' && new Set(column.cells).size > 1)),
    ...pack.creatures.columns.map(finalStatColumn),
  ],
};
