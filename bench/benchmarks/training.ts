import { join } from 'node:path';
import { EXPERT_DEFAULTS } from '@semrole/training';
import type { Benchmark } from '../support/benchmark.js';
import { runSemrole } from '../support/command.js';
import { evenSample, loadEwt, writeRecords } from '../support/ewt.js';
import { compareTenfold } from '../support/growth.js';
import { printNote } from '../support/report.js';

const SENTENCES = 1250;
/** The same for both sides, since a small corpus otherwise gets more. */
const EPOCHS = 3;

export const training: Benchmark = {
  name: 'training',
  title: 'training on ten times the data',
  repeats: 3,
  isLong: true,
  async run({ scaled, repeats, scratch }) {
    const corpus = await loadEwt('train');
    printNote(
      `EWT train with gold trees: one ${EXPERT_DEFAULTS.potential} expert, ${EPOCHS} epochs, no vectors or lexicon`,
    );
    await compareTenfold(scaled(SENTENCES), repeats, async (count) => {
      const [input, model] = ['jsonl', 'safetensors'].map((kind) =>
        join(scratch, `${count}.${kind}`),
      );
      await writeRecords(input, evenSample(corpus, count));
      return () => runSemrole('train', input, '--epochs', String(EPOCHS), '--out', model);
    });
  },
};
