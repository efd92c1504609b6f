import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import type { Sentence } from '@semrole/core';
import { readCorpus, readLexicon, type ReadOptions } from '@semrole/corpus-readers/node';
import { createScorer, FrameNetScorer } from '@semrole/scoring';
import { describeWithData, inData } from '../../../test/support/data.js';

async function readSentences(path: string, options?: ReadOptions) {
  const sentences: Sentence[] = [];
  for await (const { record, failure } of readCorpus(inData(path), options)) {
    if (failure) throw failure;
    sentences.push(record as Sentence);
  }
  return sentences;
}

describeWithData('the official figures under SEMROLE_DATA', () => {
  test.each([
    ['srl-eval', 'conll2005', 'props'],
    ['eval09', 'conll2009', 'conll09'],
  ] as const)('the report equals that of %s.pl, byte for byte', async (script, metric, ending) => {
    const gold = await readSentences(`scorer-checks/sample.gold.${ending}`);
    const system = await readSentences(`scorer-checks/sample.perturbed.${ending}`);
    const scorer = createScorer(metric);
    gold.forEach((sentence, index) => scorer.add(sentence, system[index]));
    const expected = readFileSync(inData(`scorer-checks/expected.${script}.txt`), 'utf8');
    expect(scorer.report()).toBe(expected);
  });

  test('the FrameNet 1.5 test set has its known size', async () => {
    const release = 'framenet/fndata-1.5.tar.gz';
    const documents = readFileSync(inData('framenet/splits/test.txt'), 'utf8').trim().split('\n');
    const scorer = new FrameNetScorer(await readLexicon(inData(release)));
    for (const gold of await readSentences(release, { documents })) scorer.add(gold, gold);
    // One more frame is annotated with no target, so no system can be given its point.
    expect(scorer.result()).toMatchObject({ sentences: 982, frames: 4427, points: 10750, f1: 100 });
  }, 300_000);
});
