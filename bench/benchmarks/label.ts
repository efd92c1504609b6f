import type { Sentence } from '@semrole/core';
import { ENGLISH_MODELS, loadEnglish } from '@semrole/model-en';
import { startBert, startSemrole, startSpacy, type TimedProcess } from '../peers/timed-process.js';
import { peerOrSkip, type Benchmark } from '../support/benchmark.js';
import { evenSample, loadEwt, tokenCount } from '../support/ewt.js';
import { interleave } from '../support/measure.js';
import { counted, printFigure, printNote, printRatio } from '../support/report.js';
import { profileStages } from '../support/stages.js';

/** The slower sides get every so-manyth sentence, to take about as long as the others. */
const STRIDES = { english: 6, 'english-fast': 1, bert: 40 };
const LONG_SENTENCE = 200;

type Side = () => Promise<number>;

const RATIOS = [
  ['english-fast', 'spacy'],
  ['english', 'bert'],
  ...ENGLISH_MODELS.flatMap((model) => [
    [`${model}, both schemes`, model],
    [`${model}, ${LONG_SENTENCE} words`, model],
  ]),
];

/** The sentences run together, in pieces of at least `LONG_SENTENCE` tokens. */
function runTogether(sentences: readonly Sentence[]): Sentence[] {
  const long: Sentence[] = [{ text: '', tokens: [] }];
  for (const { text, tokens } of sentences) {
    const last = long[long.length - 1];
    if (last.tokens.length >= LONG_SENTENCE) long.push({ text, tokens });
    else
      long[long.length - 1] = { text: `${last.text} ${text}`, tokens: [...last.tokens, ...tokens] };
  }
  return long;
}

function asking(
  peer: TimedProcess,
  sentences: readonly Sentence[],
  isPerVerb: boolean = false,
): Side {
  const texts = sentences.flatMap(({ text, tokens }) =>
    isPerVerb
      ? tokens.filter(({ upos }) => upos === 'VERB' || upos === 'AUX').map(() => text)
      : text,
  );
  return async () => tokenCount(sentences) / (await peer.secondsFor(texts));
}

export const label: Benchmark = {
  name: 'label',
  title: 'text to PropBank roles on one thread, against spaCy and BERT',
  repeats: 5,
  async run({ scaled, repeats }) {
    const all = [...(await loadEwt('dev')), ...(await loadEwt('test'))];
    const sample = (stride: number = 1): Sentence[] => evenSample(all, scaled(all.length / stride));
    printNote(`EWT dev and test: ${counted(tokenCount(sample()))} tokens as the treebank counts`);
    const sides = new Map<string, Side>();
    const peers: TimedProcess[] = [];
    try {
      // Like a peer, each model and scheme gets its own heap and compiled code.
      for (const model of ENGLISH_MODELS) {
        const one = await startSemrole(model, 'propbank');
        const both = await startSemrole(model, 'both');
        peers.push(one, both);
        sides.set(model, asking(one, sample(STRIDES[model])));
        sides.set(`${model}, both schemes`, asking(both, sample(STRIDES[model])));
        const long = runTogether(sample(2 * STRIDES[model]));
        sides.set(`${model}, ${LONG_SENTENCE} words`, asking(one, long));
      }
      const starts = { spacy: startSpacy, bert: startBert };
      for (const [name, start] of Object.entries(starts)) {
        const peer = await peerOrSkip(name, start);
        if (!peer) continue;
        peers.push(peer);
        printNote(`${name} is ${peer.name}`);
        sides.set(
          name,
          asking(peer, sample(STRIDES[name as keyof typeof STRIDES]), name === 'bert'),
        );
      }
      await interleave([...sides.values()], 1);
      const rounds = await interleave([...sides.values()], repeats);
      const speeds = new Map([...sides.keys()].map((name, index) => [name, rounds[index]]));
      for (const [name, values] of speeds) printFigure(name, values, 'tokens/s');
      for (const pair of RATIOS) {
        const [over, under] = pair.map((name) => speeds.get(name));
        if (over && under) printRatio(pair.join(' ÷ '), over, under);
      }
    } finally {
      for (const peer of peers) peer.close();
    }
    for (const model of ENGLISH_MODELS) {
      const labeller = await loadEnglish({ model });
      const records = sample(STRIDES[model]).map(({ text }) => ({ text }));
      labeller.labelRecords(records);
      printNote(`The time of ${model}:`);
      for (const [stage, percent] of await profileStages(() => labeller.labelRecords(records))) {
        printFigure(`  ${stage}`, [percent], '%');
      }
    }
  },
};
