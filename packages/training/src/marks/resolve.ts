import {
  DependencyTree,
  LIMITS,
  locateErrors,
  parseRecord,
  SemroleError,
  type Language,
  type RecordInput,
  type Sentence,
  type SentenceRecord,
} from '@semrole/core';
import { hasMarks, withMarks } from '@semrole/corpus-readers';
import { encode, parse } from '@semrole/pipeline';
import { batches } from '@semrole/pipeline/internal';
import type { Parser } from '@semrole/syntax';
import { conventionOf, type ParsedMarks } from './convention.js';
import { placeMarks, type MarkedSentence } from './place.js';
import { propositionsFrom, type ChosenPredicate } from './propositions.js';

/** How character offsets became tokens and propositions. */
export interface MarksReport {
  texts: number;
  /** Spans with an offset inside a word, which were widened to the whole word. */
  snapped: number;
  /** The labels that were taken to mark predicates, not roles. */
  predicateLabels: string[];
  /** Each predicate that was chosen for spans that had no relation to one. */
  chosen: ChosenPredicate[];
}

/** What splits marked texts and gives them trees. */
export interface MarksReader {
  language: Language;
  parse(sentences: Sentence[]): Pick<Sentence, 'tokens'>[];
  /** Those of the model that is evaluated or trained further. */
  roles?: readonly string[];
}

export function readerOf(parser?: Parser, roles?: readonly string[]): MarksReader | undefined {
  const parseBatch = (sentences: Sentence[]): Sentence[] =>
    parse(encode(sentences, parser?.encoder, { forTreesOnly: true }), parser?.heads).map(
      ({ sentence }) => sentence,
    );
  return parser && { language: parser.language, parse: parseBatch, roles };
}

function parseAll(
  all: readonly MarkedSentence[],
  reader: MarksReader,
): Map<MarkedSentence, ParsedMarks> {
  const wanted = all.filter(
    ({ marks, sentence }) => marks.length > 0 && sentence.tokens.length <= LIMITS.sentenceTokens,
  );
  const parsed = new Map<MarkedSentence, ParsedMarks>();
  for (const batch of batches(wanted, ({ sentence }) => sentence.tokens.length)) {
    reader.parse(batch.map(({ sentence }) => sentence)).forEach(({ tokens }, at) => {
      parsed.set(batch[at], { ...batch[at], tokens, tree: DependencyTree.fromTokens(tokens) });
    });
  }
  return parsed;
}

/**
 * Turns the texts that have character offsets into sentences with tokens and propositions, and leaves
 * other records as they are. Corpora that are given together are read by one convention. The report
 * goes on from the `earlier` one.
 */
export function resolveMarks<Input extends RecordInput>(
  corpora: readonly (readonly Input[])[],
  reader: MarksReader | undefined,
  earlier?: MarksReport,
): { corpora: (Input | SentenceRecord)[][]; report?: MarksReport } {
  const read = corpora.map((records) =>
    records.map((record, index) =>
      locateErrors({ file: `record ${index + 1}` }, () => {
        const marked = withMarks(record);
        return hasMarks(marked) ? parseRecord(marked) : record;
      }),
    ),
  );
  const texts = (read.flat() as SentenceRecord[]).filter(hasMarks);
  if (texts.length === 0) return { corpora: read, report: earlier };
  if (!reader) {
    throw new SemroleError(
      'MISSING_LAYER',
      'texts with character offsets must be parsed',
      'give a `parser`',
    );
  }
  const placed = new Map<object, MarkedSentence[]>(
    texts.map((text) => [text, placeMarks(text, reader.language)]),
  );
  const all = [...placed.values()].flat();
  const parsed = parseAll(all, reader);
  const convention = conventionOf([...parsed.values()], reader.roles ?? []);
  const found = new Map(
    [...parsed].map(([each, marks]) => [each, propositionsFrom(marks, convention)]),
  );
  const sentencesOf = (record: Input | SentenceRecord): (Input | SentenceRecord)[] =>
    placed.get(record)?.map((each) => ({
      ...each.sentence,
      propositions: found.get(each)?.propositions ?? [],
    })) ?? [record];
  return {
    corpora: read.map((records) => records.flatMap(sentencesOf)),
    report: {
      texts: (earlier?.texts ?? 0) + texts.length,
      snapped:
        (earlier?.snapped ?? 0) +
        all.flatMap(({ marks }) => marks).filter(({ isSnapped }) => isSnapped).length,
      predicateLabels: [
        ...new Set([...(earlier?.predicateLabels ?? []), ...convention.predicateLabels]),
      ],
      chosen: [earlier, ...found.values()].flatMap((each) => each?.chosen ?? []),
    },
  };
}
