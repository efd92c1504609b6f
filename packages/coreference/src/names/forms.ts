import {
  BODIES,
  genderOfWord,
  LEGAL_FORMS,
  listed,
  PLACES,
  TITLES,
  type Gender,
} from '@semrole/lang-en/names';

/** A proper name taken apart, to be compared with others. */
export interface Form {
  /** In lower case, without titles before it or "Ltd" after it. */
  words: string[];
  hasTitle: boolean;
  legalForm?: string;
  initials: string;
  /** Whether it is written in capitals alone, as an acronym is. */
  isCapitals: boolean;
  /** What its words, or else the network, take it for. */
  kind: 'person' | 'body' | 'place' | 'thing' | 'unknown';
  gender?: Gender;
}

const SUFFIX = /^(?:jr|sr)$/;
/** "New York" is not York's fuller form, nor "South Korea" Korea's. */
const QUARTERS =
  /^(?:new|old|(?:north|south|east|west)(?:ern)?|central|great|upper|lower|saint|st|san|los|fort|port|mount|lake)$/;

export function formOf(name: string, guess: Form['kind']): Form {
  const written = name.split(/[\s,]+/).filter(Boolean);
  const all = written.map(listed);
  let [start, end] = [0, all.length];
  const legalForm = end > 1 && LEGAL_FORMS.has(all[end - 1]) ? all[--end] : undefined;
  const isBody = legalForm !== undefined || all.some((word) => BODIES.has(word) || word === '&');
  const isPlace = end > 1 && (PLACES.has(all[end - 1]) || QUARTERS.test(all[0]));
  const mayBePerson = !isBody && !isPlace && !all.includes('of');
  if (mayBePerson) start = all.findLastIndex((word, at) => at < end - 1 && TITLES.has(word)) + 1;
  if (SUFFIX.test(all[end - 1]) && start === end - 1) start = 0;
  const hasTitle = start > 0;
  return {
    words: all.slice(start, end),
    hasTitle,
    legalForm,
    initials: written
      .slice(start, end)
      .map((word) => /^\p{Lu}/u.exec(word)?.[0] ?? '')
      .join('')
      .toLowerCase(),
    isCapitals: /^[\p{Lu}.]{2,8}$/u.test(name),
    kind: hasTitle ? 'person' : isBody ? 'body' : isPlace ? 'place' : guess,
    gender: hasTitle ? genderOfWord(all[start - 1]) : undefined,
  };
}

function isWithin(short: readonly string[], full: readonly string[]): boolean {
  let next = 0;
  for (const word of full) {
    // An initial stands for its name.
    if (word === short[next] || word[0] === short[next]) next++;
  }
  return next === short.length;
}

/** "Reyes" and "Ana" for Ana Maria Reyes; "Norvik" for Norvik Steel; "WHO". */
export function isFormOf(short: Form, full: Form, hasArticle: boolean): boolean {
  const [few, many] = [short.words, full.words];
  if (short.legalForm && full.legalForm && short.legalForm[0] !== full.legalForm[0]) return false;
  if (few.join(' ') === many.join(' ')) {
    return !(full.hasTitle && !short.hasTitle && (short.kind === 'place' || TITLES.has(few[0])));
  }
  if (short.isCapitals && many.length > 1 && few[0] === full.initials) return true;
  if (few.length >= many.length || full.kind === 'place' || short.kind === 'place') return false;
  if (few.every((word) => TITLES.has(word))) return false;
  // A book or a fair is not what it is named after.
  if (full.kind === 'thing') return false;
  const surname = many[many.length - (SUFFIX.test(many[many.length - 1]) ? 2 : 1)];
  const endsAlike = few[few.length - 1] === surname && isWithin(few, many);
  const startsAlike = few.every((word, at) => word === many[at]);
  // A number or a letter tells one of a series from the rest: Apollo 11, Party B.
  if (/^(?:.*\d.*|.)$/.test(surname)) return false;
  if (full.kind === 'body' || many.includes('of')) {
    // "The Commission" for the European Commission
    if (BODIES.has(few[0]) && few.length === 1) return hasArticle && (startsAlike || endsAlike);
    return startsAlike && !short.hasTitle && !short.legalForm && !many.includes('of');
  }
  return !hasArticle && !short.legalForm && (endsAlike || (startsAlike && full.kind === 'person'));
}
