import { jsonTensor, readJson, type Language, type Sentence, type Tensors } from '@semrole/core';
import { english } from '@semrole/lang-en';
import { examplesByTag, tagKey } from './examples.js';
import { learnSuffixRules, SuffixGuesser, type Example, type SuffixRules } from './suffix-rules.js';

type WordTest = (lowerCaseWord: string) => boolean;

/** Lower-case lemmas beyond a treebank's, such as a lexicon's, by universal tag. */
export type ListedLemmas = Record<string, readonly string[]>;

/** What is learned about one pair of tags. */
interface TagTable {
  tag: string;
  /** Whether capitals stay in the lemma, as they do for names. */
  keepsCase: boolean;
  rules: SuffixRules;
  exceptions: Example[];
}

interface Tables {
  tags: TagTable[];
  /** The treebank's lemmas, in lower case, for each universal tag. */
  lemmas: [upos: string, string[]][];
}

interface TagModel {
  keepsCase: boolean;
  guesser: SuffixGuesser;
  exceptions: Map<string, string>;
}

/** How much likelier a guess is for being a lemma of the treebank, or at least a real word. */
const SEEN_LEMMA_ODDS = 300;
const KNOWN_WORD_ODDS = 30;

function learnTag(tag: string, examples: readonly Example[]): TagTable {
  const capitalised = examples.filter(([word]) => word !== word.toLowerCase());
  const kept = capitalised.filter(([, lemma]) => lemma !== lemma.toLowerCase());
  const lowered = new Map(
    examples.map(([word, lemma]) => [word.toLowerCase(), lemma.toLowerCase()]),
  );
  return {
    tag,
    keepsCase: 2 * kept.length > capitalised.length,
    rules: learnSuffixRules([...lowered]),
    exceptions: [],
  };
}

function lemmasByUpos(
  examples: ReadonlyMap<string, Example[]>,
  listed: ListedLemmas,
): Tables['lemmas'] {
  const lemmas = new Map(Object.entries(listed).map(([upos, some]) => [upos, new Set(some)]));
  for (const [tag, pairs] of examples) {
    const [upos] = tag.split('\t');
    const seen = lemmas.get(upos) ?? new Set();
    for (const [, lemma] of pairs) seen.add(lemma.toLowerCase());
    lemmas.set(upos, seen);
  }
  return [...lemmas].map(([upos, seen]) => [upos, [...seen]]);
}

/** Gives a lower-case lemma the capitals of the word, as far as the two agree. */
function withCapitalsOf(word: string, lemma: string): string {
  let shared = 0;
  while (shared < word.length && word[shared].toLowerCase() === lemma[shared]) shared++;
  return word.slice(0, shared) + lemma.slice(shared);
}

/** Finds a tagged word's dictionary form, by exceptions and suffix edits learned from a treebank. */
export class Lemmatiser {
  private readonly models: Map<string, TagModel>;
  private readonly seenLemmas: Map<string, Set<string>>;

  private constructor(
    private readonly tables: Tables,
    private readonly isKnownWord: WordTest = () => false,
    private readonly language: Language = english,
  ) {
    this.models = new Map(
      tables.tags.map(({ tag, keepsCase, rules, exceptions }) => [
        tag,
        { keepsCase, guesser: new SuffixGuesser(rules), exceptions: new Map(exceptions) },
      ]),
    );
    this.seenLemmas = new Map(tables.lemmas.map(([upos, lemmas]) => [upos, new Set(lemmas)]));
  }

  /** `knownWords`, such as those of word vectors, decide between "hop", "hope" and "hopp". */
  static train(
    sentences: readonly Sentence[],
    knownWords: readonly string[] = [],
    listed: ListedLemmas = {},
    language?: Language,
  ): Lemmatiser {
    const known = new Set(knownWords.map((word) => word.toLowerCase()));
    const isKnownWord: WordTest = (word) => known.has(word);
    const examples = examplesByTag(sentences);
    const tags = [...examples].map(([tag, pairs]) => learnTag(tag, pairs));
    const lemmas = lemmasByUpos(examples, listed);
    // A seen word must get its lemma whether or not the word list is given again at loading.
    const guessers = [isKnownWord, undefined].map(
      (test) => new Lemmatiser({ tags, lemmas }, test, language),
    );
    for (const table of tags) {
      const [upos, xpos] = table.tag.split('\t');
      table.exceptions = (examples.get(table.tag) ?? []).filter(([word, lemma]) =>
        guessers.some((guesser) => guesser.lemma(word, upos, xpos) !== lemma),
      );
    }
    // Commonest first, so that they stand in for unseen pairs of tags.
    const size = ({ tag }: TagTable): number => examples.get(tag)?.length ?? 0;
    tags.sort((first, second) => size(second) - size(first));
    return new Lemmatiser({ tags, lemmas }, isKnownWord, language);
  }

  static fromTensors(tensors: Tensors, isKnownWord?: WordTest, language?: Language): Lemmatiser {
    return new Lemmatiser(readJson(tensors, 'tables') as Tables, isKnownWord, language);
  }

  toTensors(): Tensors {
    return { tables: jsonTensor(this.tables) };
  }

  lemma(word: string, upos = '', xpos = ''): string {
    const model = this.modelFor(upos, xpos);
    if (!model) return word;
    const exception = model.exceptions.get(word);
    if (exception !== undefined) return exception;
    const lower = word.toLowerCase().replaceAll('’', "'");
    const lemma =
      model.exceptions.get(lower) ??
      this.language.irregularLemma(lower, xpos) ??
      model.guesser.guess(lower, (guess) => this.plausibility(guess, lower, upos));
    return model.keepsCase ? withCapitalsOf(word, lemma) : lemma;
  }

  /** A tagger can pair tags as the treebank never did; the finer tag then counts for more. */
  private modelFor(upos: string, xpos: string): TagModel | undefined {
    const model = this.models.get(tagKey(upos, xpos));
    if (model) return model;
    const { tags } = this.tables;
    const nearest =
      tags.find(({ tag }) => xpos !== '' && tag.endsWith(tagKey('', xpos))) ??
      tags.find(({ tag }) => tag.startsWith(tagKey(upos, '')));
    return nearest && this.models.get(nearest.tag);
  }

  private plausibility(guess: string, word: string, upos: string): number {
    if (this.seenLemmas.get(upos)?.has(guess)) return SEEN_LEMMA_ODDS;
    // That the word itself is real does not show that it is a lemma.
    if (guess === word) return 1;
    // English makes verbs of nouns freely: "timed" is from "time", though "tim" is a word too.
    const isEnglish = this.language.tag === english.tag;
    if (isEnglish && this.seenLemmas.get('NOUN')?.has(guess)) return SEEN_LEMMA_ODDS;
    return this.isKnownWord(guess) ? KNOWN_WORD_ODDS : 1;
  }
}
