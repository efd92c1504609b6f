import { describe, expect, jest, test } from '@jest/globals';
import { Lattice } from '@semrole/constraint-dp';
import {
  FrameLexicon,
  isNumberedRole,
  SemroleError,
  spansOverlap,
  type RecordInput,
  type Sentence,
} from '@semrole/core';
import { Labeller, Model, type LabelOptions } from '@semrole/pipeline';
import { parsed, proposition } from '../../../test/support/sentences.js';
import {
  ADA,
  FRAMENET,
  FRAMES,
  HELD_OUT,
  outline,
  PROPBANK,
  renameRelations,
  ROLESETS,
  withoutTree,
} from './support/toy-corpus.js';
import { fault, SPANS, toyModel, toyParser, withDecoding } from './support/toy-models.js';

const parser = toyParser();
const model = toyModel(
  [
    { ...SPANS, predictTrees: true },
    { train: FRAMENET, lexicon: FRAMES, predictTrees: true },
  ],
  { parser, epochs: 6 },
);
const labeller = new Labeller(model);
const treeModel = toyModel(SPANS, { epochs: 1 });

const SALE = 'Ada sold Bob a loom.';
const SALE_ROLES = 'sell.01@1 ARG0:0-1 ARG2:2-3 ARG1:3-5';

const label = (text: string, options?: LabelOptions) => labeller.labelRecord({ text }, options);
const wordsOf = ({ tokens }: Sentence) => tokens.map(({ text }) => text);
const argumentsOf = ({ propositions = [] }: Sentence) =>
  propositions.flatMap((each) => each.arguments ?? []);
const predicatesOf = ({ propositions = [] }: Sentence) =>
  propositions.map(({ predicate }) => predicate.token);

describe('the record', () => {
  test('has tokens, a tree and propositions, and is plain JSON', () => {
    const sentence = labeller.labelRecord({ id: 's1', text: SALE });
    expect(JSON.parse(JSON.stringify(sentence))).toStrictEqual(sentence);
    expect(Object.keys(sentence)).toEqual(['id', 'text', 'tokens', 'propositions']);
    expect(sentence.tokens[0]).toEqual({
      text: 'Ada',
      start: 0,
      end: 3,
      lemma: 'Ada',
      upos: 'PROPN',
      xpos: 'NNP',
      head: 1,
      deprel: 'nsubj',
    });
    expect(sentence.tokens[1].head).toBeNull();
    expect(sentence.propositions).toMatchObject([
      {
        scheme: 'propbank',
        frame: 'sell.01',
        predicate: { token: 1, spans: [[1, 2]], lemma: 'sell' },
      },
    ]);
    expect(argumentsOf(sentence)[2]).toEqual({
      ...{ role: 'ARG1', span: [3, 5], head: 4, text: 'a loom', start: 13, end: 19 },
      ...{ gloss: 'patient or theme', confidence: expect.any(Number) },
    });
  });

  test('has offsets in UTF-16 units of its own text', () => {
    const text = '  🦊 Zoë\tsold\u00a0her   bike.\r\n';
    const sentences = [
      label(text),
      ...labeller.labelText(`${text}\n🦊 ${text}Ada  bought the\nbike today.`),
    ];
    expect(sentences[0].text).toBe(text);
    expect(sentences.flatMap(argumentsOf)).not.toEqual([]);
    for (const sentence of sentences) {
      for (const part of [...sentence.tokens, ...argumentsOf(sentence)]) {
        expect(sentence.text.slice(part.start, part.end)).toBe(part.text);
      }
    }
  });

  test('passes unknown fields through at every level, and the input is left as it was', () => {
    const record = {
      source: { page: 3 },
      tokens: [{ text: 'Ada', entity: 'PER' }, 'sold', 'Bob', 'a', 'loom', '.'],
      propositions: [{ note: 'check', predicate: { token: 1, tense: 'past' } }],
    };
    const before = JSON.stringify(record);
    const sentence = labeller.labelRecord(record as RecordInput);
    expect(sentence).toMatchObject({ source: record.source, propositions: record.propositions });
    expect(sentence.tokens[0]).toMatchObject({ entity: 'PER', xpos: 'NNP' });
    expect(JSON.stringify(record)).toBe(before);
  });

  test('is one sentence, unless it is split; then each has its offset and the id', () => {
    const document = { id: 'letter', text: ` ${SALE}\n\nThe bike broke.` };
    expect(labeller.labelRecords([document])).toHaveLength(1);
    expect(labeller.labelRecords([document], { split: true })).toMatchObject([
      { id: 'letter', text: SALE, offset: 1 },
      { id: 'letter', text: 'The bike broke.', offset: 23 },
    ]);
  });

  test.each(['Two coffees, no sugar.', '?!', '', ' \t'])('of %j has no propositions', (text) => {
    expect(label(text).propositions).toEqual([]);
    expect(labeller.labelText(text).map(outline)).toEqual([[]]);
  });

  test('tells two uses of one verb apart', () => {
    expect(outline(label('Omar called the vet after Lena called him.'))).toEqual(
      outline(ADA.repeated),
    );
  });

  test('is well formed for a sentence unlike any in training', () => {
    const { tokens } = label(
      'The keeper was blamed for a "clumsy lapse," and the keeper has since been dropped.',
    );
    const sentence = labeller.labelTokens(tokens, { predicates: [...tokens.keys()] });
    expect(argumentsOf(sentence)).not.toEqual([]);
    for (const { predicate, arguments: found = [] } of sentence.propositions ?? []) {
      const core = found.map(({ role }) => role).filter(isNumberedRole);
      expect(new Set(core).size).toBe(core.length);
      const spans = [...predicate.spans, ...found.map(({ span }) => span)];
      for (const span of spans)
        expect(spans.filter((other) => spansOverlap(span, other))).toEqual([span]);
    }
  });

  test('is labelled the same when it is fed back in', () => {
    const once = labeller.labelRecords(HELD_OUT, { kBest: 2 });
    expect(labeller.labelRecords(once)).toEqual(labeller.labelRecords(HELD_OUT));
  });

  test.each(['off', 'expert'] as const)(
    "keeps the parser's second choices when it is fed back in, with the tagger %s",
    (tagger) => {
      const unsure = toyParser(PROPBANK, 4);
      const own = new Labeller(
        toyModel({ ...SPANS, predictTrees: true, tagger }, { parser: unsure, epochs: 2 }),
      );
      const labelling = (records: RecordInput[]) => {
        const candidates: unknown[] = [];
        const onCandidates = (_: unknown, spans: unknown) => candidates.push(spans);
        return { sentences: own.labelRecords(records, { onCandidates }), candidates };
      };
      const once = labelling(HELD_OUT.map(withoutTree));
      expect(labelling(once.sentences)).toEqual(once);
    },
  );

  test('is the same alone, in a batch, and after 500 others', () => {
    const records = HELD_OUT.map(withoutTree).map(({ tokens }) => ({ tokens }));
    const alone = records.map((record) => new Labeller(model).labelRecord(record));
    const others = Array.from({ length: 500 }, (_, index) => ({
      text: `Zork${index} ${index % 9 ? '' : 'fell'}`,
    }));
    expect(labeller.labelRecords([...others, ...records]).slice(500)).toEqual(alone);
  });
});

describe('what the input supplies is kept', () => {
  test('tokens are never split again, and only the given predicate is labelled', () => {
    const tokens = ['Crews', 're-laid', 'the', 'New York', 'track', '.'];
    const sentence = labeller.labelTokens(tokens, { predicates: [1] });
    expect(sentence.text).toBe('Crews re-laid the New York track .');
    expect(wordsOf(sentence)).toEqual(tokens);
    expect(predicatesOf(sentence)).toEqual([1]);
    expect(
      labeller.labelRecords([{ tokens: ['Go', '.', 'Stop', '.'] }], { split: true }),
    ).toHaveLength(1);
  });

  test('tokens are not taken for texts, nor a text for tokens', () => {
    expect(wordsOf(labeller.labelTokens(['Bees', 'swarm']))).toEqual(['Bees', 'swarm']);
    expect(() => labeller.labelText(['Bees', 'swarm'] as never)).toThrow(
      fault('BAD_RECORD', 'string'),
    );
    expect(() => labeller.labelTokens('Bees swarm' as never)).toThrow(fault('BAD_RECORD', 'array'));
  });

  const odd = parsed(
    'Ada/XX/-/root/x/X sold/XX/0/conj/x/X Bob/XX/0/conj/x/X a/XX/0/conj/x/X loom/XX/0/conj/x/X ./XX/0/punct/x/X',
    proposition('buy.01', 4),
  );

  test('as are tags, lemmas, trees, predicates and frames, however odd', () => {
    const sentence = labeller.labelRecord(odd);
    expect(sentence.tokens).toEqual(odd.tokens);
    expect(sentence.propositions).toMatchObject([{ frame: 'buy.01', predicate: { token: 4 } }]);
  });

  test('unless it is to be predicted', () => {
    const predicting = (...predict: NonNullable<LabelOptions['predict']>) =>
      labeller.labelRecord(odd, { predict });
    expect(predicting('trees').tokens).toEqual(label(odd.text).tokens);
    expect(predicting('trees').propositions).toMatchObject([{ frame: 'buy.01' }]);
    expect(predicting('trees', 'frames').propositions).toMatchObject([
      { frame: 'loom.01', predicate: { token: 4 } },
    ]);
    expect(outline(predicting('trees', 'predicates'))).toEqual([SALE_ROLES]);
    expect(predicting('predicates').tokens).toEqual(odd.tokens);
    expect(
      labeller.labelRecord(
        { tokens: ['Ada sold', 'Bob a loom.'], predicates: [0] },
        { predict: ['tokens'] },
      ),
    ).toEqual(label(SALE));
  });

  test('an empty list of predicates means that there are none', () => {
    expect(
      labeller.labelTokens(wordsOf(ADA.ditransitive), { predicates: [] }).propositions,
    ).toEqual([]);
  });

  test('but given arguments are never read', () => {
    const given = (roles: string) =>
      labeller.labelRecord({
        ...ADA.ditransitive,
        propositions: [proposition('sell.01', 1, roles)],
      });
    expect(given('ARG2:0-1 ARG0:2-4')).toEqual(given(''));
  });
});

describe('options', () => {
  test('auxiliaries are shown when asked for or given', () => {
    const text = 'Ada has bought a loom.';
    expect(predicatesOf(label(text))).toEqual([2]);
    expect(outline(label(text, { auxiliaries: true }))).toEqual(outline(ADA.auxiliary));
    expect(predicatesOf(labeller.labelRecord(ADA.auxiliary))).toEqual([1, 2]);
  });

  test('verbsOnly leaves out nouns, unless they are given', () => {
    const text = 'The sale of the loom fell.';
    expect(predicatesOf(label(text))).toEqual([1, 5]);
    expect(predicatesOf(label(text, { verbsOnly: true }))).toEqual([5]);
    expect(predicatesOf(labeller.labelRecord(ADA.nominal, { verbsOnly: true }))).toEqual([1, 5]);
  });

  test("scheme picks a task or both, and another scheme's propositions pass through", () => {
    const selling = 'Selling@1 Seller:0-1 Buyer:2-3 Goods:3-5';
    expect(outline(label(SALE, { scheme: 'framenet' }))).toEqual([selling]);
    expect(outline(label(SALE, { scheme: 'both' }))).toEqual([SALE_ROLES, selling]);
    expect(labeller.labelRecord(FRAMENET[0]).propositions?.slice(1)).toEqual(
      FRAMENET[0].propositions,
    );
    expect(() => new Labeller(treeModel).labelRecord(ADA.modified, { scheme: 'both' })).toThrow(
      fault('BAD_OPTION', 'the model does not label framenet; ask for propbank'),
    );
  });

  test("roles are glossed by function tag, or by a given lexicon's descriptions", () => {
    const glosses = (by: Labeller, sentence: Sentence) =>
      argumentsOf(by.labelRecord(sentence)).map(({ gloss }) => gloss);
    const roles = ['seller', 'thing sold', 'buyer'].map((description, index) => ({
      name: `ARG${index}`,
      core: true,
      description,
    }));
    const lexicon = new FrameLexicon('propbank', [{ name: 'sell.01', roles, units: [] }]);
    expect(glosses(labeller, ADA.ditransitive)).toEqual(['agent', 'goal', 'patient or theme']);
    expect(glosses(labeller, ADA.modified).at(-1)).toBe('time');
    expect(glosses(new Labeller(model, { lexicon }), ADA.ditransitive)).toEqual([
      'seller',
      'buyer',
      'thing sold',
    ]);
  });

  test('taskName reaches a second task of one scheme', () => {
    const own = parsed('Ada/NNP/1/nsubj left/VBD/-/root', proposition('leave.01', 1, 'Goer:0-1'));
    const tasks = [SPANS, { train: [own], name: 'Trips' }, { train: FRAMENET, lexicon: FRAMES }];
    const several = new Labeller(toyModel(tasks, { potential: 'linear', epochs: 3 }));
    const roles = (options: LabelOptions) =>
      argumentsOf(several.labelRecord(own, options)).map(({ role }) => role);
    expect(roles({})).not.toContain('Goer');
    expect(roles({ taskName: 'Trips' })).toEqual(['Goer']);
    expect(roles({ taskName: 'trips', scheme: 'both' })[0]).toBe('Goer');
    expect(() => roles({ taskName: 'tours' })).toThrow(
      'the model has no task named "tours"; ask for spans or Trips or framenet',
    );
    expect(() => roles({ taskName: 'Trips', scheme: 'framenet' })).toThrow(
      'the task "Trips" labels propbank, not framenet; leave out `scheme`',
    );
  });

  test.each([
    [{ kbest: 3 }, '"kbest" is no option; write "kBest"'],
    [{ verbs_only: true }, '"verbs_only" is no option; write "verbsOnly"'],
    [{ shceme: 'both' }, '"shceme" is no option; write "scheme"'],
    [{ offset: 'bytes' }, '"offset" is no option; write "offsets"'],
    [{ colour: true }, '"colour" is no option; use one of '],
    [{ toString: 1 }, '"toString" is no option'],
    [{ model: 'english' }, '"model" is no option here; give it to loadEnglish'],
    [{ predict: 'trees' }, 'predict is "trees"; give an array of layers, such as ["trees"]'],
    [{ predict: ['tags'] }, 'predict has "tags"; use one of tokens, trees, predicates, frames'],
    [{ kBest: '3' }, 'kBest is "3"; give a whole number'],
    [{ kBest: 0 }, 'kBest is 0'],
    [{ kBest: 1.5 }, 'kBest is 1.5'],
    [{ kBest: 1e6 }, 'from 1 to 1000'],
    [{ maxTokens: NaN }, 'maxTokens is NaN'],
    [{ verbsOnly: 'false' }, 'verbsOnly is "false"; give true or false'],
    [{ scheme: 'verbnet' }, 'scheme is "verbnet"; use one of propbank, framenet, both'],
    [{ offsets: 'utf8' }, 'offsets is "utf8"; use one of utf16, codepoints, bytes'],
    ['framenet', 'the options are "framenet"'],
    [null, 'the options are null'],
  ])('%j is refused by every call', async (options: never, message) => {
    const refusal = fault('BAD_OPTION', message);
    expect(() => labeller.labelText(SALE, options)).toThrow(refusal);
    expect(() => labeller.labelTokens(['Go'], options)).toThrow(refusal);
    expect(() => label(SALE, options)).toThrow(refusal);
    expect(() => labeller.labelRecords([], options)).toThrow(refusal);
    expect(() => labeller.labelLocated([], options)).toThrow(refusal);
    await expect(labeller.labelStream([], options).next()).rejects.toEqual(refusal);
  });

  test.each([
    [{ kBest: 3 }, '"kBest" is no option here; give it to each call, such as labelText'],
    [{ lexicon: 'frames/' }, 'lexicon is "frames/"; give a FrameLexicon'],
    [{ lexicon: Promise.resolve(ROLESETS) }, 'lexicon is a promise that was not awaited'],
    [{ potentials: [{ score: () => [] }] }, 'give an array of { potential, weight }'],
  ])('a labeller with %j is refused', (options: never, message) => {
    expect(() => new Labeller(model, options)).toThrow(fault('BAD_OPTION', message));
  });
});

describe('probabilities', () => {
  // Without C- and R- roles, the readings are all that the partition sums over.
  const unsure = toyModel(
    { train: [ADA.ditransitive, ADA.modified], lexicon: ROLESETS },
    { epochs: 1, rate: 0.01 },
  );
  const at = (temperature: number) => {
    const { propositions = [] } = new Labeller(withDecoding(unsure, { temperature })).labelRecord(
      ADA.intransitive,
      { kBest: 1000 },
    );
    const [{ arguments: best, alternatives = [] }] = propositions;
    return {
      best,
      alternatives,
      probabilities: alternatives.map(({ probability }) => probability),
    };
  };
  const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

  test('of all readings fall from the best, and add up to 1', () => {
    const { best, alternatives, probabilities } = at(1);
    expect(unsure.tasks[0].decoding.temperature).toBe(1);
    expect(alternatives[0].arguments).toEqual(best);
    expect(probabilities).toEqual(probabilities.toSorted((first, second) => second - first));
    expect(sum(probabilities)).toBeCloseTo(1, 2);
    expect(label(SALE, { kBest: 3 }).propositions?.[0].alternatives).toHaveLength(3);
  });

  test.each([1, 3])(
    'of the readings with an argument add up to its confidence, at temperature %d',
    (temperature) => {
      const { alternatives } = at(temperature);
      const found = alternatives.flatMap((reading) =>
        reading.arguments.map((argument) => ({ ...argument, ...reading })),
      );
      expect(found.length).toBeGreaterThan(2);
      for (const { role, text, confidence = NaN } of found) {
        const alike = found.filter((other) => other.role === role && other.text === text);
        expect(confidence).toBeCloseTo(sum(alike.map(({ probability }) => probability)), 2);
        expect(String(confidence)).toMatch(/^[01](\.\d{1,4})?$/);
      }
    },
  );

  test('at temperature 2 follow the square roots of those at 1', () => {
    const roots = at(1).probabilities.map(Math.sqrt);
    expect(at(2).probabilities).toEqual(roots.map((root) => expect.closeTo(root / sum(roots), 2)));
  });
});

describe('a sentence that cannot be labelled', () => {
  const nouns = (count: number) => Array.from({ length: count }, () => 'loom');

  test('is one of more than 512 tokens, which keeps its place and all its tokens', () => {
    const texts = [SALE, nouns(700).join(', '), SALE];
    const [before, long, after] = labeller.labelRecords(texts.map((text) => ({ text })));
    expect(long.error).toEqual({
      code: 'LIMIT_EXCEEDED',
      message:
        'the sentence has 1399 tokens, over the limit of 512; split it, or raise `maxTokens`',
    });
    expect(long.tokens).toHaveLength(1399);
    expect(long).not.toHaveProperty('propositions');
    expect([before, after].map(outline)).toEqual([[SALE_ROLES], [SALE_ROLES]]);
  });

  test('loses its error once maxTokens lifts the limit', () => {
    const refused = labeller.labelRecord(ADA.ditransitive, { maxTokens: 5 });
    expect(refused).not.toHaveProperty('propositions');
    expect(labeller.labelRecord(refused, { maxTokens: 6 })).not.toHaveProperty('error');
    expect(labeller.labelTokens(nouns(513), { maxTokens: 513 })).not.toHaveProperty('error');
  });

  test.each([
    [{ text: '('.repeat(2 ** 20) }, 'more than 2048 tokens'],
    [{ tokens: nouns(3000) }, '3000 tokens'],
  ])('far past the limit is hardly larger than its input, and has lost nothing', (input, count) => {
    const refused = labeller.labelRecord(input);
    expect(refused).toMatchObject({ tokens: [], error: fault('LIMIT_EXCEEDED', count) });
    expect(refused.text).toBe(input.text ?? input.tokens.join(' '));
    expect(JSON.stringify(refused).length).toBeLessThan(1.1 * JSON.stringify(input).length);
    expect(labeller.labelRecord(refused).error).toEqual(fault('LIMIT_EXCEEDED'));
  });

  test('far past the limit keeps tokens that say more than its text', () => {
    const tokens = nouns(3000).map((text) => ({ text, xpos: 'NN' }));
    expect(labeller.labelRecord({ tokens }).tokens).toHaveLength(3000);
  });

  test('is not one with a word of 20,000 letters', () => {
    const word = 'a'.repeat(20_000);
    expect(label(`Ada sold Bob a ${word}.`)).toMatchObject({
      tokens: { 4: { text: word } },
      propositions: expect.any(Array),
    });
  });

  test("is one at the lattice's limit, and the rest of its batch is labelled", () => {
    const limit = new SemroleError('LIMIT_EXCEEDED', 'the lattice is too large', 'use fewer spans');
    const { best } = Lattice.prototype;
    const spy = jest.spyOn(Lattice.prototype, 'best').mockImplementation(function (this: Lattice) {
      const assignment = best.call(this);
      if (assignment.roles.filter((role) => role > 0).length > 2) throw limit;
      return assignment;
    });
    const sentences = labeller.labelRecords([ADA.relative, ADA.ditransitive, ADA.intransitive]);
    spy.mockRestore();
    expect(sentences.map(outline)).toEqual([
      outline(ADA.relative),
      undefined,
      outline(ADA.intransitive),
    ]);
    expect(sentences[1].error).toEqual({ code: 'LIMIT_EXCEEDED', message: limit.message });
  });

  test('is one without a tree, when there is no parser', () => {
    expect(new Labeller(treeModel).labelRecord({ text: SALE }).error).toEqual(
      fault('MISSING_LAYER', '`parser`'),
    );
  });

  test('is not blamed for a fault of the model', () => {
    const parts = treeModel.parts();
    const hollow = Model.fromParts({ ...parts, experts: [{ ...parts.experts[0], tensors: {} }] });
    expect(() => new Labeller(hollow).labelRecord(ADA.modified)).toThrow(fault('BAD_MODEL'));
  });

  test.each([
    [{}, 'BAD_RECORD'],
    [{ tokens: ['Go'], predicates: [1] }, 'BAD_SPAN'],
  ] as const)('is not the malformed record %j, which throws', (record, code) => {
    expect(() => labeller.labelRecord(record)).toThrow(fault(code));
  });
});

describe('trees', () => {
  const relabelled = (names: Record<string, string>) => (sentence: Sentence) =>
    renameRelations(sentence, (relation) => names[relation] ?? relation);
  const inConll = relabelled({
    nsubj: 'SBJ',
    obj: 'OBJ',
    iobj: 'DTV',
    det: 'NMOD',
    punct: 'P',
    root: 'ROOT',
  });
  const treebank = PROPBANK.map((sentence) => ({ ...sentence, propositions: undefined }));

  test.each([
    ['CoNLL', inConll(ADA.ditransitive)],
    ['Stanford', relabelled({ obj: 'dobj', 'obl:tmod': 'npadvmod' })(ADA.modified)],
    ['unknown', renameRelations(ADA.modified, (relation) => `x${relation}`)],
  ])('with %s relations are refused, with a hint that works', (_, sentence) => {
    expect(labeller.labelRecord(sentence).error).toEqual(
      fault('TREE_CONVENTION', /trained on ud trees.*trees in `predict`/),
    );
    expect(outline(labeller.labelRecord(sentence, { predict: ['trees'] }))).toEqual(
      outline(sentence),
    );
  });

  test.each([
    'Ada/NNP/1/nsubj left/VBD/-/ROOT ././1/punct',
    'Ada/NNP/1/nsubj sold/VBD/-/ROOT looms/NNS/1/dobj',
    'Sell/VB/-/ROOT looms/NNS/0/dobj',
    'Go/VB/-/ROOT',
  ])("from spaCy are refused even where they look like UD's: %s", (description) => {
    expect(labeller.labelRecord(parsed(description)).error).toEqual(
      fault('TREE_CONVENTION', /ROOT.*trees in `predict`, or if these are ud trees, write "root"/),
    );
  });

  test.each([
    'Ada/NNP/1/nsubj sold/VBD/-/ROOT looms/NNS/1/obj',
    'Ada/NNP/1/NSUBJ left/VBD/-/ROOT ././1/PUNCT',
  ])('that are UD in another letter case are accepted: %s', (description) => {
    expect(labeller.labelRecord(parsed(description))).not.toHaveProperty('error');
  });

  test.each([
    [[1, 0], 'a cycle'],
    [[2, 0], 'heads that count from 1'],
    [['left', undefined], 'words for heads'],
  ])('with the heads %j, %s, are never looked at if they are to be predicted', async (heads) => {
    const tokens = ['Ada', 'left'].map((text, at) => ({ text, head: heads[at] as number }));
    expect(() => labeller.labelTokens(tokens)).toThrow(fault('BAD_TREE'));
    const expected = labeller.labelTokens(['Ada', 'left']);
    expect(labeller.labelTokens(tokens, { predict: ['trees'] })).toEqual(expected);
    const { value } = await labeller.labelStream([{ tokens }], { predict: ['trees'] }).next();
    expect(value).toEqual(expected);
  });

  test('with one relation that training never met are accepted', () => {
    expect(
      labeller.labelRecord(relabelled({ iobj: 'vocative' })(ADA.ditransitive)),
    ).not.toHaveProperty('error');
  });

  test("from another parser replace the model's, even if it has no role tagger", () => {
    const other = toyParser(treebank.map(relabelled({ det: 'det:predet' })));
    const sentence = new Labeller(model, { parser: other }).labelRecord({ text: SALE });
    expect(sentence.tokens[3].deprel).toBe('det:predet');
    expect(outline(sentence)).toEqual([SALE_ROLES]);
  });

  test('from a parser of another convention are refused', () => {
    const other = toyParser([inConll(ADA.ditransitive)], 1);
    expect(new Labeller(model, { parser: other }).labelRecord({ text: SALE }).error).toEqual(
      fault('TREE_CONVENTION', '`parser`'),
    );
  });

  test('come from a fallback parser, which is asked for once, and only at need', () => {
    const fallbackParser = jest.fn(() => parser);
    const patient = new Labeller(treeModel, { fallbackParser });
    patient.labelRecords(PROPBANK);
    expect(fallbackParser).not.toHaveBeenCalled();
    expect(patient.labelText(`${SALE} ${SALE}`).map(predicatesOf)).toEqual([[1], [1]]);
    expect(fallbackParser).toHaveBeenCalledTimes(1);
  });

  test('given in training keep the parser out of the model', () => {
    expect(toyModel(SPANS, { parser, epochs: 1 }).parser).toBeUndefined();
  });
});

test("ten records with a user's own roles train without trees, frames or a lexicon", () => {
  const train = ['Ada', 'Omar'].flatMap((cook) =>
    ['loom', 'bike', 'kayak', 'pie', 'stew'].map((food) => ({
      tokens: [cook, 'bought', 'the', food, 'today', '.'],
      propositions: [
        { predicate: { token: 1 }, arguments: proposition('', 1, 'Food:2-4 Manner:4-5').arguments },
      ],
    })),
  );
  const [sentence] = new Labeller(toyModel({ train }, { parser })).labelText(
    'Lena bought the bike today.',
  );
  expect(outline(sentence)).toEqual(['buy.01@1 Food:2-4 Manner:4-5']);
});
