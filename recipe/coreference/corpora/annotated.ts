/** A phrase that a corpus marks, by its place in the text. */
export interface MarkedMention {
  start: number;
  end: number;
  /** Where its head word starts, if the corpus says. */
  head?: number;
  chain: string;
  /** GUM's type of entity: `person`, `organization` and so on. */
  kind?: string;
  /** Whether its head is a noun or a name, if the corpus says. */
  isNoun?: boolean;
}

/** Raw text, with what people marked in it. */
export interface AnnotatedText {
  name: string;
  corpus: 'gum' | 'litbank' | 'gap';
  text: string;
  mentions: MarkedMention[];
}
