// Shows crawled text, which the server sends as alternate plain and marked pieces.
import { h } from './dom.js';

/** The Chinese characters kept on either side of a mark. Twice as many letters are. */
const AROUND = 28;
const MOST_MARKS = 6;

export const marked = (pieces) => pieces.map((piece, i) => (i % 2 ? h('mark', {}, piece) : piece));

/** The text around the first few marks, and around the first of each other term, so that no matched word is cut away. */
export function shortened(pieces) {
  const seen = new Set();
  const kept = [pieces[0]];
  for (let i = 1; i < pieces.length; i += 2) {
    if (kept.length < 2 * MOST_MARKS || !seen.has(pieces[i])) kept.push(pieces[i], pieces[i + 1]);
    else kept[kept.length - 1] += pieces[i] + pieces[i + 1];
    seen.add(pieces[i]);
  }
  if (kept.length === 1) return [cut(kept[0], 3, 0)];
  return kept.map((piece, i) => (i % 2 ? piece : cut(piece, i > 0 ? 1 : 0, i < kept.length - 1 ? 1 : 0)));
}

function cut(text, headShare, tailShare) {
  const characters = [...text];
  const reach = /\p{Script=Han}/u.test(text) ? AROUND : 2 * AROUND;
  const [head, tail] = [headShare * reach, tailShare * reach];
  if (characters.length <= head + tail + reach / 2) return text;
  return `${characters.slice(0, head).join('')}…${characters.slice(characters.length - tail).join('')}`;
}
