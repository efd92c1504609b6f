import { counted, grouped } from '@semrole/render/terminal';
import type { MarksReport } from '../marks/resolve.js';

const REASONS: Record<MarksReport['chosen'][number]['reason'], string> = {
  marked: 'the nearest word that is marked as a predicate',
  heads: 'the main word of one of the spans',
  governs: 'the verb that the spans depend on',
};
const EXAMPLES = 3;
const LONGEST_QUOTE = 70;

function shortened(text: string): string {
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}

/** How character offsets were read, and which predicates were chosen and why, as lines. */
export function describeMarks({ texts, snapped, predicateLabels, chosen }: MarksReport): string[] {
  const lines = [`Read ${counted(texts, 'text')} with character offsets.`];
  if (snapped > 0)
    lines.push(
      `  ${grouped(snapped)} × span with an offset inside a word, snapped to the whole word`,
    );
  if (predicateLabels.length > 0)
    lines.push(`  Taken for predicates, not roles: ${predicateLabels.join(', ')}`);
  if (chosen.length > 0) lines.push('  For spans with no relation to a predicate, it chose:');
  for (const [reason, why] of Object.entries(REASONS)) {
    const own = chosen.filter((each) => each.reason === reason);
    if (own.length > 0) lines.push(`  ${grouped(own.length)} × ${why}, such as`);
    for (const { word, sentence } of own.slice(0, EXAMPLES))
      lines.push(`    "${word}" in: ${shortened(sentence)}`);
  }
  return lines;
}
