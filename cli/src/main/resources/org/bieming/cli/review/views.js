// Turns from one of the page's three views to another, each of which then follows the folder.
import { refreshProducts } from './products.js';
import { refreshQueue } from './queue.js';
import { state, update } from './state.js';
import { openSearch } from './trial-search.js';

const OPENERS = { queue: refreshQueue, products: refreshProducts, search: openSearch };

export const VIEWS = Object.keys(OPENERS);

export function turnTo(view) {
  update(state, { view });
  return OPENERS[view]();
}
