import { expect, test } from '@jest/globals';
import { decodeModel, Labeller } from '@semrole/pipeline';
import { ensemble } from '@semrole/training';
import { proposition } from '../../../test/support/sentences.js';
import { ADA, outline, PROPBANK, ROLESETS } from '../../pipeline/test/support/toy-corpus.js';
import { bytesOf, toyModel } from '../../pipeline/test/support/toy-models.js';

test('a frame also allows the roles that training shows for it, and no other frame does', () => {
  const fall = { ...ADA.intransitive, propositions: [proposition('fall.01', 2, 'ARG2:0-2')] };
  const model = decodeModel(
    bytesOf(toyModel({ train: [fall, ADA.ditransitive], lexicon: ROLESETS })),
  );
  expect(outline(new Labeller(model).labelRecord(fall))).toEqual(['fall.01@2 ARG2:0-2']);
  const other = toyModel({ train: [ADA.ditransitive], lexicon: ROLESETS }, { epochs: 1 });
  const { inventory } = ensemble([other, model]).tasks[0];
  expect(inventory.forFrame('fall.01').roles).toContain('ARG2');
  expect(inventory.forFrame('vanish.01').roles).not.toContain('ARG2');
});

test('the unmarked words of a partial sentence are not learnt as no predicates', () => {
  const callOnly = ADA.repeated.propositions.slice(0, 1);
  const partial = Array(40).fill({ ...ADA.repeated, propositions: callOnly, partial: true });
  const labeller = new Labeller(toyModel({ train: [...PROPBANK, ...partial] }, { epochs: 1 }));
  const { propositions } = labeller.labelRecord({ tokens: ADA.repeated.tokens });
  expect(propositions?.map(({ predicate }) => predicate.token)).toEqual([1, 6]);
});
