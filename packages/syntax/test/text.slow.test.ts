import { expect, test } from '@jest/globals';
import { isTokenised, type Sentence } from '@semrole/core';
import { readCorpus } from '@semrole/corpus-readers/node';
import { tokenise } from '@semrole/lang-en';
import { describeWithData, inData } from '../../../test/support/data.js';
import { Lemmatiser } from '../src/lemmas/lemmatiser.js';

const pathOf = (split: string) => inData('ewt', `ewt-${split}.conllu.gz`);

async function readSplit(split: string): Promise<Sentence[]> {
  const sentences: Sentence[] = [];
  for await (const { record } of readCorpus(pathOf(split))) {
    if (isTokenised(record)) sentences.push(record);
  }
  return sentences;
}

describeWithData('on EWT dev', () => {
  test('token F1 is above 99', async () => {
    let [correct, total] = [0, 0];
    for (const { text, tokens } of await readSplit('dev')) {
      const goldEnds = new Map(tokens.map(({ start, end }) => [start, end]));
      const found = tokenise(text);
      correct += found.filter(({ start, end }) => goldEnds.get(start) === end).length;
      total += found.length + tokens.length;
    }
    expect((200 * correct) / total).toBeGreaterThan(99);
  });

  test('lemma accuracy with gold tags is above 99.4', async () => {
    const lemmatiser = Lemmatiser.train(await readSplit('train'));
    const tokens = (await readSplit('dev')).flatMap((sentence) => sentence.tokens);
    const right = tokens.filter(
      ({ text, upos, xpos, lemma }) => lemmatiser.lemma(text, upos, xpos) === lemma,
    );
    expect((100 * right.length) / tokens.length).toBeGreaterThan(99.4);
  });
});
