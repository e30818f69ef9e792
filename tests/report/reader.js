// Clicks and types in a report, and replaces the document with what went wrong. It calls none of the page's code.
{
  const scenario = document.currentScript.dataset.scenario, failures = [];
  const all = selector => [...document.querySelectorAll(selector)];
  const texts = selector => all(selector).map(element => element.textContent);
  const named = (selector, text) => all(selector).find(element => element.textContent === text);
  const column = position => texts(`.rows td:nth-child(${position})`);
  const sortBy = name => named('.rows th button', name).click();

  function expect(actual, wanted) {
    if (JSON.stringify(actual) !== JSON.stringify(wanted))
      failures.push(`${location.hash}: ${JSON.stringify(actual)} is not ${JSON.stringify(wanted)}`);
  }

  function type(selector, text) {
    const box = document.querySelector(selector);
    box.value = text;
    box.dispatchEvent(new Event('input'));
  }

  async function after(action) {
    const changed = new Promise(resolve => addEventListener('hashchange', resolve, {once: true}));
    action();
    await changed;
  }

  const follow = (selector, text) => after(() => named(selector, text).click());
  const open = table => follow('nav a span', table);

  // Each view fits the narrow window and has no broken value, and each link in it leads to its row.
  async function tour() {
    const addresses = new Set([location.hash, ...all('nav a').map(link => link.hash)]);
    for (const address of addresses) {
      if (address !== location.hash) await after(() => { location.hash = address; });
      expect(/undefined|NaN|Infinity|\[object|null/.exec(document.querySelector('main').innerHTML), null);
      expect(document.documentElement.scrollWidth <= innerWidth, true);
      expect(all('tr.chosen').length, address.split('/').length === 3 ? 1 : 0);
      for (const link of all('main a')) addresses.add(link.getAttribute('href'));
    }
    expect(addresses.size > 8, true);
  }

  async function cave() {
    expect(texts('main h2'), ['Creatures', 'Matchups', 'What feeds what', 'Formulas', 'Tooltips', 'ROM']);
    sortBy('maxHp');
    expect(column(3), ['9', '20', '26', '36', '48 \u2192 52', '120']);
    sortBy('maxHp');
    expect(column(1).slice(0, 3), ['golem', 'knight', 'wolf_leader']);
    type('main input', 'WOLF');
    expect(column(1), ['wolf_leader', 'wolf']);
    type('main input', 'dodge >= 12 max_hp<30');
    expect(column(1), ['cultist', 'wolf', 'rat']);
    sortBy('maxHp');
    expect(column(1), ['rat', 'wolf', 'cultist']);

    // The knight and the wolf leader each fall to two blows, so the coin decides.
    const rows = all('#matchups tbody tr'), leader = [...rows[1].children];
    expect(rows.map(row => row.firstChild.textContent), ['golem', 'wolf_leader', 'knight', 'rat', 'wolf', 'cultist']);
    expect(leader.map(cell => cell.textContent), ['wolf_leader', '0', '50', '50', '100', '100', '100']);
    expect(new Set([1, 2, 4].map(i => getComputedStyle(leader[i]).backgroundColor)).size, 3);
    leader[3].dispatchEvent(new Event('pointerenter'));
    expect(texts('.readout'), ['wolf_leader against knight: wins 50%, loses 50%, draws 0%; 3 turns on average.']);
    expect(all('.edge').length, 6);
    named('.node text', 'dodge').parentNode.dispatchEvent(new Event('mouseenter'));
    expect(texts('.node:not(.dim) text').sort(), ['agility', 'dodge', 'evasion']);
    const curve = all('figure svg')[0];
    curve.dispatchEvent(new PointerEvent('pointermove', {clientX: curve.getBoundingClientRect().right}));
    expect(texts('output')[0], 'at 99: 198');

    await open('items');
    await follow('.rows a', 'evasion');
    expect(texts('.chosen-row h2'), ['evasion']);
    expect(texts('.uses dd'), ['chain', 'dodge']);
    await after(() => history.back());
    expect(texts('h1'), ['items']);

    await open('effects');
    await follow('.rows a', 'rage');
    expect(texts('.uses td'), ['1', 'enrage', 'use', 'apply self rage']);

    type('nav input', 'bleed');
    expect(texts('main h2'), ['effects', 'steps', 'kinds']);
    type('nav input', 'bleed golem');
    expect(column(1), ['golem']);
    await after(() => { location.hash = 'top'; });
    await tour();
  }

  async function awkward() {
    await open('notes');
    expect(column(2), [
      `<\/script><script\>document.title='run'<\/script>`, `<img src=x onerror="document.title='run'"><\!--<script\>`,
      '{{data}} \\u003c &amp; "\u00e9" \u2028 \u7adc', '\u2013',
    ]);
    sortBy('big');
    expect(column(4), ['-9007199254740993', '9007199254740992', '9007199254740993', '\u2013']);
    sortBy('big');
    expect(column(1), ['a', '__proto__', 'x/y%z#', '<b>']);
    sortBy('hurt');
    expect(column(5), ['2d4', '1d20', '3d2+9', '\u2013']);
    type('main input', '<img src=x');
    expect(column(1), ['__proto__']);
    await follow('.rows a', 'x/y%z#');
    expect(texts('tr.chosen td:first-child'), ['x/y%z#']);
    await after(() => { location.hash = 'table/%'; });
    expect(texts('main h2'), ['Tables', 'Formulas', 'ROM']);
    await tour();
    expect([document.title, all('img, main b').length], ['pack \u2013 statc report', 0]);
  }

  async function crowd() {
    expect(texts('#matchups p')[0].startsWith('The fights need a C compiler'), true);
    await open('kinds');
    expect([texts('.status')[0], column(1).length], ['1\u2013100 of 10,001 rows', 100]);
    expect(all('*').length < 2000, true);
    sortBy('max_hp');
    sortBy('max_hp');
    expect(column(1).slice(0, 3), ['hero', 'e72', 'e173']);
    all('.tools button')[1].click();
    expect([texts('.status')[0], column(3)[0]], ['101\u2013200 of 10,001 rows', '100']);
    type('main input', 'number 9876');
    await follow('.rows a', 'e9876');
    expect([texts('.status')[0], texts('tr.chosen td:first-child')], ['9,801\u20139,900 of 10,001 rows', ['e9876']]);
  }

  addEventListener('error', event => failures.push(event.message));
  addEventListener('securitypolicyviolation', event => failures.push(`asked for ${event.blockedURI}`));
  addEventListener('load', async () => {
    await {tour, cave, awkward, crowd}[scenario]().catch(error => failures.push(error.stack));
    document.documentElement.textContent = failures.join('\n') || `${scenario} passed`;
  });
}
