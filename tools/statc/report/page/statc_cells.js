// The pack, and its cells as text and as elements. A link is [table, row].
const pack = JSON.parse(document.getElementById('data').textContent);

// Children that are strings become text nodes: nothing here is ever parsed as HTML.
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === 'function') element.addEventListener(name, value);
    else if (value != null && value !== false) element.setAttribute(name, value);
  }
  for (const child of children.flat(Infinity)) if (child != null && child !== false) element.append(child);
  return element;
}

const html = (tag, attributes = {}, ...children) => fill(document.createElement(tag), attributes, children);
const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);

const note = (...text) => html('p', {class: 'note'}, text);
const grouped = number => number.toLocaleString('en');
const counted = (count, noun) => `${grouped(count)} ${noun}${count === 1 ? '' : 's'}`;
const joined = (parts, joint) => parts.map((part, i) => i ? [joint, part] : part);
const shortened = (text, most) => text.length > most ? [...text].slice(0, most - 1).join('') + '\u2026' : text;
const plainName = name => name.toLowerCase().replace(/[\s_-]/g, '');
const range = count => Array.from({length: count}, (_, i) => i);

const isLink = Array.isArray;
const labelOf = ([table, row]) => pack.tables[table].labels[row];
const columnOf = (table, name) => table.columns.find(column => column.name === name);
const cellAt = ([table, row], name) => columnOf(pack.tables[table], name)?.cells[row];
const nameOf = link => cellText(cellAt(link, 'name')) || labelOf(link);
const address = (...parts) => '#' + parts.map(encodeURIComponent).join('/');
const addressOf = link => address('table', pack.tables[link[0]].name, labelOf(link));

function linkTo(link, text = labelOf(link)) {
  const hints = [nameOf(link) === text ? labelOf(link) : nameOf(link), pack.tables[link[0]].tooltips?.[link[1]]];
  return html('a', {href: addressOf(link), title: hints.filter(Boolean).join('\n')}, text);
}

function cellText(cell) {
  if (cell == null || typeof cell === 'string') return cell ?? '';
  if (isLink(cell)) return labelOf(cell);
  return cell.code ?? cell.entries.map(entry => entry.map(cellText).join(':')).join(', ');
}

function linksIn(cell) {
  if (cell == null || typeof cell === 'string') return [];
  return isLink(cell) ? [cell] : cell.links ?? cell.entries.flat().filter(isLink);
}

// `links` are the rows that the code names. After a table's name and a dot, a word is that table's or a column.
function codeElement({code, links = []}) {
  const byName = new Map(links.map(link => [plainName(labelOf(link)), []]));
  for (const link of links) byName.get(plainName(labelOf(link))).push(link);
  const words = byName.has(plainName(code)) ? [code] : code.split(/([\p{L}\p{N}_]+|"[^"]*")/u);
  return html('code', {}, words.map((word, i) => {
    const table = words[i - 1] === '.' && pack.tables.find(table => plainName(table.name) === plainName(words[i - 2] ?? ''));
    const link = byName.get(plainName(word))?.find(link => !table || table.index === link[0]);
    return link ? linkTo(link, word) : word;
  }));
}

function cellElement(cell) {
  if (cell == null) return html('span', {class: 'none'}, '\u2013');
  if (typeof cell === 'string') return cell;
  if (isLink(cell)) return linkTo(cell);
  if (cell.entries) return joined(cell.entries.map(entry => joined(entry.map(cellElement), ':')), ', ');
  return codeElement(cell);
}
