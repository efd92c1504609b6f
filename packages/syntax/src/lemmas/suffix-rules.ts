/** Replaces a word's ending: "tried" becomes "try" by `['ied', 'y']`. */
export type Edit = readonly [remove: string, add: string];

/** What the words of one tag do, as plain data. */
export interface SuffixRules {
  edits: Edit[];
  /** For each ending, pairs of an edit's index and the number of words that take it. */
  counts: [ending: string, [edit: number, words: number][]][];
}

export type Example = readonly [word: string, lemma: string];

const LONGEST_ENDING = 6;
/** How many words' worth of trust an ending gives to the next shorter one. */
const SMOOTHING = 1;

function editBetween([word, lemma]: Example): Edit {
  let shared = 0;
  while (shared < word.length && word[shared] === lemma[shared]) shared++;
  return [word.slice(shared), lemma.slice(shared)];
}

function endingOf(word: string, length: number): string {
  return word.slice(word.length - length);
}

/** Counts edits by ending, lengthening an ending only while its words disagree. */
export function learnSuffixRules(examples: readonly Example[]): SuffixRules {
  const byEdit = new Map<string, { edit: Edit; words: string[] }>();
  for (const example of examples) {
    const edit = editBetween(example);
    const group = byEdit.get(edit.join('\t')) ?? { edit, words: [] };
    byEdit.set(edit.join('\t'), group);
    group.words.push(example[0]);
  }
  // An edit that only one word takes is an irregular form or a typing slip, and no rule.
  const groups = [...byEdit.values()].filter(({ words }) => words.length > 1);
  const counts = new Map<string, Map<number, number>>();
  for (let length = 0; length <= LONGEST_ENDING; length++) {
    groups.forEach(({ words }, edit) => {
      for (const word of words) {
        if (word.length < length) continue;
        if (length > 0 && (counts.get(endingOf(word, length - 1))?.size ?? 0) < 2) continue;
        const tally = counts.get(endingOf(word, length)) ?? new Map<number, number>();
        counts.set(endingOf(word, length), tally.set(edit, (tally.get(edit) ?? 0) + 1));
      }
    });
  }
  return {
    edits: groups.map(({ edit }) => edit),
    counts: [...counts].map(([ending, tally]) => [ending, [...tally]]),
  };
}

/** Guesses the lemmas of one tag's unseen words from their endings. */
export class SuffixGuesser {
  private readonly counts: Map<string, [edit: number, words: number][]>;

  constructor(private readonly rules: SuffixRules) {
    this.counts = new Map(rules.counts);
  }

  /** The lemma whose edit's probability, times `plausibility`, is highest. */
  guess(word: string, plausibility: (lemma: string) => number): string {
    const probabilities = this.editProbabilities(word);
    let [best, bestScore] = [word, 0];
    this.rules.edits.forEach(([remove, add], edit) => {
      if (word.length + add.length <= remove.length + 1 || !word.endsWith(remove)) return;
      const lemma = word.slice(0, word.length - remove.length) + add;
      const score = probabilities[edit] * plausibility(lemma);
      if (score > bestScore) [best, bestScore] = [lemma, score];
    });
    return best;
  }

  private editProbabilities(word: string): number[] {
    let probabilities = this.rules.edits.map(() => 0);
    for (let length = 0; length <= word.length; length++) {
      const tally = this.counts.get(endingOf(word, length));
      if (!tally) break;
      const total = tally.reduce((sum, [, words]) => sum + words, SMOOTHING);
      probabilities = probabilities.map((shorter) => (shorter * SMOOTHING) / total);
      for (const [edit, words] of tally) probabilities[edit] += words / total;
    }
    return probabilities;
  }
}
