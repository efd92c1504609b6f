/** The text of a first visit. */
export const FIRST_TEXT = 'Ada sold Bob a car on Monday.';

/** A test holds that both bundled models get these right, in both schemes. */
export const EXAMPLES: Readonly<Record<string, string>> = {
  Passive: 'Tariq stole the bike. The bike was stolen by Tariq.',
  Nouns: 'Their purchase of the house surprised us.',
  Amounts: 'The bank lent Omar $900. The bike cost $900.',
  Clauses: 'The girl who bought the bike wants to sell it.',
};
