// Draws the whole page from the state, and starts it.
import { get } from './api.js';
import { previewApply } from './apply-preview.js';
import { cardView } from './card.js';
import { commandButton, listenToKeys } from './commands.js';
import { button, select, suggestedNames } from './controls.js';
import { dialogsView } from './dialogs.js';
import { draw, h } from './dom.js';
import { chooseLanguage, label, LANGUAGES, number, preferredLanguage } from './language.js';
import { noticeView, offlineBanner, report } from './notices.js';
import { productDetailView } from './product-detail.js';
import { productListView } from './products.js';
import { queueView, refreshQueue } from './queue.js';
import { onUpdate, state, update } from './state.js';
import { searchView } from './trial-search.js';
import { turnTo, VIEWS } from './views.js';

const MAIN = {
  queue: () => h('main', { id: 'queue-view' }, queueView(), cardView()),
  products: () => h('main', { id: 'products-view' }, productListView(), productDetailView()),
  search: searchView,
};

function header() {
  const unapplied = state.queue.page?.unapplied ?? 0;
  return h('header', {},
    h('h1', {}, h('img', { src: 'icon.svg', alt: '' }), h('span', {}, 'Bieming'), h('small', {}, state.about.folder)),
    h('nav', {}, VIEWS.map((view) => button(`show-${view}`, () => turnTo(view), { 'aria-pressed': view === state.view }))),
    commandButton('add'),
    button('apply', previewApply, { class: unapplied > 0 && 'primary' }, unapplied > 0 && h('b', {}, number(unapplied))),
    select('language', LANGUAGES, state.language, chooseLanguage));
}

function render() {
  document.documentElement.lang = state.language;
  document.body.ariaBusy = state.calls > 0;
  draw(document.body, header(), offlineBanner(), MAIN[state.view](), noticeView(), suggestedNames(), dialogsView());
}

onUpdate(render);
listenToKeys();
addEventListener('unhandledrejection', (event) => report(event.reason));
addEventListener('focus', () => refreshQueue());
update(state, { language: preferredLanguage() });
update(state, { about: await get('about') });
await refreshQueue();
