// Puts labels, reasons, guards and figures into the page's language.
import { LABELS } from './labels.js';
import { REASONS } from './reasons.js';
import { state, update } from './state.js';

export const LANGUAGES = { en: 'English', 'zh-Hant': '繁體中文', 'zh-Hans': '简体中文' };

/** The one last chosen, or else the browser's. */
export function preferredLanguage() {
  const chosen = localStorage.getItem('language');
  if (chosen in LANGUAGES) return chosen;
  if (!navigator.language.startsWith('zh')) return 'en';
  return /Hant|TW|HK|MO/.test(navigator.language) ? 'zh-Hant' : 'zh-Hans';
}

export function chooseLanguage(language) {
  localStorage.setItem('language', language);
  update(state, { language });
}

const column = () => Object.keys(LANGUAGES).indexOf(state.language);

/** A label as a list of children, whose values may be elements. English writes its plurals as [review|reviews]. */
export function phrase(key, ...values) {
  const count = values.find((value) => typeof value === 'number');
  return LABELS[key][column()]
    .replace(/\[(.*?)\|(.*?)\]/g, count === 1 ? '$1' : '$2')
    .split(/\{(\d)\}/)
    .map((piece, i) => (i % 2 ? shown(values[piece]) : piece));
}

const shown = (value) => (typeof value === 'number' ? number(value) : value);

export const label = (key, ...values) => phrase(key, ...values).join('');

/** The builder gives its reasons in English. */
export const reason = (english) => REASONS[english]?.[column() - 1] ?? english;

/** A guard as decisions.tsv has it, "near 提车, 续航; not after 不", with its headings translated. */
export const guardInWords = (guard) => guard.split('; ')
  .map((clause) => clause.replace(/^((?:not )?\w+) (.*)/s, (all, heading, words) => label(`guard ${heading}`, words)))
  .join(label('semicolon'));

export const list = (terms) => terms.join(label('comma'));

export const number = (value) => value.toLocaleString('en');

export const signed = (value) => `${value < 0 ? '−' : '+'}${number(Math.abs(value))}`;

export const percent = (share) => `${Math.round(share * 100)}%`;
