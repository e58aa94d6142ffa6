// The candidate in hand: the question and the buttons that answer it, above the evidence, which scrolls.
import { candidateMap, nearestRival } from './candidate-map.js';
import { commandButton } from './commands.js';
import { nothing } from './controls.js';
import { h } from './dom.js';
import { marked, shortened } from './excerpt.js';
import { guardInWords, label, list, percent, phrase, reason, signed } from './language.js';
import { keyOf } from './queue.js';
import { state } from './state.js';

const { queue, verdicts } = state;

export function cardView() {
  const { card, page, filter } = queue;
  if (!card) {
    const finished = filter.status === 'pending' && filter.subset === 'aliases' && !filter.text;
    return h('article', { class: 'empty' }, page && nothing(finished ? 'done' : 'empty'), undoButton());
  }
  return h('article', {},
    h('div', { class: 'head' }, question(card), actions(card), facts(card)),
    h('div', { key: keyOf(card), class: 'evidence' },
      h('div', { class: 'columns' }, card.sense && guardLine(card.sense), uses(card), reasons(card), queue.map && candidateMap(queue.map, card))));
}

const question = (card) => h('div', { class: 'question' },
  h('h2', {}, phrase(card.synonym ? 'synonymQuestion' : 'question', h('b', { class: 'alias' }, card.alias), h('b', { class: 'name' }, card.name))),
  undoButton());

const standing = ({ choice, status, origin, guard }) =>
  `${label(choice.decision ? `choice ${choice.decision}` : status)}${status === 'accepted' && guard ? label('guarded') : ''} · ${label(origin)}`;

const undoButton = () =>
  commandButton('undo', { class: 'plain' }, h('span', { class: 'undone' }, verdicts.undoable.at(-1)?.[0].alias));

const facts = (card) => h('div', { class: 'facts' },
  card.status !== 'pending' && h('span', { class: `badge ${card.status}` }, standing(card)),
  card.origin === 'mined' && !card.synonym && h('span', {}, phrase('likely', h('b', {}, percent(card.probability)))),
  h('span', { id: 'gain' },
    card.gain !== null && label(card.status === 'accepted' ? 'wins' : 'wouldWin', card.gain) + (card.guard && label('guarded')),
    commandButton('preview', { class: 'link' })),
  queue.map && nearestRival(queue.map),
  card.siblings.length > 0 && h('span', { class: 'accepted' }, phrase('siblings', h('i', {}, list(card.siblings)))),
  card.owners.length > 0 && h('span', { id: 'owners', class: 'rival' }, phrase('owners', h('i', {}, list(card.owners)))));

/**
 * The figure on a button is how the hits of a search for the name change when it is pressed. The buttons that every
 * card has come first, so that they stay under the pointer from one card to the next.
 */
function actions(card) {
  const now = card.status === 'accepted' ? card.gain : 0;
  const change = (gain) => card.gain !== null && gain !== null && gain !== now && h('small', {}, signed(gain - now));
  const { decision, guard } = card.choice;
  const verdict = (name, pressed, gain = null) =>
    commandButton(name, { class: `verdict ${name}`, 'aria-pressed': pressed, title: label(`${name} help`, card.alias, card.name) }, change(gain));
  return h('div', { class: 'actions' },
    verdict('accept', decision === 'accept' && guard === '', card.gainOfEveryUse),
    verdict('reject', decision === 'reject', 0),
    verdict('rival', decision === 'rival'),
    card.sense && verdict('sense', decision === 'accept' && guard !== '', card.sense.gain),
    verdict('one-way', decision === 'one-way'),
    commandButton('move'),
    commandButton('clear'));
}

const guardLine = (sense) => h('p', { id: 'guard', class: 'wide' }, phrase('guard', h('b', {}, guardInWords(sense.guard))));

/** A guard that the user wrote has no sentences. */
const uses = ({ sense, alias, examples, name, nameExamples }) => (sense?.kept.length
  ? [sentences('kept', label('kept'), sense.kept), sentences('dropped', label('droppedUses'), sense.dropped)]
  : [
    sentences('alias', label('sentences', alias), examplesOf(alias, examples)),
    sentences('name', label('sentences', name), examplesOf(name, nameExamples)),
  ]);

/** Undefined while they are being looked up. */
const examplesOf = (term, kept) => (kept.length || !state.about.searchable ? kept : queue.sentences.get(term));

const sentences = (kind, heading, texts) => h('section', { class: `panel sentences ${kind}` },
  h('h3', {}, heading),
  texts?.length
    ? h('ul', {}, texts.map((pieces) => h('li', {}, marked(shortened(pieces)))))
    : h('p', { class: 'quiet' }, label(texts ? 'noSentences' : 'lookingUp')));

function reasons({ hints, reasonsFor, reasonsAgainst }) {
  const hinted = (favourable) => hints
    .filter(({ kind }) => (kind === 'LIKE_ACCEPTED') === favourable)
    .map(({ kind, term }) => phrase(`hint ${kind}`, h('b', {}, term)));
  const sides = { for: [...hinted(true), ...reasonsFor.map(reason)], against: [...hinted(false), ...reasonsAgainst.map(reason)] };
  return Object.entries(sides).map(([side, lines]) => h('section', { class: `reasons ${side}` },
    lines.length > 0 && [h('h3', {}, label(side)), h('ul', {}, lines.map((line) => h('li', {}, line)))]));
}
