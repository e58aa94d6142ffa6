// The forms that accept a pair which is on no card: new aliases of a name, or a card's alias under another name.
import { nameField, textField } from './controls.js';
import { askWithForm } from './dialogs.js';
import { h } from './dom.js';
import { label, list } from './language.js';
import { advance, showPair } from './queue.js';
import { state, update } from './state.js';
import { choiceOf, editOf, record } from './verdicts.js';
import { turnTo } from './views.js';

/** A comma between digits belongs to a number. */
const SEPARATOR = /[，、;；|]|,(?!\d{3}(?!\d))|(?<!\d),/;

const aliasesIn = (text) => [...new Set(text.split(SEPARATOR).map((alias) => alias.trim()).filter(Boolean))];

const accepting = (name, alias) => ({ name, alias, from: choiceOf(''), to: choiceOf('accept') });

const nameInput = (draft, autofocus) => h('label', {}, h('span', {}, label('name')),
  nameField({ id: 'pair-name', required: true, autofocus, value: draft.name }, (name) => update(draft, { name })));

export function addAliases() {
  const { card } = state.queue;
  const draft = { name: card?.name ?? '', aliases: '' };
  const several = () => aliasesIn(draft.aliases).length > 1;
  return askWithForm('pair', () => ({
    title: label('add'),
    body: [
      h('label', {}, h('span', {}, label('aliasesToAdd')),
        textField({ id: 'pair-alias', required: true, autofocus: true, value: draft.aliases }, (aliases) => update(draft, { aliases }))),
      several() && h('p', { id: 'several' }, label('several', aliasesIn(draft.aliases).length, list(aliasesIn(draft.aliases)))),
      nameInput(draft, false),
    ],
  }), () => record(
    (aliasesIn(draft.aliases).length ? aliasesIn(draft.aliases) : [draft.aliases]).map((alias) => accepting(draft.name, alias)),
    async () => {
      await showPair(card);
      await turnTo(state.view);
    }));
}

export function moveAlias() {
  const { card } = state.queue;
  const draft = { name: '' };
  return card && askWithForm('pair', () => ({ title: label('moveTitle', card.alias, card.name), body: nameInput(draft, true) }),
    () => record([editOf(card, choiceOf('reject')), accepting(draft.name, card.alias)], advance));
}
