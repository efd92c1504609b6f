import { expect, test } from '@jest/globals';
import { FrameLexicon, vectorTensor } from '@semrole/core';
import fc from 'fast-check';
import { lexiconTensors, readStoredLexicon } from '../src/model/lexicon-tensor.js';

const unit = fc.constantFrom(...'ab "\\],[\né😀\u0001', '\ud800');
const word = fc.string({ unit, maxLength: 3 });
const frames = fc.array(
  fc.record({
    name: word,
    roles: fc.array(fc.record({ name: word, core: fc.boolean() }), { maxLength: 2 }),
    units: fc.array(fc.record({ lemma: word, pos: word }), { maxLength: 3 }),
  }),
);

test('a stored lexicon answers as the one that it was made from', () => {
  const property = fc.property(frames, word, (given, unknown) => {
    const lexicon = new FrameLexicon('propbank', given);
    const stored = readStoredLexicon(lexiconTensors(lexicon), 'propbank') as FrameLexicon;
    const keys = given.flatMap(({ name, units }) => [name, ...units.map(({ lemma }) => lemma)]);
    for (const key of [unknown, ...keys]) {
      expect(stored.frame(key)).toEqual(lexicon.frame(key));
      expect(stored.framesOf(key)).toEqual(lexicon.framesOf(key));
    }
    expect(stored.phrases).toEqual(lexicon.phrases);
    expect(stored.frames).toEqual(given);
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test.each(['', '[', '[["a",[],[]],[', '[["a",["ARG0"],[]]]', '[["a",[],["b"]]]', '[[1,[],[]]]'])(
  'the lexicon %j is refused',
  (json) => {
    const lexicon = vectorTensor(new TextEncoder().encode(json));
    expect(() => readStoredLexicon({ lexicon }, 'propbank')).toThrow('its lexicon is damaged');
  },
);
