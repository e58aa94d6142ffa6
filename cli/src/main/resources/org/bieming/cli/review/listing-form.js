// Corrects the brand and model of listings. The next build follows.
import { post } from './api.js';
import { textField } from './controls.js';
import { askWithForm } from './dialogs.js';
import { h } from './dom.js';
import { label } from './language.js';
import { notify, report } from './notices.js';
import { refreshProducts } from './products.js';
import { update } from './state.js';

export function correctListings(listings, { brand, model }) {
  const draft = { brand, model };
  const field = (key) => h('label', {}, h('span', {}, label(key)),
    textField({ id: key, value: draft[key] }, (text) => update(draft, { [key]: text })));
  return askWithForm('listing', () => ({
    title: label('correctTitle', listings.length),
    body: [h('p', {}, listings[0].title), field('brand'), field('model'), h('p', { class: 'quiet small' }, label('correctHelp'))],
  }), () => save({ ids: listings.map(({ id }) => id), ...draft, withdrawn: false }));
}

export const withdrawCorrection = ({ id }) => save({ ids: [id], brand: '', model: '', withdrawn: true });

async function save(edit) {
  await post('corrections', edit);
  notify('accept', () => label('correctionSaved'));
  refreshProducts().catch(report);
  return true;
}
