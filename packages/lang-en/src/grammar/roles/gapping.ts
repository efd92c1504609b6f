import { type Argument, type Proposition, type Span } from '@semrole/core';
import { isVerb, tagAt, type Labelled } from '../clauses.js';
import { dependents, governor, hasSubject, wordAt, type Words } from '../words.js';

/*
 * "Ingrid ordered soup and Mateo a salad" leaves out its second verb. Parsers rarely get this
 * right, so it is found from the tags: the words after "and" repeat the shape of those after the
 * verb, with one more phrase in front for the new subject.
 */

interface Chunk {
  span: Span;
  preposition: string;
  kind: 'name' | 'amount' | 'time' | 'thing';
}

const TIME =
  /^(?:\w+day|today|tomorrow|tonight|morning|evening|night|week|month|year|time|january|february|march|april|may|june|july|august|september|october|november|december|(?:19|20)\d\d)s?$/;

/** A tagger takes "imports" in "exports rose 4% and imports 9%" for a verb, which would not agree. */
export function isSubjectOfGap(words: Words, word: number): boolean {
  if (tagAt(words, word) !== 'VBZ' || hasSubject(words, word)) return false;
  const verb = governor(words, word, /^conj/);
  return (
    verb !== undefined &&
    dependents(words, verb, /^nsubj/).some((subject) => tagAt(words, subject) === 'NNS') &&
    /^p?9/.test(shapeOf(words, word + 1) + shapeOf(words, word + 2))
  );
}

/** One letter a token: preposition, "of", determiner, adjective, name, noun, pronoun, figure, other. */
function shapeOf(words: Words, index: number): string {
  const [tag, word] = [tagAt(words, index), wordAt(words, index)];
  if (word === 'of' || tag === 'POS' || tag === 'HYPH') return 'o';
  if (/^(?:CD|\$)$/.test(tag) || /^(?:%|percent)$/.test(word)) return '9';
  const shapes = {
    p: /^(?:IN|TO)$/,
    d: /^(?:DT|PRP\$)$/,
    a: /^(?:JJ|RB)/,
    N: /^NNP/,
    n: /^NN/,
    r: /^PRP$/,
  };
  return Object.entries(shapes).find(([, tags]) => tags.test(tag))?.[0] ?? 'x';
}

const NOUN_PHRASE = '(?:r|d?a*(?:9+a*n*|N+|n+)|da)';
const PHRASE = new RegExp(`(p?)${NOUN_PHRASE}(?:o${NOUN_PHRASE})*`, 'y');

/** The phrases that make up a stretch of words, if nothing else is in it. */
function chunksOf(words: Words, [start, end]: Span): Chunk[] | undefined {
  const shape = Array.from({ length: end - start }, (_, index) =>
    isSubjectOfGap(words, start + index) ? 'n' : shapeOf(words, start + index),
  ).join('');
  const chunks: Chunk[] = [];
  for (let at = 0; at < shape.length; at = PHRASE.lastIndex) {
    PHRASE.lastIndex = at;
    const [phrase, preposition] = PHRASE.exec(shape) ?? [];
    if (!phrase) return undefined;
    const span: Span = [start + at, start + at + phrase.length];
    const bare = phrase.replace(/^p|o.*/g, '');
    const kind = TIME.test(wordAt(words, span[1] - 1))
      ? 'time'
      : bare.includes('9')
        ? 'amount'
        : /[Nr]$/.test(bare)
          ? 'name'
          : 'thing';
    chunks.push({ span, preposition: preposition ? wordAt(words, span[0]) : '', kind });
  }
  return chunks;
}

/** The stretches between the commas and "and"s after a verb, up to the end of its clause. */
function stretchesAfter(words: Words, verb: number): Span[] {
  const stretches: Span[] = [];
  let start = verb + 1;
  for (let index = start; index <= words.tokens.length; index++) {
    const word = wordAt(words, index);
    const isEnd = /^(?:[.!?]*|["”])$/.test(word);
    if (!isEnd && isVerb(words, index) && !isSubjectOfGap(words, index)) break;
    if (!isEnd && !/^(?:and|but|[,;])$/.test(word)) continue;
    if (index > start) stretches.push([start, index]);
    if (isEnd) break;
    start = index + 1;
  }
  return stretches;
}

function areAlike(first: Chunk, second: Chunk): boolean {
  const kinds = [first.kind, second.kind].sort().join();
  const isLoose = kinds === 'amount,thing' || (kinds === 'name,thing' && first.preposition !== '');
  return first.preposition === second.preposition && (first.kind === second.kind || isLoose);
}

/** A role for each phrase after the verb: the labeller's, or else the first that is free. */
function rolesOfChunks(
  chunks: readonly Chunk[],
  roles: readonly Argument[],
  isFrameNet: boolean,
): Argument[] | undefined {
  const free = ['ARG1', 'ARG2'].filter(
    (name) => !isFrameNet && !roles.some(({ role }) => role === name),
  );
  const found = chunks.flatMap(({ span, preposition }): Argument[] => {
    const labelled = roles.find((role) => role.span[0] === span[0]);
    const role = labelled?.role ?? (preposition ? free.pop() : free.shift());
    return role ? [{ ...labelled, role, span }] : [];
  });
  return found.length === chunks.length ? found : undefined;
}

/** The proposition of the verb as written, and one more for each time that it is left out. */
export function withGapsFilled(sentence: Labelled, proposition: Proposition): Proposition[] {
  const {
    predicate: { token: verb },
    arguments: roles = [],
    scheme,
  } = proposition;
  const subject = roles.find(
    ({ role, span, core }) => span[1] <= verb && core !== false && !/ARGM|R-/.test(role),
  );
  if (!subject || !isVerb(sentence, verb)) return [proposition];
  const stretches = stretchesAfter(sentence, verb);
  if (stretches.length < 2) return [proposition];
  const [first, ...later] = stretches.map((stretch) => chunksOf(sentence, stretch));
  const firstRoles = roles.filter(({ span }) => span[0] < stretches[0][1]);
  const model = first && rolesOfChunks(first, firstRoles, scheme === 'framenet');
  if (!first || !model) return [proposition];

  const before = roles.filter(({ span }) => span[1] <= verb);
  const subjectIsName = sentence.tokens
    .slice(...subject.span)
    .some(({ xpos }) => /^(?:NNP|PRP$)/.test(xpos ?? ''));
  const gaps: Argument[][] = [];
  for (const chunks of later) {
    const [own, rest] = [chunks?.[0], chunks?.slice(-first.length) ?? []];
    const hasOwnSubject =
      chunks?.length === first.length + 1 &&
      own?.preposition === '' &&
      own.kind !== 'time' &&
      own.kind !== 'amount' &&
      (own.kind === 'name' || !subjectIsName || first[0].kind === 'amount');
    // "gave Bob a loom and Cy a spindle" keeps its subject.
    const keepsSubject =
      chunks?.length === first.length && first.length > 1 && own?.preposition === '';
    if (
      !(hasOwnSubject || keepsSubject) ||
      !rest.every((chunk, index) => areAlike(first[index], chunk))
    )
      break;
    const shared = before.map((role) =>
      role === subject && hasOwnSubject ? { ...role, span: own.span } : role,
    );
    gaps.push([...shared, ...model.map((role, index) => ({ ...role, span: rest[index].span }))]);
  }
  if (gaps.length === 0) return [proposition];
  const end = stretches[gaps.length][1];
  const after = roles.filter(({ span }) => span[0] >= end);
  return [[...before, ...model], ...gaps].map((own) => ({
    ...proposition,
    arguments: [...own, ...after],
  }));
}
