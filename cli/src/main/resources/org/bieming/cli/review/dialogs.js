// Questions that the reviewer must answer before going on. One may open above another.
import { button } from './controls.js';
import { h } from './dom.js';
import { explain } from './notices.js';
import { state, update } from './state.js';

let opened = 0;

/** Shows what `content(answer)` describes, until it calls `answer`. Resolves to that answer, or to null after Esc. */
export const ask = (name, content) => new Promise((resolve) => {
  const dialog = { key: ++opened, name, content };
  dialog.answer = (value) => {
    update(state, { dialogs: state.dialogs.filter((other) => other !== dialog) });
    resolve(value);
  };
  update(state, { dialogs: [...state.dialogs, dialog] });
});

/** Asks with a form. It closes once `submit` resolves to true, and shows what `submit` throws. */
export function askWithForm(name, fields, submit) {
  const form = { sending: false, error: null };
  const onsubmit = (answer) => async (event) => {
    event.preventDefault();
    if (form.sending) return;
    update(form, { sending: true, error: null });
    try {
      if (await submit()) answer(true);
    } catch (error) {
      update(form, { error });
    } finally {
      update(form, { sending: false });
    }
  };
  return ask(name, (answer) => {
    const { title, body, action = 'save', ready = true } = fields();
    return h('form', { onsubmit: onsubmit(answer) },
      h('h2', {}, title), h('div', { class: 'body' }, body),
      form.error && h('p', { id: 'refusal', role: 'alert' }, explain(form.error)),
      h('div', { class: 'actions' },
        button('cancel', () => answer(null)),
        ready && button(action, () => {}, { type: 'submit', class: 'primary' })));
  });
}

export const dialogsView = () => state.dialogs.map(({ key, name, content, answer }) =>
  h('dialog', { key, class: name, onclose: () => answer(null), ondrawn: showOnce }, content(answer)));

const shown = new WeakSet();

function showOnce(dialog) {
  if (!shown.has(dialog)) dialog.showModal();
  shown.add(dialog);
}
