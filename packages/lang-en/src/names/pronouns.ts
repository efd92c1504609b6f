import { wordAt, type Words } from '../grammar/words.js';

/** A personal pronoun in any of its forms. */
export interface Pronoun {
  /** Its form as a subject: `she` for "herself". */
  person: 'i' | 'we' | 'you' | 'he' | 'she' | 'it' | 'they';
  form: 'plain' | 'possessive' | 'reflexive';
}

const FORMS: Record<Pronoun['person'], [plain: string, possessive: string, reflexive: string]> = {
  i: ['i me', 'my mine', 'myself'],
  we: ['we us', 'our ours', 'ourselves'],
  you: ['you', 'your yours', 'yourself yourselves'],
  he: ['he him', 'his', 'himself'],
  she: ['she her', 'hers', 'herself'],
  it: ['it', 'its', 'itself'],
  they: ['they them', 'their theirs', 'themselves themself'],
};

const PRONOUNS = new Map(
  Object.entries(FORMS).flatMap(([person, lists]) =>
    (['plain', 'possessive', 'reflexive'] as const).flatMap((form, at) =>
      lists[at].split(' ').map((word) => [word, { person, form } as Pronoun] as const),
    ),
  ),
);

/** The personal pronoun that a token is. The tag tells "US", "IT" and a "mine" from one. */
export function pronounAt(words: Words, index: number): Pronoun | undefined {
  const { upos, xpos, text } = words.tokens[index];
  if (upos ? upos !== 'PRON' : /^(?:US|IT)$/.test(text)) return undefined;
  const word = wordAt(words, index);
  return word === 'her' && xpos === 'PRP$'
    ? { person: 'she', form: 'possessive' }
    : PRONOUNS.get(word);
}
