import type { Analysis, Encoding } from './analysis.js';
import type { Language } from './language.js';
import type { Sentence, Token } from './sentence.js';
import type { Tensors } from './tensors.js';
import type { AlternativeArc } from './tree.js';

/** A sentence on its way through the components. Only `sentence` is ever written out. */
export interface ParsedSentence {
  sentence: Sentence;
  /** Present between the encoder and the parser. */
  encoding?: Encoding;
  /** Present when the parser ran. It has the encoder's states. */
  analysis?: Analysis;
  /** Present when the tree is the parser's own. */
  secondChoices?: readonly AlternativeArc[];
}

/** A labelled sentence that knows where it stands in its document. */
export interface PlacedSentence extends ParsedSentence {
  /** Where the token at this index starts in the document, in the unit that the caller asked for. */
  offsetOf(token: number): number;
}

/** Fields to add to the token at the index `token`. A field that it has already is left alone. */
export type TokenUpdate = { token: number } & Partial<Token> & Record<string, unknown>;

/** What a component may know of the model that it is a part of. */
export interface ComponentHost {
  language: Language;
  /** The length of the encoder's states, or 0 if the model has no encoder. */
  width: number;
}

/** How a component is named in a model file and read from it. A class with static members fits. */
export interface ComponentKind {
  /** Its tensors are stored under this name. */
  readonly part: string;
  /** Raise it when the tensors or their arithmetic change, so that older programs refuse them. */
  readonly version: number;
  fromTensors(tensors: Tensors, host: ComponentHost): StoredComponent;
}

/** A component that a model file can hold. */
export type StoredComponent = Component & { readonly kind: ComponentKind; toTensors(): Tensors };

interface Reader {
  /** Set it to false if the encoder need not run for this component's sake. */
  readonly readsStates?: boolean;
}

/** Adds one layer to each sentence, and leaves alone a layer that the input gave. */
export interface SentenceComponent extends Reader {
  /** One result for each sentence, which must not depend on the rest of the batch. */
  annotate(batch: readonly ParsedSentence[]): ParsedSentence[];
}

/**
 * Adds what needs earlier sentences, in two halves. `observe` does the heavy work, on any thread and
 * in any order. `link` then runs on one thread, in the document's order, and should be light.
 */
export interface DocumentComponent<Note = unknown> extends Reader {
  /** How many earlier sentences `link` sees. It keeps memory flat, however long the document is. */
  readonly window: number;
  /** A note on each sentence, which must not depend on the rest of the batch. Threads clone it. */
  observe(batch: readonly PlacedSentence[]): Note[];
  /**
   * `earlier` has the notes on the labelled sentences before this one in its document, oldest first.
   * Whatever is written into `note` is there for later sentences to read.
   */
  link(note: Note, earlier: readonly Note[]): readonly TokenUpdate[];
}

/** A step of labelling that comes after the encoder. */
export type Component = SentenceComponent | DocumentComponent;
