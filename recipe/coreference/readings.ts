import type { Sentence } from '@semrole/core';
import { noteOf, viewOf, type Mention, type Note } from '@semrole/coreference/training';
import { encode, parse, splitDocument, tokenise, type Model } from '@semrole/pipeline';
import type { AnnotatedText, MarkedMention } from './corpora/annotated.js';

/** What the corpus says of a mention that the model found. */
export interface Seen {
  view: Float32Array;
  marked?: MarkedMention;
}

/** A text as the model reads it, which is all that training needs of the model. */
export interface Reading extends AnnotatedText {
  notes: Note[];
  seen: Map<Mention, Seen>;
}

export interface StatedSentence {
  sentence: Sentence;
  states: Float32Array;
}

/** The shortest marked phrase that a found mention heads. */
function markedAs(
  mention: Mention,
  sentence: Sentence,
  marks: readonly MarkedMention[],
): MarkedMention | undefined {
  const { tokens, offset = 0 } = sentence;
  const placeOf = (token: number): number => offset + tokens[token].start;
  const [head, first, last] = [mention.token, mention.first, mention.last].map(placeOf);
  const governor = tokens[mention.token].head ?? undefined;
  const holds = ({ start, end }: MarkedMention, place: number): boolean =>
    start <= place && place < end;
  const isHeaded = (mark: MarkedMention): boolean => {
    if (mention.type === 'list') return holds(mark, head) && holds(mark, last);
    if (mark.head === head) return true;
    if (mention.type === 'proper' && mark.head !== undefined)
      return first <= mark.head && mark.head <= last;
    const place = mention.type === 'proper' ? last : head;
    return holds(mark, place) && (governor === undefined || !holds(mark, placeOf(governor)));
  };
  return marks
    .filter(isHeaded)
    .sort((one, other) => one.end - one.start - (other.end - other.start))[0];
}

export function readingOf(text: AnnotatedText, sentences: readonly StatedSentence[]): Reading {
  const seen = new Map<Mention, Seen>();
  const notes = sentences.map(({ sentence, states }) => {
    const { tokens, offset = 0 } = sentence;
    const note = noteOf(sentence, (token) => offset + tokens[token].start);
    const marks = text.mentions.filter(({ start, end }) => start < note.end && note.start < end);
    for (const mention of note.mentions) {
      const view = viewOf(mention, states, states.length / tokens.length);
      seen.set(mention, { view, marked: markedAs(mention, sentence, marks) });
    }
    return note;
  });
  return { ...text, notes, seen };
}

/** Splits, encodes and parses raw text as labelling does. What follows its last mark is left unread. */
export function read(text: AnnotatedText, { language, encoder, syntax }: Model): Reading {
  const end = text.mentions.reduce((last, mark) => Math.max(last, mark.end), 0);
  const records = splitDocument({ text: text.text }).filter(({ offset = 0 }) => offset < end);
  const parsed = parse(encode(tokenise(records, language), encoder), syntax);
  return readingOf(
    text,
    parsed.flatMap(({ sentence, analysis }) =>
      analysis ? { sentence, states: analysis.states } : [],
    ),
  );
}
