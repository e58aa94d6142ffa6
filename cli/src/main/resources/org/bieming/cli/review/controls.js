// The controls that several views share.
import { latestOnly } from './api.js';
import { h } from './dom.js';
import { label } from './language.js';
import { state, update } from './state.js';

const fetchNames = latestOnly('names');

/** The second click of a double click would land on whatever the first one brought up, which nobody has read. */
export const singleClick = (run) => (event) => {
  if (event.detail <= 1) run();
};

export const button = (id, run, attributes = {}, ...more) =>
  h('button', { id, type: 'button', onclick: singleClick(run), ...attributes }, label(id), more);

export const keyCap = (key) => h('kbd', {}, key.toUpperCase());

/** Buttons of which one is pressed. Each option is { value, text, figure }. */
export const segments = (id, options, chosen, choose) =>
  h('div', { id, class: 'segments', role: 'group' }, options.map(({ value, text, figure }) =>
    h('button', { key: value, type: 'button', name: value, 'aria-pressed': value === chosen, onclick: () => choose(value) },
      h('span', {}, text), figure != null && h('b', {}, figure))));

/** Takes its options as { value: text }. It gives up the focus, so that the next key is a command again. */
export const select = (id, options, chosen, choose) =>
  h('select', {
    id,
    'aria-label': label(id),
    value: chosen,
    onchange: ({ target }) => {
      target.blur();
      choose(target.value);
    },
  }, Object.entries(options).map(([value, text]) => h('option', { value }, text)));

/** Calls `change` with every text, and `settle` with each that is not half composed by an input method. */
export function textField(attributes, change, settle = () => {}) {
  const follow = ({ target, isComposing }) => {
    change(target.value);
    if (!isComposing) settle(target.value);
  };
  return h('input', { autocomplete: 'off', oninput: follow, oncompositionend: follow, ...attributes });
}

/** A text field that offers the catalogue's names. */
export const nameField = (attributes, change, settle = () => {}) =>
  textField({ list: 'names', onfocus: ({ target }) => suggest(target.value), ...attributes }, change, (text) => {
    suggest(text);
    settle(text);
  });

async function suggest(text) {
  const suggestions = await fetchNames({ text });
  if (suggestions) update(state, { suggestions });
}

export const suggestedNames = () => h('datalist', { id: 'names' }, state.suggestions.map((value) => h('option', { value })));

/** A field that filters a list as it is typed in. Esc empties it, and the list follows. */
export function filterField(id, value, change, apply) {
  const onkeydown = (event) => {
    if (event.key === 'Escape') {
      event.preventDefault();
      change('');
      apply();
    }
    if (event.key === 'Escape' || event.key === 'Enter') event.target.blur();
  };
  return textField({ id, type: 'search', value, placeholder: label(id), 'aria-label': label(id), onkeydown }, change, apply);
}

export const nothing = (key, ...values) => h('p', { class: 'nothing' }, label(key, ...values));

export const showMore = (shown, total, run) =>
  shown < total && h('button', { key: 'more', class: 'more', type: 'button', onclick: run }, label('more', total));
