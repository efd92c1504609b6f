import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { Random } from '@semrole/core';
import { ROOT } from '../../test/support/workspace.js';

const DEMO = join(ROOT, 'apps/multitask/experiments/demo-data');
const UNIVERSAL: Record<string, string> = {
  V: 'VERB',
  N: 'NOUN',
  D: 'DET',
  I: 'ADP',
  '.': 'PUNCT',
};
const ROLESETS = `<frameset><predicate lemma="sell">
  <roleset id="sell.01" name="trade"><aliases><alias pos="v">sell</alias></aliases><roles>
    <role n="0" f="pag" descr="seller"/><role n="1" f="ppt" descr="thing sold"/>
  </roles><example><text>They sold the old loom .</text><propbank><rel relloc="1">sold</rel>
    <arg type="ARG0" start="0" end="0">They</arg><arg type="ARG1" start="2" end="4">the old loom</arg>
  </propbank></example></roleset></predicate></frameset>`;

const NETWORK = {
  revision: '',
  layers: 2,
  frozen_layers: 0,
  lstm_width: 8,
  arc_width: 8,
  relation_width: 8,
  span_width: 12,
  dropout: 0.05,
  encoder_rate: 0.01,
  head_rate: 0.02,
  batch_size: 150,
  propbank_passes: 8,
  framenet_passes: 8,
  model_labelled_words: 300,
  restyled_words: 100,
  propbank_exemplar_words: 50,
  framenet_exemplar_words: 50,
  recast_words: 50,
  start_share: 0,
  seed: 1,
};

const demo = (name: string) =>
  readFileSync(join(DEMO, `${name}.jsonl`), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

/** Writes the sources of a rebuild that takes seconds, and gives the path of its plan. */
export function writeTinyPlan(folder: string, encoder: string): string {
  mkdirSync(join(folder, 'text'), { recursive: true });
  const write = (name: string, content: string | Buffer) => {
    writeFileSync(join(folder, name), content);
    return join(folder, name);
  };
  const records = (name: string, values: object[]) => ({
    path: write(name, values.map((value) => `${JSON.stringify(value)}\n`).join('')),
    options: {},
  });
  const propbank = demo('propbank-train').map((record) => ({
    ...record,
    tokens: record.tokens.map((token) => ({ ...token, upos: UNIVERSAL[token.xpos[0]] ?? 'X' })),
  }));
  const framenet = (split: string) =>
    demo(`framenet-${split}`).map((record) => ({
      ...record,
      tokens: record.tokens.map(({ text }) => text),
    }));
  const sentences: string[][] = propbank.map(({ tokens }) => tokens.map(({ text }) => text));
  const words = [...new Set(sentences.flat().map((word) => word.toLowerCase()))];
  const random = new Random(1);
  const vector = () => Array.from({ length: 8 }, () => (random.next() - 0.5).toFixed(3)).join(' ');
  write('text/demo.txt.gz', gzipSync(sentences.map((each) => each.join(' ')).join('\n')));
  const treebank = records('propbank.jsonl', propbank);
  const expert = { epochs: 2, spanSize: 8, frameSize: 4, roleSize: 4, hiddenSize: 8 };
  const plan = {
    sources: {
      corpora: {
        propbank: {
          train: treebank,
          dev: treebank,
          exemplars: {
            path: write('sell.xml', ROLESETS),
            options: { frameExamples: { without: [] } },
          },
          lexicon: write('sell.xml', ROLESETS),
        },
        framenet: {
          train: records('framenet-train.jsonl', framenet('train')),
          dev: records('framenet-dev.jsonl', framenet('dev')),
          exemplars: records('exemplars.jsonl', framenet('test')),
          lexicon: join(DEMO, 'frame'),
        },
      },
      vectors: write('vectors.txt', words.map((word) => `${word} ${vector()}\n`).join('')),
      clusters: write(
        'clusters.txt',
        words.map((word, at) => `${(at % 9).toString(2)}\t${word}\n`).join(''),
      ),
      modelLabelled: join(folder, 'absent.jsonl'),
      text: join(folder, 'text'),
    },
    networks: {
      english: { ...NETWORK, encoder },
      'english-fast': { ...NETWORK, encoder: 'bilstm' },
      teacher: {
        ...NETWORK,
        encoder,
        frozen_layers: 1,
        propbank_passes: 16,
        model_labelled_words: 0,
        restyled_words: 0,
        propbank_exemplar_words: 0,
        framenet_exemplar_words: 0,
        recast_words: 0,
      },
    },
    labelledWords: 300,
    expertExemplars: 3,
    experts: { propbank: expert, framenet: expert },
    tagger: { epochs: 2, sizes: { roleLstm: 4, roleInput: 8, rolePair: 4 } },
  };
  return write('plan.json', JSON.stringify(plan));
}
