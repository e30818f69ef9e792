// The overview, a table with the card of one row, and the results of a search. The address picks one.
const MOST_TOOLTIPS = 24, MOST_LISTED_USES = 40, ROWS_IN_A_SECTION = 25, ROWS_IN_A_GLIMPSE = 10;
const main = document.querySelector('main'), nav = document.querySelector('nav');
const tableLink = (table, ...more) => html('a', {href: address('table', table.name)}, html('span', {}, table.name), more);

function creaturesSection() {
  return [note('Stats and meters as each kind spawns, with its gear and effects. Where the rules move a stat, its base is shown before it.'),
    tableElement(finalStats, {mostRows: ROWS_IN_A_SECTION})];
}

const tablesWithTooltips = pack.tables.filter(table => table.tooltips?.some(Boolean));

function tooltipsSection() {
  return tablesWithTooltips.map(table => {
    const rows = range(table.labels.length).filter(row => table.tooltips[row]);
    return [html('h3', {}, table.name),
      html('div', {class: 'cards'}, rows.slice(0, MOST_TOOLTIPS).map(row =>
        html('div', {class: 'card'}, linkTo([table.index, row], nameOf([table.index, row])), html('p', {}, table.tooltips[row])))),
      rows.length > MOST_TOOLTIPS && note(`The other ${grouped(rows.length - MOST_TOOLTIPS)} are in the table `, tableLink(table), '.')];
  });
}

function tablesSection() {
  return html('div', {class: 'cards'}, pack.tables.map(table => html('div', {class: 'card'}, tableLink(table),
    note(`${counted(table.labels.length, 'row')} of `, shortened(table.columns.map(column => column.name).filter(name => name !== '#').join(', '), 70)))));
}

const sections = [
  {id: 'tables', title: 'Tables', draw: !finalStats && tablesSection},
  {id: 'creatures', title: 'Creatures', draw: finalStats && creaturesSection},
  {id: 'matchups', title: 'Matchups', draw: pack.matchups && matchupsSection},
  {id: 'graph', title: 'What feeds what', draw: pack.graph?.length && graphSection},
  {id: 'formulas', title: 'Formulas', draw: pack.formulas.length && formulasSection},
  {id: 'tooltips', title: 'Tooltips', draw: tablesWithTooltips.length && tooltipsSection},
  {id: 'rom', title: 'ROM', draw: romSection},
].filter(section => section.draw);

// Made once, so that it keeps its sorting, its filter and its place while the reader follows links.
let overview, leftAt;

function usesOf([wanted, wantedRow]) {
  const isWanted = ([table, row]) => table === wanted && row === wantedRow;
  return pack.tables.flatMap(table => table.columns.map(column => ({
    table, column, rows: range(table.labels.length).filter(row => linksIn(column.cells[row]).some(isWanted)),
  }))).filter(use => use.rows.length);
}

// A list of links would say nothing of rows that have no names, such as steps, or of very many.
function useElement({table, column, rows}) {
  const isList = rows.length <= MOST_LISTED_USES && table.columns.some(other => other.isKey && !other.isNumber);
  return [html('dt', {}, `${table.name}.${column.name}`), html('dd', {},
    isList ? joined(rows.map(row => linkTo([table.index, row])), ', ') : tableElement(table, {only: rows, mostRows: ROWS_IN_A_GLIMPSE}))];
}

function rowCard(table, row) {
  const link = [table.index, row], uses = usesOf(link);
  const fields = columns => html('dl', {class: 'fields'}, columns.filter(column => column.cells[row] != null).map(column =>
    html('div', {}, html('dt', {}, column.name), html('dd', {}, column.draw?.(row) ?? cellElement(column.cells[row])))));
  return html('article', {class: 'card chosen-row'}, html('h2', {}, isNumeral(nameOf(link)) && 'Row ', nameOf(link)), fields(table.columns),
    table.index === finalStats?.index && [html('h3', {}, 'As it spawns'), fields(finalStats.columns.filter(column => column.isNumber))],
    uses.length > 0 && [html('h3', {}, 'Named in'), html('dl', {class: 'uses'}, uses.map(useElement))]);
}

function tableView(table, label) {
  const row = table.labels.indexOf(label);
  return [html('h1', {}, table.name, table.groups.length > 0 && html('small', {}, ' ', table.groups.join(', '))),
    row >= 0 && rowCard(table, row), tableElement(table, {chosen: row >= 0 ? row : undefined})];
}

function searchView(query) {
  const found = pack.tables.map(table => [table, matchingRows(table, query)]).filter(([, rows]) => rows.length);
  return [html('h1', {}, 'Search'), !found.length && note('No row has all of that.'), found.map(([table, only]) =>
    html('section', {}, html('h2', {}, tableLink(table)), tableElement(table, {only, mostRows: ROWS_IN_A_GLIMPSE})))];
}

// An address that was typed by hand may not decode.
function place() {
  try {
    return location.hash.slice(1).split('/').map(decodeURIComponent);
  } catch {
    return [];
  }
}

function show(event) {
  if (overview?.isConnected) leftAt = {url: event?.oldURL, y: scrollY};
  const [view, name, label] = place(), table = view === 'table' && pack.tables.find(table => table.name === name);
  const isSearch = view === 'search' && name, current = table ? address(view, name) : address(view);
  const isReturn = overview && !overview.isConnected && leftAt.url === location.href;
  if (event?.type !== 'input') search.value = isSearch ? name : '';
  main.replaceChildren(table || isSearch ? html('div', {}, table ? tableView(table, label) : searchView(name))
    : overview ??= html('div', {}, sections.map(({id, title, draw}) => html('section', {id}, html('h2', {}, title), draw()))));
  for (const link of nav.querySelectorAll('a')) link.ariaCurrent = link.getAttribute('href') === current ? 'page' : null;
  const section = sections.some(({id}) => id === view) && document.getElementById(view);
  if (isReturn) scrollTo(0, leftAt.y);
  else if (section) section.scrollIntoView();
  else scrollTo(0, 0);
}

// One search is one step of the browser's history, however many keys it takes.
function searchEverything(event) {
  history[place()[0] === 'search' ? 'replaceState' : 'pushState'](null, '', address('search', search.value));
  show(event);
}

const search = html('input', {type: 'search', placeholder: 'Search all tables', 'aria-label': 'Search all tables', input: searchEverything});

document.title = `${pack.name} \u2013 statc report`;
nav.append(html('a', {class: 'title', href: '#top'}, pack.name), search,
  html('div', {class: 'links'}, sections.map(({id, title}) => html('a', {href: address(id)}, title))),
  html('div', {class: 'links'}, pack.tables.map(table => tableLink(table, html('small', {}, grouped(table.labels.length))))));
addEventListener('hashchange', show);
show();
