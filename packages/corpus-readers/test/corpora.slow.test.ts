import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import { baseRole, type SentenceRecord } from '@semrole/core';
import { formatCorpus, type CorpusFormat } from '@semrole/corpus-readers';
import {
  detectFormat,
  readCorpus,
  readLexicon,
  type ReadOptions,
} from '@semrole/corpus-readers/node';
import { describeWithData, inData as path } from '../../../test/support/data.js';
import { collect, read, roles, wellFormed, words } from './support.js';

const TIME_LIMIT = 600_000;

async function load(name: string, options?: ReadOptions): Promise<SentenceRecord[]> {
  return wellFormed(await collect(readCorpus(path(name), options)));
}

/** The rows of a column file, with its spacing and comments set aside. */
function rowsOf(text: string): string[] {
  const rows = text.split('\n').filter((line) => line !== '' && !/^#( |begin|end)/.test(line));
  return rows.map((line) => line.replace(/[ \t]+/g, ' ').trim());
}

function facts(records: readonly SentenceRecord[]): string[] {
  return records.map((record) => [...words(record), ...roles(record)].join(' '));
}

describeWithData('the corpora under SEMROLE_DATA', () => {
  test.each<[string, CorpusFormat]>([
    ['ewt/ewt-dev.gold_conll.gz', 'propbank'],
    ['ewt/ewt-dev.conllu.gz', 'conllu'],
    ['up-english/en_ewt-up-dev.conllu.gz', 'up'],
    ['scorer-checks/sample.conll2012', 'conll2012'],
    ['scorer-checks/sample.gold.conll09', 'conll2009'],
    ['scorer-checks/sample.perturbed.conll09', 'conll2009'],
    ['scorer-checks/sample.gold.props', 'conll2005'],
    ['scorer-checks/sample.perturbed.props', 'conll2005'],
  ])(
    '%s is %s, and is written again cell for cell',
    async (name, format) => {
      const bytes = readFileSync(path(name));
      const original = (name.endsWith('.gz') ? gunzipSync(bytes) : bytes).toString();
      expect(await detectFormat(path(name))).toBe(format);
      expect(rowsOf(formatCorpus(await load(name), format))).toEqual(rowsOf(original));
    },
    TIME_LIMIT,
  );

  test(
    'EWT joins its trees, and passes through every span format',
    async () => {
      const trees = path('ewt/ewt-dev.conllu.gz');
      const records = await load('ewt/ewt-dev.gold_conll.gz', { trees });
      const propositions = records.flatMap((record) => record.propositions ?? []);
      const items = propositions.flatMap((proposition) => proposition.arguments ?? []);
      expect([records.length, propositions.length, items.length]).toEqual([1974, 4977, 9580]);
      for (const format of ['jsonl', 'conll2005', 'conll2012', 'propbank'] as const) {
        expect(facts(read(formatCorpus(records, format)))).toEqual(facts(records));
      }
    },
    TIME_LIMIT,
  );

  test(
    'the FrameNet 1.5 test set has the published size, and is written again',
    async () => {
      const release = 'framenet/fndata-1.5.tar.gz';
      const documents = readFileSync(path('framenet/splits/test.txt'), 'utf8').trim().split('\n');
      const records = await load(release, { documents });
      const lexicon = await readLexicon(path(release));
      const scored = records.filter((record) => record.propositions);
      const frames = scored.flatMap((record) => record.propositions ?? []);
      let points = frames.length;
      for (const { frame = '', arguments: items = [] } of frames) {
        for (const { role } of items) {
          if (role !== baseRole(role) && role !== 'C-Path') continue;
          const defined = lexicon.frame(frame)?.roles.find(({ name }) => name === baseRole(role));
          points += defined?.core ? 1 : 0.5;
        }
      }
      expect([scored.length, frames.length, points]).toEqual([982, 4427, 10_750]);
      expect(facts(read(formatCorpus(records, 'framenet')))).toEqual(facts(records));
    },
    TIME_LIMIT,
  );
});
