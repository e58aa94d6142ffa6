// The catalogue by brand, with the reviews that each product's name and aliases find.
import { latestOnly } from './api.js';
import { filterField, nothing, select, showMore } from './controls.js';
import { h } from './dom.js';
import { label, number, percent, signed } from './language.js';
import { state, toggled, update } from './state.js';

const PAGE = 50;
const ORDERS = ['to_win', 'reviews', 'won'];

/** A brand shows this many models until it is opened. */
const FEW = 5;

const { products } = state;
const fetchList = latestOnly('products');
const fetchDetail = latestOnly('product');

export async function refreshProducts(changes = {}) {
  update(products, changes);
  const { text, order, limit } = products;
  const list = await fetchList({ text, order, limit });
  if (!list) return;
  update(products, { list });
  const names = list.groups.flatMap(({ head, models }) => [head, ...models]).map((row) => row.name);
  await choose(names.includes(products.chosen) ? products.chosen : (names[0] ?? null));
}

async function choose(chosen) {
  update(products, { chosen });
  const detail = chosen && (await fetchDetail({ name: chosen }));
  if (chosen === products.chosen && (detail || !chosen)) update(products, { detail });
}

export function productListView() {
  const { text, order, list } = products;
  return h('section', { id: 'catalogue', class: !state.about.searchable && 'uncounted' },
    h('div', { class: 'filters' },
      filterField('product-filter', text, (value) => update(products, { text: value }), () => refreshProducts({ limit: PAGE })),
      select('order', Object.fromEntries(ORDERS.map((key) => [key, label(`order ${key}`)])), order, (key) => refreshProducts({ order: key }))),
    list?.awaitingBuild > 0 && h('p', { id: 'awaiting' }, label('awaitingBuild', list.awaitingBuild)),
    h('div', { id: 'product-list', role: 'listbox' }, list ? [heading(), groups(list)] : nothing('counting')));
}

const heading = () => h('div', { class: 'row heading' },
  h('span', {}, label('product')),
  h('span', { class: 'bar' }),
  h('span', { class: 'found dot name' }, label('byName')),
  h('span', { class: 'found dot accepted' }, label('byAlias')),
  h('span', { title: label('toWinHelp') }, label('toWin')));

function groups({ groups: listed, total }) {
  if (!total) return nothing('empty');
  const most = Math.max(1, ...listed.flatMap(({ head, models }) => [head, ...models]).map((each) => each.reviews.withAliases));
  return [
    listed.map(({ head, models }) => {
      const opened = products.opened.has(head.name) || models.length <= FEW + 1;
      return h('div', { key: head.name, class: 'group' },
        row(head, most),
        (opened ? models : models.slice(0, FEW)).map((model) => row(model, most, head.name)),
        !opened && h('button', { class: 'link', onclick: () => update(products, { opened: toggled(products.opened, head.name) }) },
          label('moreModels', models.length - FEW)));
    }),
    showMore(listed.length, total, () => refreshProducts({ limit: products.limit + PAGE })),
  ];
}

function row({ name, kind, reviews: { byName, withAliases }, toWin, corrected }, most, brand = '') {
  const part = (tone, reviews) => reviews > 0 && h('i', { class: tone, style: { width: percent(reviews / most) } });
  return h('div', { key: name, role: 'option', class: `row ${kind.toLowerCase()}`, 'aria-selected': name === products.chosen, onclick: () => choose(name) },
    h('span', { class: 'product', title: name }, kind === 'UNREAD' && h('em', {}, label('noModel')), corrected && h('em', {}, label('corrected')),
      brand && name.startsWith(`${brand} `) ? name.slice(brand.length + 1) : name),
    h('span', { class: 'bar', title: label('split', byName, withAliases - byName) }, part('name', byName), part('accepted', withAliases - byName)),
    h('span', { class: 'found' }, number(byName)),
    h('span', { class: 'found won' }, withAliases > byName && signed(withAliases - byName)),
    h('span', { class: 'to-win' }, toWin > 0 && signed(toWin)));
}
