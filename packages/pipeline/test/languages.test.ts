import { describe, expect, jest, test } from '@jest/globals';
import { parseRecord, type Sentence } from '@semrole/core';
import { decodeModel, Labeller } from '@semrole/pipeline';
import { Parser, trainParser } from '@semrole/syntax';
import { ensemble, trainingLanguage } from '@semrole/training';
import { parsed, proposition } from '../../../test/support/sentences.js';
import { outline, PROPBANK, withoutTree } from './support/toy-corpus.js';
import { bytesOf, fault, toyModel, toyParser } from './support/toy-models.js';

function walk(name: string, place: string): Sentence {
  const sentence = parsed(
    `${name}/NE/1/nsubj/${name}/PROPN geht/VVFIN/-/root/gehen/VERB zu/APPR/4/case/zu/ADP ` +
      `dem/ART/4/det/der/DET ${place}/NN/1/obl/${place}/NOUN ./$./1/punct/./PUNCT`,
  );
  Object.assign(sentence.tokens[2], { linesBefore: ['3-4\tzum\t_'] });
  return { ...sentence, propositions: [proposition('go.02', 1, 'ARG0:0-1 ARG4:2-5')] };
}

const GERMAN = ['Ada', 'Omar', 'Lena'].flatMap((name) =>
  ['Markt', 'Hafen', 'See'].map((place) => walk(name, place)),
);
const sizes = { embedding: 16, lstm: 16, arc: 16, relation: 12, layers: 1 };
const parser = Parser.fromTensors(
  trainParser(
    GERMAN.map(({ text, tokens }) => ({ text, tokens })),
    { language: 'DE', sizes, epochs: 25, rate: 0.03 },
  ).toTensors(),
);
const englishParser = toyParser(PROPBANK, 1);
const TEXT = 'Omar geht zum Hafen. Ada geht zum See.';

function expectLabelled(labeller: Labeller): void {
  const sentences = labeller.labelText(TEXT);
  expect(sentences.map(outline)).toEqual(Array(2).fill(['go.02@1 ARG0:0-1 ARG4:2-5']));
  expect(sentences[0].tokens[3]).toMatchObject({ text: 'm', fullForm: 'dem', lemma: 'der' });
  expect(sentences[0].propositions?.[0].arguments?.[1].text).toBe('zum Hafen');
}

describe('a model for German', () => {
  const bare = decodeModel(bytesOf(toyModel({ train: GERMAN }, { language: 'de' })));

  test("takes its parser's language, and keeps the parser though the corpus has trees", () => {
    const model = decodeModel(bytesOf(toyModel({ train: GERMAN }, { parser })));
    expect(model.manifest.language).toBe('de');
    expectLabelled(new Labeller(model));
  });

  test('without a parser, it asks for one and borrows no English one', () => {
    const fallbackParser = jest.fn(() => englishParser);
    const [{ error, tokens }] = new Labeller(bare, { fallbackParser }).labelText(TEXT);
    expect(error).toMatchObject({
      code: 'MISSING_LAYER',
      message: expect.stringContaining('"de"'),
    });
    expect(tokens).toHaveLength(6);
    expect(fallbackParser).not.toHaveBeenCalled();
    expectLabelled(new Labeller(ensemble([bare, bare]), { parser }));
  });

  test("another language's parser is refused", () => {
    const mismatch = fault('MODEL_MISMATCH', 'the parser is for the language "en"');
    const train = GERMAN.map(withoutTree);
    expect(() => toyModel({ train }, { language: 'de', parser: englishParser })).toThrow(mismatch);
    expect(() => new Labeller(bare, { parser: englishParser }).labelText(TEXT)).toThrow(mismatch);
  });
});

test('text that is evidently not English is not taken for it', () => {
  const corpus = (...words: string[]) => [parseRecord({ tokens: words })];
  const rare = Array.from({ length: 400 }, (_, index) => `wort${index}`);
  expect(trainingLanguage(corpus('他', '走', '了'))).toBe('und');
  expect(trainingLanguage(corpus(...rare))).toBe('und');
  expect(trainingLanguage(corpus(...rare), { language: 'en-GB' })).toBe('en');
  expect(trainingLanguage(corpus(...rare, ...Array(40).fill('the')))).toBe('en');
  expect(trainingLanguage(corpus('Play', 'jazz'))).toBe('en');
});
