import {
  SemroleError,
  type Analysis,
  type Language,
  type Noise,
  type SyntaxHeads,
  type Tensors,
} from '@semrole/core';
import type { WordEncoder } from '@semrole/encoders';
import { english } from '@semrole/lang-en';
import { LearntLanguage } from './languages/learnt-language.js';
import { Lemmatiser } from './lemmas/lemmatiser.js';
import { parserTensors, parserParts, type Parts } from './parts.js';
import { RoleHead, type RoleRequest } from './role-head.js';
import type { RoleTags } from './role-tags.js';
import { readEncoder } from './stored-encoder.js';
import { StoredHeads } from './stored-heads.js';

/** Tags, lemmas and trees from an encoder's states. No result depends on its batch. */
export class Parser {
  readonly heads: SyntaxHeads;
  readonly relations: readonly string[];
  /** The role tagger's roles, if it was trained. The last is `OTHER_ROLE`. */
  readonly roles: readonly string[] | undefined;
  /** The length of a {@link wordVector}, or 0 if the parser has none. */
  readonly vectorDimensions: number;
  private roleHead?: RoleHead;

  private constructor(
    private readonly parts: Parts,
    /** The language that it was trained for, which splits its text. */
    readonly language: Language,
    /** In a model, the model's own. */
    readonly encoder: WordEncoder,
  ) {
    const { labels, lemmas } = parts;
    const lemmatiser = Lemmatiser.fromTensors(lemmas, (word) => this.encoder.knows(word), language);
    this.heads = new StoredHeads(parts, this.encoder, lemmatiser);
    this.relations = labels.relations;
    this.roles = labels.roles;
    this.vectorDimensions = this.encoder.vectorDimensions;
  }

  /** `language` and `encoder` are by default those that it was stored with. English is not stored. */
  static fromTensors(
    tensors: Tensors,
    { language, encoder }: { language?: Language; encoder?: WordEncoder } = {},
  ): Parser {
    const parts = parserParts(tensors);
    language ??= parts.language ? LearntLanguage.fromTensors(parts.language) : english;
    return new Parser(parts, language, encoder ?? readEncoder(tensors, language));
  }

  toTensors(): Tensors {
    return parserTensors(this.parts);
  }

  /** The pretrained vector of the word, or else of its lower-case form. */
  wordVector(word: string): Float32Array | undefined {
    return this.encoder.wordVector(word);
  }

  /**
   * Tags and parses sentences of words. Every tree is well formed and has one root. Many sentences in
   * one call are faster. Time and memory grow with the square of a sentence's length, without a limit.
   */
  analyse(sentences: readonly (readonly string[])[], noise: Noise = {}): Analysis[] {
    return this.heads.parse(this.encoder.encode(sentences, noise));
  }

  /** Tags each predicate's arguments. Neighbouring requests on one analysis share work. */
  tagRoles(requests: readonly RoleRequest[]): RoleTags[] {
    if (!this.roles) {
      throw new SemroleError(
        'MISSING_LAYER',
        'this parser has no role tagger',
        'train it on sentences that have propositions with arguments',
      );
    }
    this.roleHead ??= new RoleHead(this.parts, this.encoder.width, this.roles);
    return this.roleHead.tag(requests);
  }
}
