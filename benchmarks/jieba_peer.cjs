// Prints the best time in which jieba-rs cuts a file's lines. They go in batches, so that calls cost next to nothing.
//
// usage: node jieba_peer.cjs PACKAGE_FOLDER LINES ROUNDS
const fs = require('node:fs');
const path = require('node:path');

const LINES_A_CALL = 20;

const [folder, file, rounds] = process.argv.slice(2);
const { Jieba } = require(path.resolve(folder));
const jieba = Jieba.withDict(fs.readFileSync(path.join(folder, 'dict.txt')));
const lines = fs.readFileSync(file, 'utf8').split('\n');
const batches = [];
for (let at = 0; at < lines.length; at += LINES_A_CALL) {
  batches.push(Buffer.from(lines.slice(at, at + LINES_A_CALL).join('\n')));
}

let best = Infinity;
for (let round = 0; round < Number(rounds); round++) {
  const start = performance.now();
  batches.forEach((batch) => jieba.cut(batch, true));
  best = Math.min(best, performance.now() - start);
}
console.log(best / 1000);
