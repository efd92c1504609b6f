import { loadEnglish } from '@semrole/model-en';
import { startSpacy } from '../peers/spacy.js';
import { peerOrSkip, type Benchmark } from '../support/benchmark.js';
import { evenSample, loadEwt, tokenCount } from '../support/ewt.js';
import { interleave, secondsOf } from '../support/measure.js';
import { counted, printFigure, printNote, printRatio } from '../support/report.js';
import { profileStages } from '../support/stages.js';

export const label: Benchmark = {
  name: 'label',
  title: 'text to PropBank roles on one thread, against spaCy without roles',
  repeats: 5,
  async run({ scaled, repeats }) {
    const dev = await loadEwt('dev');
    const sentences = evenSample(dev, scaled(dev.length));
    const tokens = tokenCount(sentences);
    const texts = sentences.map(({ text }) => text);
    const records = texts.map((text) => ({ text }));
    const labeller = await loadEnglish();
    const labelAll = (): unknown => labeller.labelRecords(records);
    printNote(
      `EWT dev: ${counted(texts.length)} sentences, ${counted(tokens)} tokens as the treebank counts`,
    );

    const spacy = await peerOrSkip('spaCy', startSpacy);
    try {
      const sides = [async () => tokens / secondsOf(labelAll)];
      if (spacy) sides.push(async () => tokens / (await spacy.secondsFor(texts)));
      await interleave(sides, 1);
      const [ours, theirs] = await interleave(sides, repeats);
      printFigure('semrole', ours, 'tokens/s');
      for (const [stage, percent] of await profileStages(labelAll))
        printFigure(`  ${stage}`, [percent], '%');
      if (!spacy) return;
      printFigure(`spaCy ${spacy.version}, en_core_web_sm without NER`, theirs, 'tokens/s');
      printRatio('speed against spaCy', ours, theirs);
    } finally {
      spacy?.close();
    }
  },
};
