import { DependencyTree, hashText, NO_HEAD, type Span, type Token } from '@semrole/core';

const UNIVERSAL_CLASSES: Record<string, string | undefined> = {
  VERB: 'v',
  AUX: 'v',
  NOUN: 'n',
  PROPN: 'n',
  ADJ: 'a',
  ADV: 'adv',
  ADP: 'prep',
  SCONJ: 'scon',
  CCONJ: 'c',
  NUM: 'num',
  DET: 'art',
  INTJ: 'intj',
  PRON: 'pron',
};

const PENN_CLASSES: Record<string, string | undefined> = {
  VB: 'v',
  MD: 'v',
  NN: 'n',
  JJ: 'a',
  RB: 'adv',
  IN: 'prep',
  CC: 'c',
  CD: 'num',
  DT: 'art',
  UH: 'intj',
  PR: 'pron',
};

/** The token's part of speech as lexicons write it: `v`, `n`, `a`, `prep`. */
export function wordClass({ upos = '', xpos = '' }: Token): string {
  return UNIVERSAL_CLASSES[upos] ?? PENN_CLASSES[xpos.slice(0, 2)] ?? 'x';
}

/** In Universal, Stanford and CoNLL-2009 spelling. */
const PARTICLE = /^(?:compound:)?prt$/i;

/** The key of what lies past the sentence's edge or above its root. */
const NOTHING = 0;

/** Both count on each side of a word. */
const TOPIC_WINDOW = 10;
const MOST_DEPENDENTS = 8;

/** A sentence as features see it. Keys are hashed on demand, as most words are never asked for. */
export class Parse {
  readonly tree: DependencyTree;
  private readonly forms: (string | undefined)[];
  private readonly lemmas: (string | undefined)[];

  constructor(readonly tokens: readonly Token[]) {
    this.tree = DependencyTree.fromTokens(tokens);
    this.forms = new Array<string | undefined>(tokens.length);
    this.lemmas = new Array<string | undefined>(tokens.length);
  }

  form(token: number): string {
    const { text, fullForm = text } = this.tokens[token];
    return (this.forms[token] ??= fullForm.toLowerCase().replace('’', "'"));
  }

  lemma(token: number): string {
    return (this.lemmas[token] ??= this.tokens[token].lemma?.toLowerCase() ?? this.form(token));
  }

  has(token: number): boolean {
    return token >= 0 && token < this.tokens.length;
  }

  formKey(token: number): number {
    return this.has(token) ? hashText(this.form(token)) : NOTHING;
  }

  lemmaKey(token: number): number {
    return this.has(token) ? hashText(this.lemma(token)) : NOTHING;
  }

  tagKey(token: number): number {
    if (!this.has(token)) return NOTHING;
    return hashText(this.tokens[token].xpos ?? this.tokens[token].upos ?? '');
  }

  classKey(token: number): number {
    return this.has(token)
      ? hashText(this.tokens[token].upos ?? wordClass(this.tokens[token]))
      : NOTHING;
  }

  relationKey(token: number): number {
    return token === NO_HEAD ? NOTHING : hashText(this.tree.relations[token]);
  }

  /** The dependents nearest to the word, so that a list of hundreds costs no more than a few. */
  dependents(token: number): readonly number[] {
    const { relations } = this.tree;
    const children = this.tree.children[token];
    const split = children.findLastIndex((child) => child < token) + 1;
    return children
      .slice(Math.max(0, split - MOST_DEPENDENTS), split + MOST_DEPENDENTS)
      .filter((child) => relations[child] !== 'punct' && relations[child] !== 'P');
  }

  isParticle(token: number): boolean {
    return PARTICLE.test(this.tree.relations[token]);
  }

  /** Whether the word is long enough to carry a topic, which needs no list of stop words. */
  isContent(token: number): boolean {
    return this.has(token) && this.tokens[token].text.length > 3;
  }

  contentAround(token: number): number[] {
    const found: number[] = [];
    for (let word = token - TOPIC_WINDOW; word <= token + TOPIC_WINDOW; word++) {
      if (word !== token && this.isContent(word)) found.push(word);
    }
    return found;
  }

  /** The preposition or subordinator that introduces the word's phrase, or `NO_HEAD`. */
  marker(token: number): number {
    const { children, relations } = this.tree;
    return (
      children[token].find((child) => relations[child] === 'case' || relations[child] === 'mark') ??
      NO_HEAD
    );
  }

  /** The highest of some words; of equally high ones, the first. */
  highest(words: readonly number[]): number {
    const { depths } = this.tree;
    return words.reduce((best, word) => (depths[word] < depths[best] ? word : best));
  }
}

export function wordsOf(spans: readonly Span[]): number[] {
  return spans.flatMap(([start, end]) =>
    Array.from({ length: end - start }, (_, at) => start + at),
  );
}

/** The runs of neighbours among words in rising order. */
export function spansOf(words: readonly number[]): Span[] {
  const spans: [number, number][] = [];
  for (const word of words) {
    const last = spans.at(-1);
    if (last?.[1] === word) last[1]++;
    else spans.push([word, word + 1]);
  }
  return spans;
}
