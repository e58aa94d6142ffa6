// Everything that the page shows. Actions change it through `update`, and the page is drawn from it alone.

export const state = {
  language: 'en',
  /** queue, products or search */
  view: 'queue',
  about: { folder: '', searchable: false, indexed: false },
  /** Calls that the server has yet to answer, and whether the last one got no answer at all. */
  calls: 0,
  offline: false,
  /** Names to offer in whichever field is being typed in. */
  suggestions: [],
  notice: null,
  /** The open dialogs, the topmost last. */
  dialogs: [],

  queue: {
    filter: { text: '', subset: 'aliases', status: 'pending' },
    limit: 50,
    page: null,
    /** The card in hand, as the reviewer has seen it. A verdict is made on this, whatever the list says by now. */
    card: null,
    map: null,
    /** By the term: texts looked up for a card that came without sentences. */
    sentences: new Map(),
  },

  verdicts: {
    saving: false,
    /** For each of this tab's changes, the edits that undo it. */
    undoable: [],
  },

  products: { text: '', order: 'to_win', limit: 50, list: null, opened: new Set(), chosen: null, detail: null },

  search: {
    /** What is in the field, and whether the reviewer wrote it. */
    draft: '',
    typed: false,
    /** What was last asked for, with the candidate that is being tried out, if any. */
    request: { query: '', scope: 'all', term: '', start: 0, candidate: null },
    /** The request that was last answered, with its result or its refusal. */
    answer: null,
    /** The ids of the reviews that are shown whole. */
    opened: new Set(),
  },
};

let render = () => {};
let scheduled = false;

export function onUpdate(renderer) {
  render = renderer;
}

/** Changes one part of the state. Changes that are made together are drawn together. */
export function update(part = state, changes = {}) {
  Object.assign(part, changes);
  if (scheduled) return;
  scheduled = true;
  queueMicrotask(() => {
    scheduled = false;
    render();
  });
}

/** A copy of the set, with the member put in or taken out. */
export const toggled = (set, member) => set.symmetricDifference(new Set([member]));
