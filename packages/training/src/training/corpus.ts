import {
  DependencyTree,
  hashText,
  hasTree,
  isTokenised,
  LIMITS,
  locateErrors,
  mixHash,
  parseRecord,
  SemroleError,
  type Proposition,
  type RecordInput,
  type Sentence,
} from '@semrole/core';
import { schemeOf, type Fingerprint } from '@semrole/pipeline/internal';
import type { Task } from '@semrole/span-candidates';
import type { Parser } from '@semrole/syntax';

/** Fewer one-word arguments than this may be chance. */
const EVIDENCE_FOR_HEADS = 100;

/** The checked records that say what their propositions are, and how many were too long to use. */
export function annotatedSentences(records: readonly RecordInput[]): {
  sentences: Sentence[];
  overLong: number;
} {
  const annotated = records
    .map((record, index) =>
      locateErrors({ file: `record ${index + 1}` }, () => parseRecord(record)),
    )
    .filter(isTokenised)
    .filter(({ propositions }) => propositions !== undefined);
  const sentences = annotated.filter(({ tokens }) => tokens.length <= LIMITS.sentenceTokens);
  return { sentences, overLong: annotated.length - sentences.length };
}

export function requireTrees(sentences: readonly Sentence[], parser?: Parser): void {
  if (parser || sentences.every(({ tokens }) => hasTree(tokens))) return;
  const remedy = 'give their `trees`, or a `parser`';
  throw new SemroleError('MISSING_LAYER', 'some sentences of the corpus have no tree', remedy);
}

export function isPartial(sentence: Sentence): boolean {
  return 'partial' in sentence && sentence.partial === true;
}

/** Whether the sentence is annotated, and says that it has no roles at all. */
export function hasNoRoles(sentence: Sentence): boolean {
  return (
    !isPartial(sentence) && !!sentence.propositions?.every((each) => each.arguments?.length === 0)
  );
}

/** The same for copies of a sentence, whatever their letter case, spacing and punctuation. */
export function wordsOf({ text }: Sentence): string {
  return text.toLowerCase().replace(/[\p{P}\s]/gu, '');
}

/** How many of `dev` are copies of sentences in `train`. */
export function countSeen(dev: readonly Sentence[], train: readonly Sentence[]): number {
  const seen = new Set(train.map(wordsOf));
  return dev.filter((sentence) => seen.has(wordsOf(sentence))).length;
}

/**
 * The sentences that can teach which words are predicates. One with `"partial": true` marks only
 * some of its own, so it counts only if there is no other.
 */
export function fullyMarked(sentences: readonly Sentence[]): readonly Sentence[] {
  const whole = sentences.filter((each) => !isPartial(each));
  return propositionsOf(whole).length > 0 ? whole : sentences;
}

export function propositionsOf(sentences: readonly Sentence[]): Proposition[] {
  return sentences.flatMap(({ propositions = [] }) => propositions);
}

/** FrameNet if the data says so, heads if every argument is one word, and else spans. */
export function inferTask(sentences: readonly Sentence[]): Task {
  const propositions = propositionsOf(sentences);
  if (propositions.length > 0 && propositions.every(({ scheme }) => scheme === 'framenet')) {
    return 'framenet';
  }
  const spans = propositions.flatMap((each) => each.arguments ?? []).map(({ span }) => span);
  const areWords = spans.every(([start, end]) => end - start === 1);
  return areWords && spans.length >= EVIDENCE_FOR_HEADS ? 'heads' : 'spans';
}

/** A sentence with another scheme's propositions alone says nothing of this task's. */
export function isAnnotatedFor({ propositions }: Sentence, task: Task): boolean {
  const own = schemeOf(task);
  if (!propositions) return false;
  return propositions.length === 0 || propositions.some(({ scheme = own }) => scheme === own);
}

/** The sentence with the task's own propositions alone, and for heads with one-word arguments. */
export function forTask(sentence: Sentence, task: Task): Sentence {
  const scheme = schemeOf(task);
  const own = (sentence.propositions ?? []).filter((each) => (each.scheme ?? scheme) === scheme);
  if (task !== 'heads' || !hasTree(sentence.tokens)) return { ...sentence, propositions: own };
  const tree = DependencyTree.fromTokens(sentence.tokens);
  const propositions = own.map((proposition) => ({
    ...proposition,
    arguments: proposition.arguments?.map(({ role, span, head = tree.spanHead(span) }) => ({
      role,
      span: [head, head + 1] as const,
      head,
    })),
  }));
  return { ...sentence, propositions };
}

/** The size and the hash of a corpus, as a model records them. `earlier` is that of the sentences before. */
export function fingerprint(sentences: readonly Sentence[], earlier?: Fingerprint): Fingerprint {
  let hash = parseInt(earlier?.hash ?? '0', 16);
  for (const { tokens, propositions } of sentences) {
    hash = mixHash(hash, hashText(JSON.stringify([tokens, propositions])));
  }
  return {
    sentences: (earlier?.sentences ?? 0) + sentences.length,
    propositions: (earlier?.propositions ?? 0) + propositionsOf(sentences).length,
    hash: (hash >>> 0).toString(16).padStart(8, '0'),
  };
}
