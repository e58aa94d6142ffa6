// One product: its reviews by month and by alias, and its listings, whose brand and model can be corrected.
import { button } from './controls.js';
import { h } from './dom.js';
import { label, number, percent, signed } from './language.js';
import { correctListings, withdrawCorrection } from './listing-form.js';
import { filterQueue } from './queue.js';
import { state, update } from './state.js';
import { searchFor } from './trial-search.js';

/** Earlier months are left off the chart. */
const MOST_MONTHS = 36;

export function productDetailView() {
  const { detail } = state.products;
  if (!detail) return h('article', {});
  const { row, reading: { brand, model }, months, aliases, listings } = detail;
  const named = row.kind !== 'UNREAD';
  return h('article', { key: row.name, id: 'product', class: row.kind.toLowerCase() },
    h('h2', {}, row.name),
    h('p', { class: 'quiet' }, [brand && label('brandIs', brand), model && label('modelIs', model)].filter(Boolean).join(' · ').replaceAll('|', ' / ')),
    named ? [figures(row), links(row)] : h('p', { class: 'quiet' }, label('noModelHelp')),
    named && months.length > 0 && monthChart(months),
    aliases.length > 0 && h('section', { id: 'won-by', class: 'panel' }, h('h3', {}, label('wonBy')),
      aliases.map(({ alias, reviews }) => h('span', { class: 'accepted' }, alias, h('b', {}, signed(reviews))))),
    listings.length > 0 && listingsView(detail));
}

function figures({ reviews: { byName, withAliases }, toWin, likely }) {
  const figure = (id, tone, value, text) => h('div', { id, class: tone }, h('b', {}, value), h('span', {}, text));
  return h('div', { class: 'figures' },
    state.about.searchable && [
      figure('by-name', 'name', number(byName), label('byName')),
      figure('by-alias', 'accepted', signed(withAliases - byName), label('byAlias')),
    ],
    toWin !== null && figure('to-win', 'alias', signed(toWin), label('toWinFrom', likely)));
}

const links = ({ name }) => h('div', { class: 'actions' },
  button('reviewIt', () => {
    update(state, { view: 'queue' });
    filterQueue({ text: name, subset: 'aliases', status: 'pending' });
  }),
  state.about.searchable && button('searchIt', () => searchFor(name)));

/** Every month has a column, also one without reviews, so that the axis is time. */
function monthChart(months) {
  const serial = (month) => 12 * Number(month.slice(0, -3)) + Number(month.slice(-2)) - 1;
  const last = serial(months.at(-1).month);
  const shown = months.filter(({ month }) => serial(month) > last - MOST_MONTHS);
  const first = serial(shown[0].month);
  const most = Math.max(1, ...shown.map(({ reviews }) => reviews.withAliases));
  const part = (tone, reviews) => reviews > 0 && h('i', { class: tone, style: { height: percent(reviews / most) } });
  return h('section', { id: 'months', class: 'panel' },
    h('h3', {}, h('span', {}, label('months', most)),
      h('span', { class: 'legend' }, h('span', { class: 'dot name' }, label('byName')), h('span', { class: 'dot accepted' }, label('byAlias')))),
    h('div', { class: 'chart', style: { '--months': last - first + 1 } }, shown.map(({ month, reviews: { byName, withAliases } }) =>
      h('div', { title: `${month}: ${label('split', byName, withAliases - byName)}`, style: { 'grid-column': serial(month) - first + 1 } },
        part('accepted', withAliases - byName), part('name', byName)))),
    h('p', { class: 'quiet small' }, h('span', {}, shown[0].month), last > first && h('span', {}, shown.at(-1).month)));
}

const listingsView = ({ row, reading, listings }) => h('section', { id: 'listings', class: 'panel' },
  h('h3', {}, h('span', {}, label('listings', listings.length)),
    listings.length > 1 && row.kind !== 'BRAND' && button('correctAll', () => correctListings(listings, reading), { class: 'link' })),
  h('ul', {}, listings.map((listing) => h('li', { key: listing.id },
    h('p', {}, listing.title),
    h('footer', {},
      listing.id !== listing.title && h('span', {}, listing.id),
      row.kind === 'BRAND' && h('span', {}, listing.reading.model || label('noModel')),
      listing.correction && correction(listing),
      h('button', { class: 'link correct', onclick: () => correctListings([listing], listing.correction ?? listing.reading) }, label('correct')))))));

function correction(listing) {
  const { brand, model } = listing.correction;
  return [
    h('em', {}, listing.followed ? label('corrected') : label('becomes', `${brand.split('|')[0]} ${model.split('|')[0]}`.trim() || label('noModel'))),
    h('button', { class: 'link withdraw', onclick: () => withdrawCorrection(listing) }, label('withdraw')),
  ];
}
