import { describe, expect, test } from '@jest/globals';
import { parseRecord, Random, type Language, type Sentence } from '@semrole/core';
import { asWritten, canonicalTag, isSameLanguage, LearntLanguage } from '@semrole/syntax';

/** Tokens parted by spaces, as old treebanks have them. `zum=zu+dem` is a contraction. */
function sentence(line: string, fields = {}): Sentence {
  const tokens = line.split(' ').flatMap((item) => {
    const [written, parts] = item.split('=');
    const words = parts?.split('+') ?? [written.replaceAll('_', ' ')];
    const linesBefore = parts ? [`1-${words.length}\t${written}\t_`] : undefined;
    return words.map((text, at) => (at === 0 ? { text, linesBefore } : { text }));
  });
  return parseRecord({ ...fields, tokens });
}

function learn(tag: string, ...lines: string[]): Language {
  const trained = LearntLanguage.train(
    tag,
    lines.map((line) => sentence(line)),
  );
  return LearntLanguage.fromTensors(trained.toTensors());
}

function words(language: Language, text: string): string {
  const show = ({ text: share, fullForm }: Sentence['tokens'][0]) =>
    fullForm ? `${share}(${fullForm})` : share;
  return language.tokenise(text).map(show).join('|');
}

function sentences(language: Language, text: string): string[] {
  return language.splitSentences(text).map(({ start, end }) => text.slice(start, end));
}

const german = learn(
  'de',
  'Ada geht zum=zu+dem Markt .',
  'Dr. Weber wohnt im=in+dem Haus am=an+dem See .',
  'Sie kam am=an+dem 3. Mai zu ihm .',
  'Er schläft immer im=in+dem Zimmer , sagt Dr. Roth .',
);

describe('what a treebank teaches', () => {
  test('contractions, whose words share the letters', () => {
    expect(words(german, 'Im Traum läuft er zum Baum.')).toBe(
      'I(In)|m(dem)|Traum|läuft|er|zu|m(dem)|Baum|.',
    );
  });

  test('elisions, with either apostrophe, before words that it never saw', () => {
    const french = learn(
      'fr',
      "L' ours boit l' eau du=de+le lac .",
      "Aujourd'hui , l' enfant n' a qu' un livre .",
      "Il s' assoit près d' elle .",
    );
    expect(words(french, 'L’hiver arrive aujourd’hui du nord.')).toBe(
      'L’|hiver|arrive|aujourd’hui|d(de)|u(le)|nord|.',
    );
    expect(words(learn('fr'), "l'hiver")).toBe("l'hiver");
  });

  test('word breaks in a script without spaces', () => {
    const text = '他們在圖書館看書。';
    expect(words(learn('zh'), text)).toContain('|圖書館|');
    expect(words(learn('zh', '她 去 圖書 館 。', '圖書 館 很 大 。'), text)).toContain('|圖書|館|');
  });

  test('words with a space in them', () => {
    const vietnamese = learn('vi', 'Tôi là sinh_viên .', 'Hai sinh_viên đọc sách .');
    expect(words(vietnamese, 'Các sinh viên hát.')).toBe('Các|sinh viên|hát|.');
  });

  test('abbreviations and ordinals, which end no sentence', () => {
    const text = 'Dr. Lang kam am 5. Juni. Er traf J. Berg\nim Hof.\n\nTitel\n- Brot\n- Salz';
    expect(sentences(german, text)).toEqual([
      'Dr. Lang kam am 5. Juni.',
      'Er traf J. Berg\nim Hof.',
      'Titel',
      '- Brot',
      '- Salz',
    ]);
    expect(words(german, 'Dr. Lang kam.')).toBe('Dr.|Lang|kam|.');
  });
});

test.each([
  ['Er ruft " Halt " ( laut ) zum=zu+dem Tor - Wart .', 'Er ruft "Halt" (laut) zum Tor-Wart.'],
  ['他 用 Web Mail 寫 了 3 封 信 .', '他用Web Mail寫了3封信.'],
  ['Vai à=a+a praia', 'Vai a a praia'],
])('%s is written %s', (line, text) => {
  const written = asWritten(sentence(line));
  expect(written.text).toBe(text);
  expect(parseRecord(written)).toEqual(written);
  expect(written.tokens.map((token) => token.fullForm ?? token.text)).toEqual(
    sentence(line).tokens.map((token) => token.text),
  );
});

test("a treebank's own spacing is kept", () => {
  const surface = "Vive l'eau du lac !";
  expect(asWritten(sentence("Vive l' eau du=de+le lac !", { surface })).text).toBe(surface);
});

test('any text is covered, in order, by tokens that cut no character', () => {
  const pieces = [
    'zum',
    'Dr.',
    ' ',
    '\n',
    '\r\n\r\n',
    '\u00a0',
    '\u202f',
    '\ufeff',
    '圖書館',
    '。',
    "'",
  ];
  pieces.push('👩‍🔬', '🇫🇷', 'e\u0301', '\u0301', 'İ', '𠮷', '3.', 'a'.repeat(600), '('.repeat(300));
  const random = new Random(1);
  for (let run = 0; run < 60; run++) {
    const text = Array.from({ length: 30 }, () => pieces[random.integer(pieces.length)]).join('');
    const tokens = sentences(german, text).flatMap((each) => {
      const found = german.tokenise(each);
      expect(parseRecord({ text: each, tokens: found }).tokens).toEqual(found);
      return found.map((token) => token.text);
    });
    expect(tokens.join('').replace(/\s/g, '')).toBe(text.replace(/\s/g, ''));
    expect(tokens.filter((token) => /\p{Surrogate}/u.test(token))).toEqual([]);
  }
});

test('tags', () => {
  expect(['DE', 'pt_br', 'zh-hant'].map(canonicalTag)).toEqual(['de', 'pt-BR', 'zh-Hant']);
  for (const tag of ['german', '', 'd e']) {
    expect(() => canonicalTag(tag)).toThrow('is not a language tag');
  }
  expect(['pt-BR', 'es', 'und'].map((tag) => isSameLanguage('pt', tag))).toEqual([
    true,
    false,
    true,
  ]);
  expect(isSameLanguage('en', 'und')).toBe(false);
});
