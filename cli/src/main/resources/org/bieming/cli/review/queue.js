// The list of candidates, its filters, and which card is in hand.
import { get, latestOnly } from './api.js';
import { filterField, keyCap, segments, select, showMore } from './controls.js';
import { h } from './dom.js';
import { label, number, percent, signed } from './language.js';
import { state, update } from './state.js';

const PAGE = 50;
const STATUSES = ['pending', 'accepted', 'rejected', ''];
const SUBSETS = ['aliases', 'fresh', 'guarded', 'synonyms', 'verdicts'];

const { queue } = state;
const fetchPage = latestOnly('queue');
const fetchMap = latestOnly('map');

export const keyOf = (pair) => pair && `${pair.name}\t${pair.alias}`;

const indexInHand = () => queue.page.cards.findIndex((card) => keyOf(card) === keyOf(queue.card));

/** What the next page to arrive is for: the pair to ask for, and how to choose the card. A refresh leaves it standing. */
let purpose = null;
let awaitingCount = false;
let revealed = null;

async function load(given) {
  purpose = given ?? purpose;
  const { name = '', alias = '' } = purpose?.wanted ?? queue.card ?? {};
  const page = await fetchPage({ ...queue.filter, limit: queue.limit, name, alias });
  if (!page) return;
  update(queue, { page });
  take((purpose?.choose ?? cardAsSeen)(page));
  purpose = null;
  if (page.counting) refreshWhenCounted();
}

/** The card stays as it was if its verdict has changed elsewhere, so that judging it shows the conflict. */
function cardAsSeen({ wanted, cards }) {
  if (!queue.card) return cards[0];
  return wanted && JSON.stringify(wanted.choice) === JSON.stringify(queue.card.choice) ? wanted : queue.card;
}

async function refreshWhenCounted() {
  if (awaitingCount) return;
  awaitingCount = true;
  await get('counted').finally(() => (awaitingCount = false));
  await refreshQueue();
}

/** Follows the folder without taking the card out of the reviewer's hand. */
export const refreshQueue = () => load(null);

/** Takes this pair in hand as it now stands, wherever the filter puts it. */
export const showPair = (wanted) => load({ wanted, choose: (page) => page.wanted ?? page.cards[0] });

/** A verdict changes the order, so the next card is the best one that has not been passed over. */
export function advance() {
  const passed = new Set([...queue.page.cards.slice(0, indexInHand() + 1), queue.card].map(keyOf));
  update(queue, { limit: Math.max(queue.limit, passed.size + PAGE / 2) });
  return load({ choose: ({ cards }) => cards.find((card) => !passed.has(keyOf(card))) ?? cards.at(-1) });
}

export function filterQueue(changes = {}) {
  update(queue, { filter: { ...queue.filter, ...changes }, limit: PAGE });
  return load({ choose: ({ cards }) => cards[0] });
}

export async function step(by) {
  if (!queue.page) return;
  if (indexInHand() + by >= queue.page.cards.length && queue.page.cards.length < queue.page.total) await more();
  const card = queue.page.cards[Math.max(0, indexInHand() + by)];
  if (card) pick(card);
}

/** The reviewer's own choice outranks whatever a page that is still on its way was asked for. */
function pick(card) {
  purpose = null;
  take(card);
}

function more() {
  update(queue, { limit: queue.limit + PAGE });
  return refreshQueue();
}

function take(card = null) {
  update(queue, { card, map: keyOf(card) === keyOf(queue.card) ? queue.map : null });
  if (!card) return;
  if (!card.synonym) lookUpMap(card);
  if (!card.examples.length) lookUpSentences(card.alias);
  if (!card.nameExamples.length) lookUpSentences(card.name);
}

async function lookUpMap({ name, alias }) {
  const map = await fetchMap({ name, alias });
  if (map && keyOf({ name, alias }) === keyOf(queue.card)) update(queue, { map });
}

async function lookUpSentences(term) {
  if (!state.about.searchable || queue.sentences.has(term)) return;
  const texts = await get('sentences', { term });
  update(queue, { sentences: queue.sentences.set(term, texts) });
}

export function queueView() {
  const { filter, page } = queue;
  const countOf = (status) =>
    Object.entries(page.statuses).reduce((sum, [key, count]) => sum + (key === status || !status ? count : 0), 0);
  const statuses = STATUSES.map((value) => ({ value, text: label(value || 'all'), figure: page && number(countOf(value)) }));
  return h('aside', {},
    h('div', { class: 'filters' },
      filterField('filter', filter.text, (text) => update(filter, { text }), () => filterQueue()),
      select('subset', Object.fromEntries(SUBSETS.map((subset) => [subset, label(`subset ${subset}`)])), filter.subset,
        (subset) => filterQueue({ subset, status: ['aliases', 'fresh'].includes(subset) ? 'pending' : '' })),
      segments('statuses', statuses, filter.status, (status) => filterQueue({ status }))),
    h('div', { id: 'queue', role: 'listbox' }, page && [page.cards.map(row), showMore(page.cards.length, page.total, more)]),
    h('footer', {},
      h('span', {}, keyCap('j'), keyCap('k'), label('stepKeys')),
      h('span', {}, page?.counting ? label('counting') : [keyCap('/'), label('filterKey')])));
}

function row(card) {
  const selected = keyOf(card) === keyOf(queue.card);
  return h('div', {
    key: keyOf(card), role: 'option', 'aria-selected': selected, class: card.status,
    onclick: () => pick(card), ondrawn: selected ? reveal(card) : null,
  },
  h('span', { class: 'terms' }, h('b', {}, card.alias), h('span', {}, card.name), card.fresh && h('em', {}, label('fresh'))),
  h('span', { class: 'gain', title: label('gainHelp') }, card.gain !== null && card.status !== 'rejected' && signed(card.gain)),
  standing(card));
}

/** A synonym's score is no probability. */
function standing({ choice: { decision }, synonym, status, probability }) {
  if (decision) return h('span', { class: `verdict ${decision}` }, label(`short ${decision}`));
  if (synonym) return h('span', { class: 'verdict' }, label(status));
  return h('span', { class: 'meter', style: { '--share': percent(probability) } }, percent(probability));
}

/** Only a new card moves the list, so that it keeps its place through "Show more" and a refresh. */
const reveal = (card) => (element) => {
  if (revealed !== keyOf(card)) element.scrollIntoView({ block: 'nearest' });
  revealed = keyOf(card);
};
