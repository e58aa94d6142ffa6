// Searches the crawls in Solr under the reviewer's verdicts, and shows what the lexicon or one candidate adds.
import { latestOnly } from './api.js';
import { button, nameField, nothing, segments } from './controls.js';
import { h } from './dom.js';
import { marked, shortened } from './excerpt.js';
import { label, number, phrase, signed } from './language.js';
import { explain } from './notices.js';
import { state, toggled, update } from './state.js';

/** As many as the server sends. */
const ROWS = 20;
const SCOPES = ['typed', 'all', 'won', 'added'];

const { search } = state;
const fetchResult = latestOnly('search');

async function run(changes) {
  const request = { ...search.request, start: 0, term: '', ...changes };
  update(search, { request });
  if (!state.about.searchable || !request.query.trim()) return;
  const { candidate, ...parameters } = request;
  try {
    const result = await fetchResult({ ...parameters, ...candidate });
    if (!result) return;
    update(search, { answer: { request, result }, opened: new Set() });
    update(state.about, { indexed: true });
  } catch (error) {
    update(search, { answer: { request, error } });
  }
}

/** What the reviewer typed stays. Otherwise the search is for the name in hand. */
export function openSearch() {
  if (!search.typed) return searchFor(state.queue.card?.name ?? search.draft);
  return run(search.request.candidate ? { scope: 'all', candidate: null } : search.request);
}

export function searchFor(query, scope = 'all', candidate = null) {
  update(state, { view: 'search' });
  update(search, { draft: query, typed: false });
  return run({ query, scope, candidate });
}

export const tryCandidate = ({ name, alias, guard }) => searchFor(name, 'added', { name, alias, guard, decision: 'accept' });

export function searchView() {
  const onsubmit = (event) => {
    event.preventDefault();
    run({ query: search.draft });
  };
  const { request, answer } = search;
  return h('main', { id: 'search-view' },
    h('form', { onsubmit },
      nameField({ id: 'query', type: 'search', value: search.draft, placeholder: label('query'), 'aria-label': label('query') },
        (draft) => update(search, { draft, typed: draft !== '' })),
      button('find', () => {}, { type: 'submit', class: 'primary' })),
    results(request, answer));
}

function results(request, answer) {
  if (!state.about.searchable) return nothing('NO_CRAWLS');
  if (!request.query.trim()) return false;
  if (!answer) return nothing(state.about.indexed ? 'lookingUp' : 'indexing');
  return h('div', { id: 'results', 'aria-busy': answer.request !== request },
    answer.error ? h('p', { class: 'nothing error' }, explain(answer.error)) : [summary(answer), hits(answer)]);
}

function summary({ request, result: { scopes, terms } }) {
  const { candidate, scope, term: chosen } = request;
  const unapplied = state.queue.page?.unapplied ?? 0;
  const options = SCOPES.filter((value) => value.toUpperCase() in scopes).map((value) => ({
    value,
    text: label(`scope ${value}`, candidate?.alias),
    figure: (value === 'won' || value === 'added' ? signed : number)(scopes[value.toUpperCase()]),
  }));
  return h('div', { class: 'summary' },
    segments('scopes', options, scope, (value) => run({ scope: value })),
    candidate && h('p', { id: 'tried' }, phrase('tried', h('b', { class: 'alias' }, candidate.alias), h('b', { class: 'name' }, candidate.name))),
    unapplied > 0 && h('p', { class: 'quiet' }, label('unapplied', unapplied)),
    terms.length > 0 && h('h3', {}, label('holding')),
    h('div', { id: 'terms' }, terms.map(({ term, count, typed }) => h('button', {
      key: term, class: typed ? 'name' : 'accepted', 'aria-pressed': term === chosen, onclick: () => run({ term: term === chosen ? '' : term }),
    }, h('span', {}, term), h('b', {}, number(count))))));
}

function hits({ request, result: { total, hits: listed } }) {
  const { start, term, scope } = request;
  const turn = (id, to) => button(id, null, { disabled: to < 0 || to >= total, onclick: () => run({ term, start: to }) });
  return h('section', { class: `panel hits ${scope === 'added' ? 'alias' : scope === 'won' ? 'accepted' : 'name'}` },
    h('nav', {},
      h('h3', { id: 'range' }, total ? label('range', start + 1, start + listed.length, total) : label('noHits')),
      total > ROWS && [turn('earlier', start - ROWS), turn('later', start + ROWS)]),
    h('ol', { key: JSON.stringify(request) }, listed.map(hit)));
}

function hit({ id, title, text, product, date, rating }) {
  const short = shortened(text);
  const opened = search.opened.has(id);
  const toggle = () => update(search, { opened: toggled(search.opened, id) });
  return h('li', { key: id },
    title.join('') !== '' && h('strong', {}, marked(title)),
    h('p', { class: opened && 'whole' }, marked(opened ? text : short)),
    h('footer', {},
      product.join('') !== '' && h('span', {}, marked(product)),
      rating !== '' && h('span', {}, `★ ${rating}`),
      date !== '' && h('span', {}, date),
      short.join('') !== text.join('') && h('button', { class: 'link', onclick: toggle }, label(opened ? 'less' : 'whole'))));
}
