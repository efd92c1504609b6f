import { counted, grouped } from '@semrole/render/terminal';
import type { TaskSummary } from '../training/prepare-task.js';
import { describeMarks } from './marks.js';

const NO_NEGATIVES =
  '  No sentence is marked as having no roles. Add some, or unrelated sentences will get roles too.';

/** What a task will learn from, and what of its data it cannot, as lines. */
export function describeSummary(task: string, summary: TaskSummary): string[] {
  const { sentences, predicates, candidates } = summary;
  const sizes = [
    counted(sentences, 'sentence'),
    counted(predicates, 'predicate'),
    counted(summary.arguments, 'argument'),
    `${(candidates / Math.max(predicates, 1)).toFixed(1)} candidates a predicate`,
  ];
  const losses: [number, string][] = [
    [summary.notCandidates, 'argument not learnt, as its span is no candidate'],
    [summary.undefinedRoles, 'argument not learnt, as its frame lacks the role'],
    [summary.violations, 'argument not learnt, as it breaks a constraint'],
    [summary.undefinedFrames, 'predicate whose frame the lexicon lacks'],
    [summary.unlistedRoles, 'argument whose role its frame file lacks, learnt all the same'],
    [summary.overLong, 'over-long sentence, skipped'],
    [summary.withoutRoles, 'sentence with no roles, learnt as such'],
    [summary.dev.seen, `dev sentence that is trained on too, of ${grouped(summary.dev.sentences)}`],
  ];
  return [
    ...(summary.marks ? describeMarks(summary.marks) : []),
    `Task ${task}: ${sizes.join(', ')}`,
    ...losses.flatMap(([count, kind]) => (count > 0 ? `  ${grouped(count)} × ${kind}` : [])),
    ...(summary.withoutRoles === 0 ? [NO_NEGATIVES] : []),
  ];
}

/** A corpus has a few short sentences, such as "Thanks.", in all its parts. */
const MOST_SEEN_SHARE = 0.1;

/** What to call the score on a dev set, which may have been trained on. */
export function measureOn({ sentences, seen }: TaskSummary['dev']): string {
  if (seen <= MOST_SEEN_SHARE * sentences) return 'dev F1';
  return `F1 ${seen === sentences ? 'on' : 'partly on'} training sentences`;
}
