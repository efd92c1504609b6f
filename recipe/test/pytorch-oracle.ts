import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@jest/globals';
import {
  baseRole,
  NULL_ROLE,
  parseRecord,
  readJson,
  readStrings,
  type Sentence,
} from '@semrole/core';
import { WordPieces } from '@semrole/encoders';
import type { EncoderFrames } from '@semrole/frame-id';
import { encode, findPredicates, identifyFrames, parse, propose } from '@semrole/pipeline';
import { readModel } from '@semrole/pipeline/node';

export const NAMES = ['english', 'english-fast'];

const referenceIn = (folder: string) =>
  JSON.parse(readFileSync(join(folder, 'reference.json'), 'utf8'));

/** Our products round to twelve bits, and a BiLSTM's tables are stored at eight. */
function expectClose(found: ArrayLike<number>, expected: number[]) {
  expect(found).toHaveLength(expected.length);
  const isOff = (value: number, at: number) =>
    !(Math.abs(found[at] - value) <= 0.02 + 0.01 * Math.abs(value));
  expect(expected.filter(isOff)).toEqual([]);
}

/** `folder` has the two models of a tiny rebuild, and what `reference.py` says of them. */
export function expectPiecesToMatch(folder: string) {
  const { tensors } = readModel(join(folder, 'english.safetensors'));
  const pieces = new WordPieces(readStrings(tensors, 'parser.transformer.vocabulary'));
  const expected = referenceIn(folder).pieces;
  expect(expected.map(([text]) => [text, pieces.split(text)])).toEqual(expected);
}

export function expectScoresToMatch(folder: string, name: string) {
  const model = readModel(join(folder, `${name}.safetensors`));
  for (const expected of referenceIn(folder)[name]) {
    const { scheme, frame, token, words, spans } = expected;
    const task = model.tasks.find((each) => each.scheme === scheme);
    const sentence = parseRecord({
      tokens: words,
      propositions: [{ scheme, frame, predicate: { token } }],
    }) as Sentence;
    const parsed = parse(encode([sentence], model.encoder), model.syntax);
    const [{ site }] = propose(identifyFrames(findPredicates(parsed, task), task), task)[0]
      .problems;
    const { states, arcs, predicateProbabilities } = site.analysis;
    expectClose(states, expected.states);
    expectClose(predicateProbabilities, expected.predicates);

    const dense = new Float32Array(words.length ** 2);
    arcs.heads.forEach((head, arc) => {
      const word = arcs.offsets.findLastIndex((offset) => offset <= arc);
      dense[word * words.length + head] = arcs.probabilities[arc];
    });
    expectClose(dense, expected.arcs);
    expectClose(
      (task.identifier as EncoderFrames).score(states, site.predicate, expected.frames),
      expected.frameScores,
    );

    const candidates = spans.map((span) => ({ span, head: span[0], rule: 'given' }));
    const roles = [NULL_ROLE, ...expected.roles];
    // Training also scores the numbered roles that a frame lacks, and labelling never does.
    const allowed = task.inventory.forFrame(frame).roles;
    const isAllowed = (_: number, at: number) =>
      allowed.includes(baseRole(roles[at % roles.length]));
    const scores = task.scorers.network.score({ site, candidates, roles });
    expectClose(scores.filter(isAllowed), expected.roleScores.filter(isAllowed));
    // Near-ties may fall either way, so our proposals are judged by the odds that PyTorch gives them.
    const proposed = task.sources
      .at(-1)
      .propose(site, [])
      .slice(0, 3)
      .map(({ span }) => span.join());
    const { threshold } = readJson(model.tensors, 'task0.network.settings') as {
      threshold: number;
    };
    const odds = proposed.map((span) => expected.spanOdds[spans.map(String).indexOf(span)]);
    expectClose(
      odds,
      expected.spanOdds.slice(0, 3).filter((value) => value > threshold),
    );
  }
}
