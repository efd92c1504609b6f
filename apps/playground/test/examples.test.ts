import { expect, test } from '@jest/globals';
import { ENGLISH_MODELS, loadEnglish } from '@semrole/model-en';
import { EXAMPLES, FIRST_TEXT } from '../src/input/examples.js';

/** Every predicate of each text, in PropBank and in FrameNet. */
const RIGHT = {
  First: [
    'sell.01 [ARG0 Ada] [ARG2 Bob] [ARG1 a car] [ARGM-TMP on Monday]',
    'Commerce_sell [Seller Ada] [Buyer Bob] [Goods a car] [Time on Monday]',
    'Vehicle [Vehicle car]',
  ],
  Passive: [
    'steal.01 [ARG0 Tariq] [ARG1 the bike]',
    'Theft [Perpetrator Tariq] [Goods the bike]',
    'Vehicle [Vehicle bike]',
    'steal.01 [ARG1 The bike] [ARG0 by Tariq]',
    'Vehicle [Vehicle bike]',
    'Theft [Goods The bike] [Perpetrator by Tariq]',
  ],
  Nouns: [
    'purchase.01 [ARG0 Their] [ARG1 of the house]',
    'surprise.01 [ARG0 Their purchase of the house] [ARG1 us]',
    'Commerce_buy [Buyer Their] [Goods of the house]',
    'Buildings [Building house]',
    'Experiencer_obj [Stimulus Their purchase of the house] [Experiencer us]',
  ],
  Amounts: [
    'lend.01 [ARG0 The bank] [ARG2 Omar] [ARG1 $900]',
    'Businesses [Business bank]',
    'Lending [Lender The bank] [Borrower Omar] [Theme $900]',
    'cost.01 [ARG1 The bike] [ARG2 $900]',
    'Vehicle [Vehicle bike]',
    'Expensiveness [Goods The bike] [Asset $900]',
  ],
  Clauses: [
    'buy.01 [ARG0 The girl] [R-ARG0 who] [ARG1 the bike]',
    'want.01 [ARG0 The girl who bought the bike] [ARG1 to sell it]',
    'sell.01 [ARG0 The girl who bought the bike] [ARG1 it]',
    'People [Person girl]',
    'Commerce_buy [Buyer The girl] [C-Buyer who] [Goods the bike]',
    'Vehicle [Vehicle bike]',
    'Desiring [Experiencer The girl who bought the bike] [Event to sell it]',
    'Commerce_sell [Seller The girl who bought the bike] [Goods it]',
  ],
};

test.each(ENGLISH_MODELS)('%s gets every example right', async (model) => {
  const labeller = await loadEnglish({ model });
  const found = Object.entries({ First: FIRST_TEXT, ...EXAMPLES }).map(([name, text]) => [
    name,
    labeller
      .labelText(text, { scheme: 'both' })
      .flatMap(({ propositions = [] }) => propositions)
      .map(({ frame, arguments: roles = [] }) =>
        [frame, ...roles.map(({ role, text: words }) => `[${role} ${words}]`)].join(' '),
      ),
  ]);
  expect(Object.fromEntries(found)).toEqual(RIGHT);
});
