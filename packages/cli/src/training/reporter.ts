import type { EpochReport } from '@semrole/pipeline';
import type { TaskSummary, TrainingListener } from '@semrole/training';
import { note, showStatus } from '../terminal/messages.js';
import { Progress } from '../terminal/progress.js';
import { counted, duration, grouped } from '../terminal/wording.js';
import { describeMarks } from './marks-report.js';
import { describeFineTuning } from './fine-tuning-report.js';

function reportSummary(task: string, summary: TaskSummary): void {
  const { sentences, predicates, candidates } = summary;
  const sizes = [
    counted(sentences, 'sentence'),
    counted(predicates, 'predicate'),
    counted(summary.arguments, 'argument'),
    `${(candidates / Math.max(predicates, 1)).toFixed(1)} candidates a predicate`,
  ];
  if (summary.marks) describeMarks(summary.marks).forEach((line) => note(line));
  note(`Task ${task}: ${sizes.join(', ')}`);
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
  for (const [count, kind] of losses) if (count > 0) note(`  ${grouped(count)} × ${kind}`);
  if (summary.withoutRoles === 0) {
    note(
      '  No sentence is marked as having no roles. Add some, or unrelated sentences will get roles too.',
    );
  }
}

/** A corpus has a few short sentences, such as "Thanks.", in all its parts. */
const MOST_SEEN_SHARE = 0.1;

function measureOn({ sentences, seen }: TaskSummary['dev']): string {
  if (seen <= MOST_SEEN_SHARE * sentences) return 'dev F1';
  return `F1 ${seen === sentences ? 'on' : 'partly on'} training sentences`;
}

function describeEpoch({ epoch, loss, devF1 }: EpochReport, measure: string): string {
  const score = devF1 === undefined ? '' : `, ${measure} ${devF1.toFixed(2)}`;
  return `${epoch}: loss ${loss.toFixed(4)}${score} (${duration(performance.now())})`;
}

/** Gives each epoch a line, and on a terminal keeps one bar for all the experts below them. */
export function trainingReporter(experts: number): TrainingListener {
  const preparing = new Progress('Preparing');
  let training = new Progress('Training');
  const shares = new Map<number, number>();
  const resumed = new Set<number>();
  let measure: string | undefined;
  const epochOf = (expert: number): string =>
    experts > 1 ? `Expert ${expert + 1}, epoch` : 'Epoch';

  return (event) => {
    switch (event.type) {
      case 'preparing':
        return preparing.showShare(event.share);
      case 'prepared':
        // Only the first task's dev set is scored after each epoch.
        measure ??= measureOn(event.summary.dev);
        return reportSummary(event.task, event.summary);
      case 'resumed':
        resumed.add(event.expert);
        return note(`${epochOf(event.expert)} ${event.epoch}: resumed from its checkpoint`);
      case 'training':
        // The epochs of an earlier run must not count towards the pace of this one.
        if (resumed.delete(event.expert)) training = new Progress('Training');
        shares.set(event.expert, event.share);
        return training.showShare([...shares.values()].reduce((sum, each) => sum + each) / experts);
      case 'epoch':
        return note(`${epochOf(event.expert)} ${describeEpoch(event, measure ?? '')}`);
      case 'tuning':
        return showStatus('Fitting the null bias and the temperature');
      case 'fine-tuned':
        measure = undefined;
        return describeFineTuning(event.task, event.report).forEach((line) => note(line));
    }
  };
}
