import { describe, expect, test } from '@jest/globals';
import { english } from '../src/index.js';

describe('asides', () => {
  // Each aside stands between braces.
  test.each([
    '{- }card the wool',
    '{✔ }Tests pass {✅}',
    '{- [x] }Dye the wool {🎉🎉}',
    '{\uf0b7\t}Dye the wool',
    '{3. }Dye the wool',
    '{(iv) }the weaver pays',
    '{7.2 }Neither party may leave.',
    '{7.2(a) }the weaver pays',
    '{1.1\t}the weaver pays',
    '{1.1 }"Mill" means the building.',
    '{Section 9: }Disputes go to court.',
    '{7.2 }IBM pays.',
    '{11.1 }the weaver pays',
    '{Section 9.1 }Acme owns it.',
    '{-}Ada fixed it',
    '{o }Ada fixed it',
    '{09:05 }ada restarted it',
    '{8 }The mill insures it.',
    '{[09:05] ada: }it jammed',
    '{[05.03.24, 09:05:11] Ada Hale: }it jammed',
    '{09:05 <ada> }it jammed',
    '{9:05 PM - Zoë: }it jammed',
    '{3/5/24, 9:05\u202fAM - +44 7700 900123: }it jammed',
    '{2024-03-05T09:05:11Z ERROR [loom-2] }the belt broke',
    '{Mar  5 09:05:11 loomd: }the belt broke',
    '{Ada (09:05): }it jammed',
    '{Ada Hale [9:05 AM] }it jammed',
    '{09:05 }Ada restarted the loom',
    'The mill shut.{[citation needed][2]}',
    'The mill shut. {[3]}',
    'The mill{²} shut in the war{[4]}.',
    'The mill shut.{12}',
    'The{\u200b} mill shut.',
    // These are words of the sentence.
    '2.5 million people left.',
    '2.5 Million People Left',
    '12 Weavers went on strike.',
    '5 May was wet.',
    '10:30 suits me.',
    '10:30 AM Monday suits me.',
    '10:30 - 11:00 is free.',
    'At 7:19 am',
    'Section 4.1 applies here.',
    'J. Hale left.',
    '-5 is cold.',
    '> 50% of them left.',
    'The lesson (10:30) was moved.',
    'As [7] shows, items[0] is empty in version 2.1',
    'She lives at No.10',
  ])('%j', (marked) => {
    const sentence = marked.replace(/[{}]/g, '');
    const braced = english
      .asides?.(sentence)
      .reduceRight(
        (text, { start, end }) =>
          `${text.slice(0, start)}{${text.slice(start, end)}}${text.slice(end)}`,
        sentence,
      );
    expect(braced).toBe(marked);
  });
});
