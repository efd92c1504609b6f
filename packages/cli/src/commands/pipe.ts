import { Command } from 'commander';
import { tuneForLabelling } from '../v8-settings.js';
import { addModelOptions, startPool, type ModelOptions } from '../model-options.js';
import { count } from '../option-values.js';

export function pipeCommand(): Command {
  const command = new Command('pipe')
    .description("answer a parent program's requests on standard input and output")
    .option(
      '--workers <n>',
      'threads to label on (default: one, and every core for long work)',
      count,
    );
  return addModelOptions(command).action(pipe);
}

async function pipe(options: ModelOptions & { workers?: number }): Promise<void> {
  const { answerPipe } = await import('@semrole/server');
  tuneForLabelling();
  await answerPipe(process.stdin, process.stdout, startPool(options), options.taskName);
  process.exit();
}
