import type { EpochReport } from '@semrole/pipeline';
import type { TaskSummary, TrainingListener } from '@semrole/training';
import { note, showStatus } from '../terminal/messages.js';
import { Progress } from '../terminal/progress.js';
import { counted, duration, grouped } from '../terminal/wording.js';
import { describeFineTuning } from './fine-tuning-report.js';

function reportSummary(task: string, summary: TaskSummary): void {
  const { sentences, predicates, candidates } = summary;
  const sizes = [
    counted(sentences, 'sentence'),
    counted(predicates, 'predicate'),
    counted(summary.arguments, 'argument'),
    `${(candidates / Math.max(predicates, 1)).toFixed(1)} candidates a predicate`,
  ];
  note(`Task ${task}: ${sizes.join(', ')}`);
  const losses: [number, string][] = [
    [summary.notCandidates, 'argument not learnt, as its span is no candidate'],
    [summary.undefinedRoles, 'argument not learnt, as its frame lacks the role'],
    [summary.violations, 'argument not learnt, as it breaks a constraint'],
    [summary.undefinedFrames, 'predicate whose frame the lexicon lacks'],
    [summary.unlistedRoles, 'argument whose role its frame file lacks, learnt all the same'],
    [summary.overLong, 'over-long sentence, skipped'],
  ];
  for (const [count, kind] of losses) if (count > 0) note(`  ${grouped(count)} × ${kind}`);
}

function describeEpoch({ epoch, loss, devF1 }: EpochReport): string {
  const score = devF1 === undefined ? '' : `, dev F1 ${devF1.toFixed(2)}`;
  return `${epoch}: loss ${loss.toFixed(4)}${score} (${duration(performance.now())})`;
}

/** Gives each epoch a line, and on a terminal keeps one bar for all the experts below them. */
export function trainingReporter(experts: number): TrainingListener {
  const preparing = new Progress('Preparing');
  let training = new Progress('Training');
  const shares = new Map<number, number>();
  const resumed = new Set<number>();
  const epochOf = (expert: number): string =>
    experts > 1 ? `Expert ${expert + 1}, epoch` : 'Epoch';

  return (event) => {
    switch (event.type) {
      case 'preparing':
        return preparing.showShare(event.share);
      case 'prepared':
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
        return note(`${epochOf(event.expert)} ${describeEpoch(event)}`);
      case 'tuning':
        return showStatus('Fitting the null bias and the temperature');
      case 'fine-tuned':
        return describeFineTuning(event.task, event.report).forEach((line) => note(line));
    }
  };
}
