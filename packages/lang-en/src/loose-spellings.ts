const ENDINGS: readonly (readonly [RegExp, ...string[]])[] = [
  [/i(?:es|ed|er|est|ly)$/, 'y'],
  [/(.)\1(?:ing|ed|er|est)$/, '$1'],
  [/(?:ing|ed|er|est|es)$/, 'e', ''],
  [/(?:s|ly|ness|ment|al|ally)$/, ''],
  [/(?:ation|ion)s?$/, 'e', ''],
  [/men$/, 'man'],
  [/is(e|ed|es|ing|ation)$/, 'ize'],
  [/our/, 'or'],
  [/[-. ]/g, '', ' ', '-'],
  [/^.*[-/]/, ''],
];

/** Guesses at the listed form of a word that the lemmatiser or the lexicon missed. */
export function looseSpellings(written: readonly string[]): string[] {
  const guesses = written.flatMap((word) =>
    word.length > 40
      ? []
      : ENDINGS.flatMap(([ending, ...stems]) => stems.map((stem) => word.replace(ending, stem))),
  );
  return [...new Set(guesses)].filter((guess) => guess.length > 1 && !written.includes(guess));
}
