// Tells the reviewer what has happened: briefly after a success, and until it is dismissed after a failure.
import { Refusal } from './api.js';
import { h } from './dom.js';
import { label, phrase } from './language.js';
import { state, update } from './state.js';

const SHOWN_MILLISECONDS = 6000;

const dismiss = (notice) => state.notice === notice && update(state, { notice: null });

/** Takes a function for the words, so that they follow a change of language. */
export function notify(tone, words) {
  const notice = { tone, words };
  update(state, { notice });
  if (tone !== 'error') setTimeout(() => dismiss(notice), SHOWN_MILLISECONDS);
}

export const explain = (error) =>
  (error instanceof Refusal ? phrase(error.cause, ...error.values) : phrase('FAILED', error.message));

/** That a read got no answer is said by the banner, and must not hide whether a verdict was saved. */
export function report(error) {
  if (error.cause !== 'OFFLINE') notify('error', () => explain(error));
}

export const offlineBanner = () => state.offline && h('p', { id: 'offline', role: 'alert' }, label('OFFLINE'));

export function noticeView() {
  const { notice } = state;
  return notice && h('div', { id: 'notice', role: 'status', class: notice.tone },
    h('span', {}, notice.words()),
    h('button', { class: 'plain', 'aria-label': label('close'), onclick: () => dismiss(notice) }, '×'));
}
