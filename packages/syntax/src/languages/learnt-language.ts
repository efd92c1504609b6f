import {
  jsonTensor,
  readJson,
  type DependencyTree,
  type Language,
  type Sentence,
  type Tensors,
  type TextRange,
  type Token,
} from '@semrole/core';
import { asWritten } from './as-written.js';
import { learnContractions, spellOut, type Contraction } from './contractions.js';
import { learnAbbreviations, splitSentences } from './sentence-breaks.js';
import { canonicalTag } from './tags.js';
import { WordBreaks } from './word-breaks.js';

/** Word breaks are learnt from no more text than this, since every character is held as an example. */
const MOST_CHARACTERS = 500_000;

interface Lists {
  tag: string;
  abbreviations: string[];
  contractions: Contraction[];
}

function segmenter(tag: string, granularity: 'word' | 'sentence'): Intl.Segmenter {
  // Without the second choice, a tag that the runtime lacks would get the user's own locale.
  return new Intl.Segmenter([tag, 'en'], { granularity });
}

function evenSample(sentences: readonly Sentence[]): Sentence[] {
  const size = sentences.reduce((sum, { text }) => sum + text.length, 0);
  const step = Math.ceil(size / MOST_CHARACTERS);
  return sentences.filter((_, index) => index % step === 0);
}

/** Any language without rules of its own: `Intl.Segmenter`, and what a treebank shows it to get wrong. */
export class LearntLanguage implements Language {
  readonly tag: string;
  readonly auxiliaryFrames: ReadonlySet<string> = new Set();
  private readonly sentences: Intl.Segmenter;
  private readonly abbreviations: ReadonlySet<string>;
  private readonly contractions: ReadonlyMap<string, string[]>;

  private constructor(
    private readonly lists: Lists,
    private readonly breaks: WordBreaks,
  ) {
    this.tag = lists.tag;
    this.sentences = segmenter(lists.tag, 'sentence');
    this.abbreviations = new Set(lists.abbreviations);
    this.contractions = new Map(lists.contractions);
  }

  static train(language: string, treebank: readonly Sentence[]): LearntLanguage {
    const tag = canonicalTag(language);
    const written = treebank.map(asWritten);
    return new LearntLanguage(
      { tag, abbreviations: learnAbbreviations(written), contractions: learnContractions(written) },
      WordBreaks.train(segmenter(tag, 'word'), evenSample(written)),
    );
  }

  static fromTensors(tensors: Tensors): LearntLanguage {
    const lists = readJson(tensors, 'lists') as Lists;
    return new LearntLanguage(lists, WordBreaks.fromTensors(segmenter(lists.tag, 'word'), tensors));
  }

  toTensors(): Tensors {
    return { lists: jsonTensor(this.lists), ...this.breaks.toTensors() };
  }

  splitSentences(text: string): TextRange[] {
    return splitSentences(this.sentences, this.abbreviations, text);
  }

  tokenise(sentence: string, limit = Infinity): Token[] {
    const tokens = this.breaks
      .find(sentence, limit)
      .map(({ start, end }) => ({ text: sentence.slice(start, end), start, end }));
    return spellOut(tokens, this.contractions);
  }

  irregularLemma(): undefined {
    return undefined;
  }

  looseSpellings(): string[] {
    return [];
  }

  /** By Universal Dependencies' relations alone: `nsubj:pass`, `auxpass`. */
  isPassive(_: readonly Token[], tree: DependencyTree, predicate: number): boolean {
    return tree.children[predicate].some((child) => tree.relations[child].endsWith('pass'));
  }
}
