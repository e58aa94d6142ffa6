// Saves and undoes verdicts, asking first wherever one would replace something that the reviewer has not seen.
import { post } from './api.js';
import { button } from './controls.js';
import { ask } from './dialogs.js';
import { h } from './dom.js';
import { guardInWords, label, list, phrase } from './language.js';
import { notify, report } from './notices.js';
import { advance, keyOf, showPair } from './queue.js';
import { state, update } from './state.js';

const { queue, verdicts } = state;

export const choiceOf = (decision, guard = '') => ({ decision, guard });

export const choiceInWords = ({ decision, guard }) =>
  label(`choice ${decision}`) + (guard && label('inBrackets', guardInWords(guard)));

export const editOf = (card, to) => ({ name: card.name, alias: card.alias, from: card.choice, to });

export const judge = (choice) => queue.card && record([editOf(queue.card, choice)], advance);

/** Saves the edits as one change that can be undone, and then calls `next`. Resolves to whether they were saved. */
export const record = (edits, next) => inTurn(async () => {
  const { reverse, left } = await send(edits, 'ASK');
  if (reverse) {
    update(verdicts, { undoable: [...verdicts.undoable, reverse] });
    await confirm(edits, next);
  } else if (left) {
    await showPair(left);
  }
  return Boolean(reverse);
});

/** A change stays the next to be undone until it has been, or the reviewer has let a later verdict stand. */
export const undo = () => inTurn(async () => {
  const edits = verdicts.undoable.at(-1);
  if (!edits) return;
  const { reverse, left } = await send(edits, 'IGNORE');
  if (reverse || left) update(verdicts, { undoable: verdicts.undoable.slice(0, -1) });
  if (reverse) await confirm(edits.slice(0, 1), () => showPair(edits[0]));
});

/** A command given while a verdict is being saved is dropped: it would judge a card that nobody has seen. */
async function inTurn(work) {
  if (verdicts.saving) return false;
  update(verdicts, { saving: true });
  try {
    return await work();
  } finally {
    update(verdicts, { saving: false });
  }
}

/** The verdict is on the disk by now, whether or not the next card can be fetched. */
function confirm(edits, next) {
  const { name, to } = edits.at(-1);
  const aliases = edits.filter((edit) => edit.name === name).map((edit) => edit.alias);
  notify(to.decision, () => phrase(`saved ${to.guard ? 'sense' : to.decision}`, h('b', {}, list(aliases)), h('b', {}, name)));
  return next().catch(report);
}

/** Resolves to { reverse } once saved, to { left } if another verdict on that pair is to stand, and else to {}. */
async function send(edits, others) {
  try {
    return { reverse: await post('verdicts', { edits, others }) };
  } catch (refusal) {
    if (refusal.cause === 'TAKEN') {
      const answer = await askAboutOwners(...refusal.values);
      return answer ? send(edits, answer) : {};
    }
    if (refusal.cause !== 'CONFLICT') throw refusal;
    const [refused, current] = refusal.values;
    const answer = await askAboutConflict(refused, current);
    if (answer !== 'replace') return answer ? { left: refused } : {};
    return send(edits.map((edit) => (keyOf(edit) === keyOf(refused) ? { ...edit, from: current } : edit)), others);
  }
}

const askAboutConflict = (edit, current) => ask('conflict', (answer) => [
  h('h2', {}, phrase('CONFLICT', h('b', { class: 'alias' }, edit.alias), h('b', { class: 'name' }, edit.name))),
  h('dl', { class: 'body' },
    h('dt', {}, label('savedVerdict')), h('dd', { class: current.decision }, choiceInWords(current)),
    h('dt', {}, label('yourVerdict')), h('dd', { class: edit.to.decision }, choiceInWords(edit.to))),
  h('div', { class: 'actions' }, button('leave', () => answer('leave')), button('replace', () => answer('replace'), { class: 'primary' })),
]);

const askAboutOwners = (alias, name, owners) => ask('taken', (answer) => [
  h('h2', {}, phrase('TAKEN', h('b', { class: 'alias' }, alias), h('b', { class: 'rival' }, list(owners)))),
  h('p', { class: 'body' }, label('takenHelp', alias, name, list(owners))),
  h('div', { class: 'actions' },
    button('cancel', () => answer(null)), button('takeIt', () => answer('REJECT')), button('keepBoth', () => answer('KEEP'))),
]);
