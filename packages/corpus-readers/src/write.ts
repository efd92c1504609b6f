import { stringifyJson, type SentenceRecord } from '@semrole/core';
import { writeConll2009, writeConllu, writeUp } from './columns/dependency-writers.js';
import {
  conll2012Writer,
  propbankWriter,
  writeConll2005,
  type TableWriter,
} from './columns/span-writers.js';
import { oneLine, Table } from './columns/table.js';
import { checkFormat, type CorpusFormat, type CorpusWriter, type ReportLoss } from './formats.js';
import { framenetWriter } from './framenet/writer.js';
import { toAllenNlp } from './interop/allennlp-writer.js';
import { reportFields, type Capacity } from './losses.js';

export interface WriteOptions {
  /** Called once for each kind of thing that the format must leave out: `dependency trees`. */
  onLoss?: (what: string) => void;
}

interface Output {
  /** Absent if the format holds everything. */
  capacity?: Capacity;
  create(lose: ReportLoss): CorpusWriter;
}

function lineOutput(write: (record: SentenceRecord, lose: ReportLoss) => string): Output['create'] {
  return (lose) => ({ write: (record) => `${write(record, lose)}\n`, end: () => '' });
}

function columnOutput(create: () => TableWriter): Output['create'] {
  return (lose) => {
    const writer = create();
    return {
      write(record) {
        const table = new Table(record, lose);
        if (table.sentence.tokens.length === 0) {
          lose('sentences without words');
          return '';
        }
        if (!record.tokens) lose('proper tokens, as text that had none was split at spaces');
        return writer.write(table);
      },
      end: () => writer.end?.() ?? '',
    };
  };
}

const ROLES = ['tokens', 'propositions'];
const SYNTAX = ['lemma', 'xpos', 'feats', 'head', 'deprel'];
const CONLLU = [...SYNTAX, 'upos', 'deps', 'misc', 'linesBefore', 'linesAfter', 'fullForm'];
const RELEASE = ['xpos', 'parse', 'senseLemma'];

const OUTPUTS: Record<CorpusFormat, Output> = {
  jsonl: { create: lineOutput((record) => stringifyJson(record)) },
  text: {
    capacity: { record: ['offset'], token: [] },
    create: lineOutput(({ text }) => oneLine(text.replaceAll('\r\n', '\n'))),
  },
  conllu: {
    capacity: { record: ['tokens', 'id', 'comments'], token: CONLLU },
    create: columnOutput(() => ({ write: writeConllu })),
  },
  up: {
    capacity: { record: [...ROLES, 'id', 'comments'], token: CONLLU },
    create: columnOutput(() => ({ write: writeUp })),
  },
  conll2005: {
    capacity: { record: ROLES, token: ['xpos', 'parse', 'entity', 'cells'] },
    create: columnOutput(() => ({ write: writeConll2005 })),
  },
  conll2009: {
    capacity: { record: ROLES, token: [...SYNTAX, 'gold', 'predicted'] },
    create: columnOutput(() => ({ write: writeConll2009 })),
  },
  conll2012: {
    capacity: {
      record: [...ROLES, 'document', 'part'],
      token: [...RELEASE, 'wordSense', 'speaker', 'entity', 'coreference'],
    },
    create: columnOutput(conll2012Writer),
  },
  propbank: {
    capacity: { record: [...ROLES, 'document', 'sentenceNumber'], token: RELEASE },
    create: columnOutput(propbankWriter),
  },
  framenet: {
    capacity: { record: [...ROLES, 'id', 'document'], token: [] },
    create: framenetWriter,
  },
  allennlp: {
    capacity: { record: ROLES, token: [] },
    create: lineOutput((record, lose) => JSON.stringify(toAllenNlp(record, lose))),
  },
};

/**
 * A streaming writer: put out what `write` returns for each record, and then what `end` returns.
 * `write` throws `MISSING_LAYER` if a head-word format is given spans without heads or a tree.
 */
export function createWriter(format: CorpusFormat, { onLoss }: WriteOptions = {}): CorpusWriter {
  checkFormat(format);
  const reported = new Set<string>();
  function lose(what: string): void {
    if (reported.has(what)) return;
    reported.add(what);
    onLoss?.(what);
  }
  const { capacity, create } = OUTPUTS[format];
  const writer = create(lose);
  return {
    write(record) {
      if (capacity && onLoss) reportFields(record, capacity, lose);
      return writer.write(record);
    },
    end: writer.end,
  };
}

/** The whole text of a file that holds the records. */
export function formatCorpus(
  records: Iterable<SentenceRecord>,
  format: CorpusFormat,
  options?: WriteOptions,
): string {
  const writer = createWriter(format, options);
  return Array.from(records, (record) => writer.write(record)).join('') + writer.end();
}
