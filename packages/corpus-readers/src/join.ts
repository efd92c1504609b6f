import {
  hasTree,
  isTokenised,
  parseRecord,
  SemroleError,
  type LocatedRecord,
  type Sentence,
  type SentenceRecord,
  type SourceLocation,
} from '@semrole/core';
import { unescapeWord } from './columns/escapes.js';
import { senseTarget, toProposition } from './columns/rolesets.js';
import { filled } from './columns/rows.js';
import { defined, hasWords, MISSING_WORD } from './fields.js';
import { quote } from './wording.js';
import { attempt, failed } from './located.js';

type Records = AsyncIterable<LocatedRecord> | Iterable<LocatedRecord>;

/** A second file that adds one layer to a corpus, sentence by sentence. */
interface Layer {
  name: string;
  merge(sentence: Sentence, other: Sentence, place: string): SentenceRecord;
}

function misaligned(problem: string, location?: SourceLocation): SemroleError {
  const remedy =
    'give files that hold the same sentences, in the same order and with the same tokens';
  return new SemroleError('MISALIGNED', problem, remedy, location);
}

/** What is left of a word when escapes, quotation marks and letter case are set aside. */
function letters(word: string): string {
  return unescapeWord(word)
    .text.toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

function checkWords(sentence: Sentence, other: Sentence, place: string): void {
  sentence.tokens.forEach(({ text }, index) => {
    const twin = other.tokens[index].text;
    if (text === twin || text === MISSING_WORD || letters(text) === letters(twin)) return;
    throw misaligned(`word ${index + 1} is ${quote(text)} here, and ${quote(twin)} at ${place}`);
  });
}

const TREES: Layer = {
  name: 'trees',
  merge(sentence, parsed, place) {
    if (!hasTree(parsed.tokens)) {
      throw new SemroleError(
        'MISSING_LAYER',
        `the sentence at ${place} has no dependency tree`,
        'give a file with heads and relations, such as CoNLL-U',
      );
    }
    checkWords(sentence, parsed, place);
    const { propositions, ...own } = sentence;
    const tokens = parsed.tokens.map((token, index) => ({ ...sentence.tokens[index], ...token }));
    return defined({ ...parsed, ...own, text: parsed.text, tokens, propositions });
  },
};

const WORDS: Layer = {
  name: 'words',
  merge(sentence, words, place) {
    checkWords(sentence, words, place);
    if (hasWords(sentence)) return sentence;
    const tokens = words.tokens.map(({ text }, index) => ({
      ...sentence.tokens[index],
      ...unescapeWord(text),
    }));
    return parseRecord({ ...sentence, text: undefined, tokens });
  },
};

const SENSES: Layer = {
  name: 'senses',
  merge(sentence, senses) {
    const propositions = sentence.propositions?.map((proposition) => {
      const { token, lemma } = proposition.predicate;
      const sense = filled(senses.tokens[token].text, '-');
      return { ...toProposition(senseTarget(token, sense, lemma)), ...proposition };
    });
    return defined({ ...sentence, propositions });
  },
};

function joinPair(own: LocatedRecord, other: LocatedRecord, layer: Layer): LocatedRecord {
  const { record, location } = own;
  if (own.failure) return own;
  if (other.failure) return failed(record, other.failure, location);
  const place = `${other.location.file ?? layer.name}:${other.location.line}`;

  function build(): SentenceRecord {
    const twin = other.record;
    if (!isTokenised(record) || !isTokenised(twin)) {
      throw misaligned(`the sentence here or at ${place} is not split into tokens`);
    }
    const [count, otherCount] = [record.tokens.length, twin.tokens.length];
    if (count !== otherCount) {
      throw misaligned(`the sentence has ${count} tokens here, and ${otherCount} at ${place}`);
    }
    return layer.merge(record, twin, place);
  }

  return attempt(location, build, () => record);
}

/** A file without words, as in Universal Propositions 2.0, may annotate only some of its treebank. */
function joinsById({ record: own }: LocatedRecord, { record: other }: LocatedRecord): boolean {
  return !hasWords(own) && own.id !== undefined && other.id !== undefined;
}

async function* join(
  records: Records,
  others: Records,
  layer: Layer,
): AsyncGenerator<LocatedRecord> {
  const remaining = (async function* (): AsyncGenerator<LocatedRecord, void> {
    yield* others;
  })();
  try {
    let isById = false;
    for await (const own of records) {
      const { record, location } = own;
      let other = await remaining.next();
      if (other.done) throw misaligned(`the ${layer.name} end before this sentence`, location);
      isById = joinsById(own, other.value);
      while (isById && other.value.record.id !== record.id && !other.value.failure) {
        other = await remaining.next();
        if (!other.done) continue;
        throw misaligned(`the ${layer.name} lack the sentence ${quote(`${record.id}`)}`, location);
      }
      yield joinPair(own, other.value, layer);
    }
    const surplus = await remaining.next();
    if (!surplus.done && !isById) {
      throw misaligned(`the ${layer.name} go on after the corpus ends`, surplus.value.location);
    }
  } finally {
    await remaining.return();
  }
}

/** Gives each sentence the text, lemmas, tags and tree of the sentence at its place in `trees`. */
export function joinTrees(records: Records, trees: Records): AsyncIterable<LocatedRecord> {
  return join(records, trees, TREES);
}

export function joinWords(records: Records, words: Records): AsyncIterable<LocatedRecord> {
  return join(records, words, WORDS);
}

export function joinSenses(records: Records, senses: Records): AsyncIterable<LocatedRecord> {
  return join(records, senses, SENSES);
}
