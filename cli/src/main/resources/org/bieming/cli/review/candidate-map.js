// Answers "is this nearer to my product or to a rival?": in a sentence, in bars, and on a map whose axes are the two.
import { h } from './dom.js';
import { label, percent, phrase } from './language.js';

const [WIDTH, HEIGHT] = [340, 200];
const PLOT = { left: 34, right: WIDTH - 6, top: 6, bottom: HEIGHT - 20 };
const FONT = 12;

/** Leaves room for the two products themselves, which lie at 1. */
const HIGH = 1.08;

/** A smaller difference of cosines is within what another training of the vectors would change. */
const CLOSE = 0.03;

export function candidateMap({ lacking, products: [own, ...rivals], points }, card) {
  return h('section', { id: 'map', class: 'panel wide' }, lacking
    ? h('p', { class: 'quiet' }, label('noVector', lacking))
    : [
      h('div', {}, h('h3', {}, label('mapTitle')), rivals.length > 0 && answer(own, rivals[0], card), bars(own, rivals),
        h('p', { class: 'quiet small' }, label('cosines', card.alias))),
      rivals.length > 0 && scatter(points, own.name, rivals[0].name),
    ]);
}

function sideOf(own, rival) {
  const lead = own.cosine - rival.cosine;
  if (Math.abs(lead) < CLOSE) return 'even';
  return lead > 0 ? 'own' : 'rival';
}

const answer = (own, rival, card) => h('p', { id: 'nearer' }, phrase(`nearer ${sideOf(own, rival)}`,
  h('b', { class: 'alias' }, card.alias), h('b', { class: 'name' }, own.name), h('b', { class: 'rival' }, rival.name)));

/** The map's answer in a few words, for the head of the card. */
export const nearestRival = ({ products: [own, rival] }) => rival && h('span', { class: sideOf(own, rival) === 'own' ? 'name' : 'rival' },
  phrase(`nearest ${sideOf(own, rival)}`, h('i', {}, own.name), h('i', {}, rival.name)));

const bars = (own, rivals) => h('div', { class: 'bars' }, [own, ...rivals].sort((a, b) => b.cosine - a.cosine).map((product) =>
  h('div', { class: product === own ? 'name' : 'rival' },
    h('span', { title: product.name }, product.name),
    h('i', { style: { '--share': percent(Math.max(0, product.cosine)) } }),
    h('small', {}, product.cosine.toFixed(2)))));

/** Both axes span the same cosines, so the diagonal parts what is nearer to the one from what is nearer to the other. */
function scatter(points, own, rival) {
  const low = Math.floor(10 * Math.min(...points.flatMap((point) => [point.own, point.rival])) - 0.5) / 10;
  const { left, right, top, bottom } = PLOT;
  const along = (cosine, from, to) => from + ((cosine - low) / (HIGH - low)) * (to - from);
  const dots = points.map((point) => ({ ...point, x: along(point.own, left, right), y: along(point.rival, bottom, top) }));
  const taken = dots.map(({ x, y }) => ({ x: x - 6, y: y - 6, width: 12, height: 12 }));
  const tick = (cosine, x, y, anchor) => h('text', { x, y, 'text-anchor': anchor }, cosine.toFixed(1));
  const marks = dots.map((dot) => mark(dot, taken));
  return h('figure', {},
    h('p', { class: 'rival axis' }, `↑ ${label('likeness', rival)}`),
    h('svg', { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: 'img', 'aria-label': label('mapTitle') },
      h('path', { class: 'half rival', d: `M${left} ${bottom}V${top}H${right}z` }),
      h('path', { class: 'half name', d: `M${left} ${bottom}H${right}V${top}z` }),
      h('g', { class: 'ticks' },
        tick(low, left - 5, bottom + 12, 'end'), tick(1, left - 5, along(1, bottom, top) + 4, 'end'), tick(1, along(1, left, right), bottom + 12, 'middle')),
      marks.reverse()),
    h('p', { class: 'name axis' }, `${label('likeness', own)} →`),
    h('figcaption', {}, ['candidate', 'name', 'rival'].map((kind) => h('span', { class: `dot ${kind}` }, label(`dot ${kind}`)))));
}

function mark(dot, taken) {
  const box = freeBox(dot, widthOf(dot.term), taken);
  taken.push(box);
  const nearest = { x: Math.max(box.x, Math.min(dot.x, box.x + box.width)), y: Math.max(box.y, Math.min(dot.y, box.y + FONT)) };
  return h('g', { class: `dot ${dot.kind}` },
    Math.hypot(nearest.x - dot.x, nearest.y - dot.y) > 12 && h('line', { x1: dot.x, y1: dot.y, x2: nearest.x, y2: nearest.y }),
    h('circle', { cx: dot.x, cy: dot.y, r: dot.kind === 'candidate' ? 5.5 : 3.5 }),
    h('text', { x: box.x, y: box.y + FONT - 1 }, dot.term));
}

const widthOf = (text) => [...text].reduce((sum, character) => sum + (character < '\u2e80' ? 0.66 : 1), 0) * FONT;

/** The nearest place around a dot where a label covers nothing. */
function freeBox(dot, width, taken) {
  const boxes = [9, 20, 32, 46, 62].flatMap((distance) => [0, 4, 2, 6, 1, 7, 3, 5].map((eighth) => {
    const [across, down] = [Math.cos((eighth * Math.PI) / 4), Math.sin((eighth * Math.PI) / 4)];
    return {
      x: dot.x + across * distance + ((Math.round(across) - 1) * width) / 2,
      y: dot.y + down * distance + ((Math.round(down) - 1) * FONT) / 2,
      width,
      height: FONT + 2,
    };
  }));
  const overlap = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
  const inside = (box) => box.x > PLOT.left && box.y > PLOT.top && box.x + width < PLOT.right && box.y + FONT < PLOT.bottom;
  return boxes.find((box) => inside(box) && !taken.some((other) => overlap(box, other))) ?? boxes[0];
}
