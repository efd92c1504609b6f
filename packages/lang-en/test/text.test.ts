import { describe, expect, test } from '@jest/globals';
import { english, splitSentences, tokenise } from '../src/index.js';

const words = (text: string) => tokenise(text).map((token) => token.text);
const sentences = (text: string) =>
  splitSentences(text).map(({ start, end }) => text.slice(start, end));

describe('tokenise', () => {
  test.each([
    ["I can't, won't and shouldn't've.", "I ca n't , wo n't and should n't 've ."],
    ['Zoë’s “loom” isn’t O’Hara’s.', 'Zoë ’s “ loom ” is n’t O’Hara ’s .'],
    ["the weavers' 'best' of the '90s", "the weavers ' ' best ' of the '90s"],
    ['We cannot, i dont wanna', 'We can not , i do nt wan na'],
    ['re-laid a well-worn e-mail', 're-laid a well - worn e-mail'],
    ['Dr. J. Ito left the U.S. at 5p.m., etc.', 'Dr. J. Ito left the U.S. at 5 p.m. , etc .'],
    ['No. 5 said no. 2 oz. of it', 'No. 5 said no. 2 oz. of it'],
    ['$1,200.50, or 4%, by 12/25/2001 10:30', '$ 1,200.50 , or 4 % , by 12/25/2001 10:30'],
    ['the 4th 3D film of 1990-95, 20kg', 'the 4th 3D film of 1990 - 95 , 20 kg'],
    ['(see https://example.org/a_(b)?c=1).', '( see https://example.org/a_(b)?c=1 ) .'],
    ['Ask <a.b@example.org>, or example.com.', 'Ask < a.b@example.org > , or example.com .'],
    ['AT&T and/or C++—really?! Yes... :)', 'AT&T and / or C++ — really ?! Yes ... :)'],
    ['  🦊 Zoë\tsold\u00a0her   bike.\r\n', '🦊 Zoë sold her bike .'],
    ['hi👩‍👩‍👧👍🏽🇳🇴🇳🇿1️⃣ cafe\u0301s', 'hi 👩‍👩‍👧 👍🏽 🇳🇴 🇳🇿 1️⃣ cafe\u0301s'],
    [
      'Weʼre sure Ito´s dog doesn`t bite, I＇m told',
      'We ʼre sure Ito ´s dog does n`t bite , I ＇m told',
    ],
    ['It‘s O`Hara′s `login` page', 'It ‘s O`Hara ′s ` login ` page'],
    ['re\u00adturned the ﬁle\u200b to\u200bday', 're\u00adturned the ﬁle \u200b to\u200bday'],
    ["Nothin' is movin’ or goin' 'til dawn", "Nothin' is movin’ or goin' 'til dawn"],
    ["'We were fishin' here,' she said", "' We were fishin' here , ' she said"],
    ["in 'Dublin' and 'the cabin' again'", "in ' Dublin ' and ' the cabin ' again '"],
    ["'Cause it's rock 'n' roll", "'Cause it 's rock 'n' roll"],
    ['the mill² covers 3 km²', 'the mill ² covers 3 km²'],
    ['Cannot, CANNOT.', 'Can not , CAN NOT .'],
  ])('%j', (text, expected) => {
    expect(words(text)).toEqual(expected.split(' '));
  });

  test('stops at a limit', () => {
    const texts = (text: string, limit: number) =>
      english.tokenise(text, limit).map((token) => token.text);
    expect(texts('We cannot go', 2)).toEqual(['We', 'can']);
    expect(texts('pens etc. and ink', 2)).toEqual(['pens', 'etc.']);
    expect(texts('('.repeat(8 * 2 ** 20), 513)).toHaveLength(513);
  });

  test.each(['a', 'é', '.', '7'])('8 MiB of %j is one token and one sentence', (character) => {
    const text = character.repeat(8 * 2 ** 20);
    expect(tokenise(text).map(({ end }) => end)).toEqual([text.length]);
    expect(splitSentences(text)).toEqual([{ start: 0, end: text.length }]);
  });
});

describe('splitSentences', () => {
  // A bar marks each boundary.
  test.each([
    'Ada sold it. |Bob wove! |Did he? |Yes.',
    'Dr. Ito met J. R. Hale of Acme Inc. on Jan. 5 in St. Louis. |It rained.',
    'She left the U.S. |The U.S. Army stayed until 5 p.m. Monday.',
    'He said, "Go home." |Nobody moved. |(It was late.) |We left.',
    '“Why?” Ada asked. |"Stop!" he cried. |"Now!" |Bob ran.',
    'It cost $3.50, e.g. at example.com. |See fig. 2 for more.',
    'It was... odd. |Well... |Then it broke. :) |We saw 🦊 Zoë.',
    'So was I. |Ada wrote to Jan. |Bob met I. M. Pei about Plan B. |Nobody cheered.',
    'Looms are old.[1] |They are loud.',
    'i left early. |it was raining',
    'The ferry that left on Monday carried\nBob and two kayaks over to the\r\nIsle of Mull. |It sank.',
    'no stop here\n \n|nor here',
    'Early history\n|Weavers in the valley built their own looms from ash.',
    '# Looms\n|warp and weft\n|---\n|more',
    'Bring:\n|- two kayaks\n|- a map of\n  the coast',
    '1. Mix the dye.\n|2. Soak the wool\n|3. Rinse',
    'Ada sold a loom\n|Bob bought it',
    'Dear Ada,\n|Thank you for sending the loom so quickly.',
    // Footnote marks.
    'The mill shut.[citation needed] |Weavers left.[2][3] |Few came back.[note 1] |It rotted.',
    'The mill shut.³ |Weavers left.¹²,¹³ |Few came back.† |It fell.14 |Nobody wept. [5] |It was old.',
    'He said "no."[4] |She left.[5]|The mill shut.\u200b |It fell.',
    'Looms are old.\n\n|[1] Hale wrote on them.',
    // No space after the stop.
    'It opened in 1998.|The town grew by 4%.|Shops came (in time).|Buyers paid.|I left.|Dr. Ito stayed.',
    'She waited.|"I must go," he said. |"We won."|The crowd left.',
    'Call os.Exit or System.Console.Clear, then list.All(x) in the .Net runtime.',
    // Citations.
    'Hale et al. [7] and Ito et al. [3, 4] agree with Wu et al. 2009 and Ng et al.[2] on it.',
    'See Hale et al. |The proof is short.',
    // Lists on one line.
    '1. Card the wool |2. Spin it |3. Set the dial to 4. |Then wait',
    'a. Card the wool |b. Spin it |c. Dye it',
    '(i) Card the wool |(ii) Spin it',
    '1) card the wool |2) spin it',
    'A. Card the wool |B. Spin it',
    '• Card the wool |• Spin it',
    'Steps: |1. Open the app |2. Tap Save',
    '1. Repeat step 2. |Then rest',
    'A. Hale met B. Ito there.',
    'The weaver shall: (a) card the wool (b) spin it and (c) dye it.',
    // Clauses and chats.
    '4.1 The weaver pays\n|4.2. Either party may leave\n|5 The mill insures it',
    '[09:05] ada: the loom jammed\n|[09:06] bob.h: ok. |will look\n|[9:07 a.m.] Cy: The belt broke',
    '03/05/2024, 09:05 - Ada Hale: it jammed\n|03/05/2024, 09:06 - Bob: on my way',
    'Ada  9:05 AM\n|it jammed\n|Bob  9:06 AM\n|on my way',
    'ada: it jammed\n|bob: on my way',
    '✔ tests pass\n|✘ lint fails',
    'The weavers of the upper valley agreed to meet at\n10:30 Monday morning in the hall.',
  ])('%j', (marked) => {
    const expected = marked.split('|').map((sentence) => sentence.trim());
    expect(sentences(marked.replaceAll('|', ''))).toEqual(expected);
  });

  test('white space has no sentences', () => {
    expect(['', ' \n\u00a0\r\n'].map(splitSentences)).toEqual([[], []]);
  });
});
