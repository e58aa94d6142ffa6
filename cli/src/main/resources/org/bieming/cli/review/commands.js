// What the reviewer can do by a button or a key, and when.
import { button, keyCap } from './controls.js';
import { addAliases, moveAlias } from './pair-forms.js';
import { step } from './queue.js';
import { state } from './state.js';
import { tryCandidate } from './trial-search.js';
import { choiceOf, judge, undo } from './verdicts.js';
import { turnTo } from './views.js';

const { queue, verdicts } = state;

const inQueue = () => state.view === 'queue';
const onCard = (holds = () => true) => () => inQueue() && queue.card !== null && holds(queue.card);
const onAlias = onCard((card) => !card.synonym);

/** A command `repeats` if its key may be held down. No verdict does. */
const COMMANDS = {
  accept: { keys: ['a'], when: onCard(), run: () => judge(choiceOf('accept')) },
  sense: { keys: ['s'], when: onCard((card) => card.sense !== null), run: () => judge(choiceOf('accept', queue.card.sense.guard)) },
  'one-way': { keys: ['o'], when: onCard(), run: () => judge(choiceOf('one-way', queue.card.guard)) },
  reject: { keys: ['r'], when: onCard(), run: () => judge(choiceOf('reject')) },
  rival: { keys: ['v'], when: onAlias, run: () => judge(choiceOf('rival')) },
  move: { keys: ['m'], when: onAlias, run: moveAlias },
  clear: { keys: ['c'], when: onCard((card) => card.choice.decision !== ''), run: () => judge(choiceOf('')) },
  undo: { keys: ['u'], when: () => inQueue() && verdicts.undoable.length > 0, run: undo },
  preview: { keys: ['w'], when: onCard(() => state.about.searchable), run: () => tryCandidate(queue.card) },
  add: { keys: ['n'], when: () => true, run: addAliases },
  next: { keys: ['j', 'arrowdown'], when: inQueue, run: () => step(1), repeats: true },
  previous: { keys: ['k', 'arrowup'], when: inQueue, run: () => step(-1), repeats: true },
  filter: { keys: ['/'], when: () => true, run: () => document.querySelector('main input').select() },
  products: { keys: ['p'], when: () => true, run: () => turnTo('products') },
  search: { keys: ['t'], when: () => true, run: () => turnTo('search') },
  back: { keys: ['escape'], when: () => !inQueue(), run: () => turnTo('queue') },
};

/** The command's button with its key, if it can be given now. */
export function commandButton(name, attributes = {}, ...more) {
  const { keys, when, run } = COMMANDS[name];
  return when() && button(name, run, attributes, more, keyCap(keys[0]));
}

let composing = false;

/**
 * While an input method composes, its keys are its own, and no field or command hears of them. Safari sends the key
 * that ends a composition after `compositionend`, and marks it only with the code 229.
 */
function screenKey(event) {
  if (composing || event.isComposing || event.keyCode === 229) event.stopPropagation();
  else if (event.repeat && event.key === 'Enter') event.preventDefault();
}

function onKey(event) {
  const key = event.key?.toLowerCase();
  const typing = event.target.matches('input, select') && key !== 'escape';
  if (typing || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || state.dialogs.length) return;
  const command = Object.values(COMMANDS).find(({ keys, when }) => keys.includes(key) && when());
  if (command && (command.repeats || !event.repeat)) {
    event.preventDefault();
    command.run();
  }
}

export function listenToKeys() {
  addEventListener('compositionstart', () => (composing = true), true);
  for (const type of ['compositionend', 'focusout']) addEventListener(type, () => (composing = false), true);
  addEventListener('keydown', screenKey, true);
  addEventListener('keydown', onKey);
}
