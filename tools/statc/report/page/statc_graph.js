// Which stat feeds which: each connected group of them is laid out in columns, from left to right.
const NODE_HEIGHT = 26, ROW_HEIGHT = 36, COLUMN_GAP = 52, LETTER_WIDTH = 7.3, LONGEST_ROUTED_EDGE = 8, MOST_EDGES = 3000;

// The pack lists each reader after all that it reads. A base is read before its stat, so it is a node apart.
function graphNodes() {
  const nodes = new Map();
  const nodeFor = (link, isBase) => {
    const key = `${link} ${isBase}`, label = shortened(isBase ? `base(${labelOf(link)})` : labelOf(link), 28);
    if (!nodes.has(key)) nodes.set(key, {link, label, reads: [], readers: [], column: 0});
    return nodes.get(key);
  };
  for (const {row, reads, bases} of pack.graph) {
    const inputs = [...reads.map(link => nodeFor(link, false)), ...bases.map(link => nodeFor(link, true))];
    const reader = nodeFor(row, false);
    for (const input of inputs) {
      reader.reads.push(input);
      input.readers.push(reader);
      reader.column = Math.max(reader.column, input.column + 1);
    }
  }
  const all = [...nodes.values()];
  for (const node of [...all].reverse())
    if (node.readers.length) node.column = Math.min(...node.readers.map(reader => reader.column)) - 1;
  return all;
}

function reachable(start, ...ways) {
  const found = new Set([start]);
  for (const node of found) for (const way of ways) node[way].forEach(other => found.add(other));
  return found;
}

// An edge that passes a column takes a place in it, so that it runs through no node.
function routeEdges(nodes) {
  const places = [...nodes], edges = [];
  for (const node of nodes) Object.assign(node, {before: [], after: []});
  for (const to of nodes) for (const from of to.reads) {
    const passed = to.column - from.column > LONGEST_ROUTED_EDGE ? 0 : to.column - from.column - 1;
    const stops = range(passed).map(i => ({column: from.column + i + 1, before: [], after: []}));
    const route = [from, ...stops, to];
    route.slice(1).forEach((stop, i) => { stop.before.push(route[i]); route[i].after.push(stop); });
    places.push(...stops);
    edges.push(route);
  }
  return {places, edges};
}

// A few sweeps, each of which moves a place towards the mean of its neighbours, undo most crossings.
function layOut(places) {
  const columns = [];
  for (const place of places) (columns[place.column] ??= []).push(place);
  const height = Math.max(...columns.map(column => column.length)) * ROW_HEIGHT;
  const stack = column => column.forEach((place, i) => { place.y = height / 2 + (i + 0.5 - column.length / 2) * ROW_HEIGHT; });
  columns.forEach(stack);
  for (const side of ['before', 'after', 'before', 'after', 'before'])
    for (const column of side === 'before' ? columns : [...columns].reverse()) {
      for (const place of column)
        place.pull = place[side].length ? place[side].reduce((sum, other) => sum + other.y, 0) / place[side].length : place.y;
      stack(column.sort((a, b) => a.pull - b.pull));
    }
  let x = 1;
  for (const column of columns) {
    const width = column.reduce((most, place) => Math.max(most, place.label?.length ?? 0), 0) * LETTER_WIDTH + 20;
    for (const place of column) Object.assign(place, {x, width});
    x += width + COLUMN_GAP;
  }
  return {width: x - COLUMN_GAP + 1, height};
}

function edgePath(route) {
  const last = route.at(-1);
  const curves = route.slice(1).map((to, i) => {
    const from = route[i], middle = (from.x + from.width + to.x) / 2;
    return `${i ? 'L' : 'M'}${from.x + from.width} ${from.y}C${middle} ${from.y} ${middle - 4} ${to.y} ${to.x - 7} ${to.y}`;
  });
  return curves.join('') + `L${last.x - 1} ${last.y}m-5 -3.5l5 3.5l-5 3.5`;
}

function groupPicture(nodes) {
  const edgeCount = nodes.reduce((sum, node) => sum + node.reads.length, 0);
  if (edgeCount > MOST_EDGES)
    return note('The group of ', linkTo(nodes[0].link), ` has ${grouped(edgeCount)} arrows, too many to draw. Each row's card says where it is named.`);
  const {places, edges} = routeEdges(nodes), {width, height} = layOut(places);
  const paths = edges.map(route => svg('path', {class: 'edge', d: edgePath(route)}));
  const light = node => {
    const sides = node ? [reachable(node, 'reads'), reachable(node, 'readers')] : [new Set(nodes)];
    const isDim = (...ends) => !sides.some(side => ends.every(end => side.has(end)));
    nodes.forEach((other, i) => boxes[i].classList.toggle('dim', isDim(other)));
    edges.forEach((route, i) => paths[i].classList.toggle('dim', isDim(route[0], route.at(-1))));
  };
  const boxes = nodes.map(node => {
    const table = pack.tables[node.link[0]], isStat = table.index === pack.creatures.stats;
    return svg('a', {
      class: !isStat ? 'node other' : node.reads.length ? 'node derived' : 'node', href: addressOf(node.link),
      mouseenter: () => light(node), focus: () => light(node), mouseleave: () => light(), blur: () => light(),
    },
    svg('title', {}, [`${table.name}: ${nameOf(node.link)}`, cellText(cellAt(node.link, 'formula'))].join('\n').trim()),
    svg('rect', {x: node.x, y: node.y - NODE_HEIGHT / 2, width: node.width, height: NODE_HEIGHT, rx: isStat ? 5 : 13}),
    svg('text', {x: node.x + node.width / 2, y: node.y + 4}, node.label));
  });
  return html('div', {class: 'scroll bare'}, svg('svg', {width, height}, paths, boxes));
}

function graphSection() {
  const groups = [], seen = new Set();
  for (const node of graphNodes()) {
    if (seen.has(node)) continue;
    groups.push([...reachable(node, 'reads', 'readers')]);
    groups.at(-1).forEach(member => seen.add(member));
  }
  const alone = groups.filter(group => group.length === 1).map(([node]) => linkTo(node.link));
  const linked = groups.filter(group => group.length > 1).sort((a, b) => b.length - a.length);
  return [
    note(linked.length ? 'An arrow runs from what is read to what reads it. Meters, slots and effects are round. Point at one to follow it.'
      : 'No stat reads another.'),
    linked.length > 0 && html('div', {class: 'card graph'}, linked.map(groupPicture)),
    linked.length > 0 && alone.length > 0 && note('On their own: ', joined(alone, ', '), '.'),
  ];
}
