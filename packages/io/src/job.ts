import { SemroleError, type OffsetUnit } from '@semrole/core';
import { CORPUS_FORMATS, type CorpusFormat } from '@semrole/corpus-readers/writers';
import { DOCUMENT_FORMATS, type DocumentFormat } from '@semrole/documents';
import type { EventOptions } from '@semrole/events';
import type { LabelOptions } from '@semrole/pipeline';
import { holdsEvents, holdsRecords, isTable, type OutputFormat } from './output/formats.js';

/** Every format that is read. */
export const INPUT_FORMATS = [...new Set([...CORPUS_FORMATS, ...DOCUMENT_FORMATS])];

/** What one row of a table may stand for. */
export const ROW_KINDS = ['events', 'roles'] as const;

/** How files are read. */
export interface ReadingOptions {
  /** The format of the input. By default each file's name and first lines tell. */
  from?: CorpusFormat | DocumentFormat;
  /** Of files that declare none, such as `windows-1252`. UTF-8 by default. */
  encoding?: string;
  /** The column of a table, or the field of JSON, that holds the text: `text` by default. */
  textColumn?: string;
  /** The only other columns or fields to pass through. By default all do. */
  keepColumns?: readonly string[];
  /** Takes each line of plain text, each cell and each record for one sentence. */
  lines?: boolean;
  /** Which of CoNLL-2009's two sets of columns to read: `predicted` by default. */
  columns?: 'predicted' | 'gold';
  /** A corpus with dependency trees for the same sentences, in the same order. */
  trees?: string;
  /** The words of a CoNLL-2005 props file. */
  words?: string;
  /** Goes on past bytes that are not text, rather than giving up their file. */
  skipInvalid?: boolean;
}

/** What is read, how it is labelled and how it is written, as flags or a query give it. */
export interface Job extends ReadingOptions, Omit<LabelOptions, 'onCandidates'>, EventOptions {
  to: OutputFormat;
  rows?: (typeof ROW_KINDS)[number];
}

/** AllenNLP's predictor gave PropBank's roles, for verbs alone and for every auxiliary. */
const AS_ALLENNLP = { scheme: 'propbank', verbsOnly: true, auxiliaries: true } as const;

/** The other formats show no offsets, or have a unit of their own, and their writers expect UTF-16. */
export function offsetsOf({ to, offsets }: Job): OffsetUnit | undefined {
  return to === 'jsonl' || holdsEvents(to) ? offsets : undefined;
}

/** Whether `predict` throws the given trees away, which then need not be sound. */
export function discardsTrees({ predict = [] }: { predict?: readonly string[] }): boolean {
  return predict.includes('trees') || predict.includes('tokens');
}

/** The labeller's share of a job. Unless the output is records, a record's text is a document. */
export function labelOptionsOf(job: Job): LabelOptions {
  const given = job.to === 'allennlp' ? { ...AS_ALLENNLP, ...job } : job;
  const { scheme, taskName, kBest, auxiliaries, verbsOnly, maxTokens, predict } = given;
  const { split = !job.lines && !holdsRecords(job.to) } = job;
  const offsets = offsetsOf(job);
  return { scheme, taskName, kBest, auxiliaries, verbsOnly, maxTokens, predict, split, offsets };
}

function filtersOf(job: Job): EventOptions {
  const { lemma, frame, upos, factuality, participant, minConfidence, keepEmpty } = job;
  const { allPredicates } = job;
  return { lemma, frame, upos, factuality, participant, minConfidence, keepEmpty, allPredicates };
}

export function eventOptionsOf(job: Job): EventOptions {
  const { date, dateColumn, language } = job;
  return { ...filtersOf(job), date, dateColumn, language };
}

function refuse(problem: string, remedy: string): never {
  throw new SemroleError('BAD_OPTION', problem, remedy);
}

/** Refuses, before any work, a wrong filter or an option that the format would pass over. */
export async function checkJob(job: Job): Promise<void> {
  const { to, rows, scheme = 'propbank' } = job;
  if (to === 'allennlp' && scheme !== 'propbank')
    refuse("allennlp holds PropBank's roles alone", 'leave out `scheme`');
  if (rows !== undefined && !isTable(to)) refuse(`${to} has no rows`, 'set `to` to csv or tsv');
  const isGiven = (value: unknown): boolean => value !== undefined && value !== false;
  if (!holdsEvents(to) && Object.values(filtersOf(job)).some(isGiven)) {
    const problem = `the filters choose among events, and ${to} holds sentences`;
    refuse(problem, 'set `to` to events, csv or tsv');
  }
  const options = eventOptionsOf(job);
  if (Object.values(options).some(isGiven))
    (await import('@semrole/events')).checkEventOptions(options);
}
