import type { TrainingEvent } from '@semrole/training';

export const interruption = new Error('interrupted');

/** A listener that ends the run at an epoch, before its checkpoint is written. */
export function stopAt(epoch: number) {
  return (event: TrainingEvent) => {
    if (event.type === 'epoch' && event.epoch === epoch) throw interruption;
  };
}
