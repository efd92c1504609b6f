import { BODIES, LEGAL_FORMS, WEATHER } from '@semrole/lang-en/names';
import { PERSON, type ReadMention } from '../mentions/mention.js';
import { isGendered, type Heard } from './features.js';

const MOST_CANDIDATES = 20;
/** Below this, a common noun is taken to be no person. */
const LEAST_PERSON = 0.05;
const INITIALS = /^\p{Lu}{2,5}$/u;

function mayBe(pronoun: ReadMention, { mention, odds }: Heard): boolean {
  if (mention.pronoun) return mention.lemma === pronoun.lemma;
  if (pronoun.isPlural) return true;
  if (mention.type === 'list' || (mention.isPlural && mention.type === 'common')) return false;
  const [[entity]] = odds;
  if (!isGendered(pronoun)) return !entity.isGenderStated;
  if (entity.isGenderStated) return entity.gender === pronoun.lemma;
  // "the BBC" is no person, though "the Contractor" may be.
  if (mention.type === 'proper')
    return !(mention.determiner === 'the' && INITIALS.test(mention.name));
  const isBody = BODIES.has(mention.lemma) || LEGAL_FORMS.has(mention.lemma);
  return !isBody && mention.kinds[PERSON] >= LEAST_PERSON;
}

/**
 * What a pronoun may stand for, nearest first. `later` are its sentence's noun phrases after it, of
 * which only a subject above it counts: "Before she left, Ana signed".
 */
export function candidatesFor(
  pronoun: ReadMention,
  earlier: readonly Heard[],
  later: readonly Heard[],
): Heard[] {
  const found: Heard[] = [];
  if (pronoun.lemma === 'it' && WEATHER.has(pronoun.verb) && pronoun.relation !== 'obj')
    return found;
  for (let at = earlier.length - 1; at >= 0 && found.length < MOST_CANDIDATES; at--) {
    if (mayBe(pronoun, earlier[at])) found.push(earlier[at]);
  }
  const subject = later.find(
    ({ mention }) =>
      mention.relation.startsWith('nsubj') && pronoun.ancestors.indexOf(mention.ancestors[0]) > 0,
  );
  return subject && !subject.mention.pronoun && mayBe(pronoun, subject)
    ? [...found, subject]
    : found;
}
