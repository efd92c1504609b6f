import type { EpochReport } from '@semrole/pipeline';
import { duration } from '@semrole/render/terminal';
import type { TrainingListener } from '@semrole/training';
import { describeFineTuning, describeSummary, measureOn } from '@semrole/training/reports';
import { note, showStatus } from '../terminal/messages.js';
import { Progress } from '../terminal/progress.js';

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
        return describeSummary(event.task, event.summary).forEach((line) => note(line));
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
