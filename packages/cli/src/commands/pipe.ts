import { Command } from 'commander';
import { startLabeller } from '../batch-labeller.js';
import { limitHeapGrowth } from '../heap.js';
import { addModelOptions, labellerSource, type ModelOptions } from '../model-options.js';
import { count } from '../option-values.js';

interface Options extends ModelOptions {
  workers?: number;
}

export function pipeCommand(): Command {
  const command = new Command('pipe')
    .description("answer the Python package's requests on standard input and output")
    .option('--workers <n>', 'threads to label on', count);
  return addModelOptions(command).action(pipe);
}

async function pipe(options: Options): Promise<void> {
  const { answerRequests } = await import('../pipe/requests.js');
  const labeller = startLabeller(labellerSource(options), options.workers);
  // A model that cannot be opened is the answer to every request, so that its code is not lost.
  const started = labeller.then(limitHeapGrowth, () => undefined);
  await answerRequests(process.stdin, process.stdout, labeller);
  await started;
  process.exit();
}
