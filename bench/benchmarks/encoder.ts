import { readJson, readStrings } from '@semrole/core';
import { WordPieces, type TransformerSettings } from '@semrole/encoders';
import { multiplyPacked, PackedLines, Workspace } from '@semrole/kernels';
import { loadEnglish } from '@semrole/model-en';
import type { Benchmark } from '../support/benchmark.js';
import { evenSample, loadEwt } from '../support/ewt.js';
import { interleave, median, secondsOf } from '../support/measure.js';
import { printFigure, printRatio } from '../support/report.js';

const SENTENCES = 200;
const MULTIPLY_ADDS = 1e10;
const SHAPES = [
  [32, 128, 512],
  [64, 256, 512],
  [256, 1536, 384],
];

/** Billions of multiply-adds a second, on operands that are already packed. */
function kernelSide([rows, columns, depth]: number[]): () => number {
  const workspace = new Workspace();
  const [a, b] = [rows, columns].map((lines) => PackedLines.ofRows(workspace.matrix(lines, depth)));
  const out = workspace.matrix(rows, columns);
  const times = Math.ceil(MULTIPLY_ADDS / (out.size * depth));
  return () =>
    (times * out.size * depth) /
    1e9 /
    secondsOf(() => Array.from({ length: times }, () => multiplyPacked(out, a, b)));
}

/** The dense layers' alone. In the last layer, only first pieces need more than keys and values. */
function multiplyAdds(
  words: readonly string[],
  pieces: WordPieces,
  settings: TransformerSettings,
): number {
  const { width, inner, layers, mostPieces } = settings;
  const rows = words.reduce(
    (sum, word) => sum + Math.min(pieces.split(word).length, mostPieces),
    2,
  );
  return (
    2 * width * (layers * rows * width + ((layers - 1) * rows + words.length) * (width + inner))
  );
}

export const encoder: Benchmark = {
  name: 'encoder',
  title: "english's encoder, against the matrix kernel at its best size",
  repeats: 5,
  async run({ scaled, repeats }) {
    const { model } = await loadEnglish();
    const sample = evenSample(await loadEwt('dev'), scaled(SENTENCES));
    const sentences = sample.map(({ tokens }) => tokens.map(({ text }) => text));
    const settings = readJson(model.tensors, 'parser.transformer.settings') as TransformerSettings;
    const pieces = new WordPieces(readStrings(model.tensors, 'parser.transformer.vocabulary'));
    const work = sentences.reduce((sum, words) => sum + multiplyAdds(words, pieces, settings), 0);
    const sides = [
      () => work / 1e9 / secondsOf(() => model.encoder?.encode(sentences)),
      ...SHAPES.map(kernelSide),
    ];
    await interleave(sides, 1);
    const [ours, ...kernels] = await interleave(sides, repeats);
    const best = kernels.reduce((one, other) => (median(other) > median(one) ? other : one));
    printFigure('the encoder, counting its dense layers alone', ours, 'billion/s');
    printFigure(`the kernel, at ${SHAPES[kernels.indexOf(best)].join(' × ')}`, best, 'billion/s');
    printRatio("share of the kernel's rate", ours, best);
  },
};
