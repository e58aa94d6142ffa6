// Shows what an apply would change, and applies just that.
import { get, post } from './api.js';
import { askWithForm } from './dialogs.js';
import { h } from './dom.js';
import { label, signed } from './language.js';
import { explain, notify, report } from './notices.js';
import { refreshQueue } from './queue.js';
import { update } from './state.js';
import { choiceInWords } from './verdicts.js';

export async function previewApply() {
  const shown = { preview: null, error: null };
  const load = () => get('changes').then((preview) => update(shown, { preview }), (error) => update(shown, { error }));
  load();
  await askWithForm('apply', () => content(shown), async () => {
    try {
      await post('apply', { revision: shown.preview.revision });
    } catch (refusal) {
      if (refusal.cause === 'OUTDATED') await load();
      throw refusal;
    }
    notify('accept', () => label('applied'));
    refreshQueue().catch(report);
    return true;
  });
}

function content({ preview, error }) {
  const title = label('applyTitle');
  if (!preview) return { title, body: h('p', {}, error ? explain(error) : label('counting')), ready: false };
  if (!preview.stale) return { title, body: h('p', {}, label('nothingToApply')), ready: false };
  return {
    title,
    action: 'writeLexicon',
    body: [
      h('div', { class: 'scrolling' }, h('table', {}, h('thead', {}, heading()), h('tbody', {}, preview.rows.map(row)))),
      h('p', { class: 'quiet' }, label('applyHelp')),
    ],
  };
}

const heading = () => h('tr', {}, ['change', 'alias', 'name', 'because', 'reviews'].map((key) => h('th', {}, label(key))));

const row = ({ kind, name, alias, reviews, choice }) => h('tr', { class: kind },
  h('td', { class: 'kind' }, label(kind)),
  h('td', {}, h('b', {}, alias)),
  h('td', {}, name),
  h('td', { class: 'quiet' }, choice.decision ? choiceInWords(choice) : label('otherCause')),
  h('td', {}, reviews !== null && signed(reviews)));
