import { readFileSync } from 'node:fs';
import { escapeTerminal } from '@semrole/render/terminal';
import { Command } from 'commander';
import { resolveResourceNames } from './files/named-data.js';

const COMMANDS: Readonly<Record<string, () => Promise<Command>>> = {
  label: async () => (await import('./commands/label.js')).labelCommand(),
  train: async () => (await import('./commands/train.js')).trainCommand(),
  'train-syntax': async () => (await import('./commands/train-syntax.js')).trainSyntaxCommand(),
  ensemble: async () => (await import('./commands/ensemble.js')).ensembleCommand(),
  evaluate: async () => (await import('./commands/evaluate.js')).evaluateCommand(),
  score: async () => (await import('./commands/score.js')).scoreCommand(),
  convert: async () => (await import('./commands/convert.js')).convertCommand(),
  inspect: async () => (await import('./commands/inspect.js')).inspectCommand(),
  data: async () => (await import('./commands/data.js')).dataCommand(),
  serve: async () => (await import('./commands/serve.js')).serveCommand(),
  pipe: async () => (await import('./commands/pipe.js')).pipeCommand(),
};

const EXAMPLES = `
Examples:
  semrole label "Ada sold Bob a loom yesterday."
  semrole label -i docs/ -o events.csv
  semrole train train.jsonl --dev dev.jsonl --out my.safetensors
  semrole evaluate dev.jsonl --model my.safetensors`;

function readVersion(): string {
  const manifest = readFileSync(new URL('../package.json', import.meta.url), 'utf8');
  return (JSON.parse(manifest) as { version: string }).version;
}

/** Usage errors are thrown rather than exited on, and the words that they quote stay text. */
function reportUsageErrors(command: Command): void {
  command.exitOverride().showHelpAfterError('(add --help for usage)');
  command.configureOutput({
    outputError: (message, write) => write(message.split('\n').map(escapeTerminal).join('\n')),
  });
  command.commands.forEach(reportUsageErrors);
}

/** Only the command that was typed is loaded, so that none waits for the code of the others. */
export async function createProgram(typed = ''): Promise<Command> {
  const program = new Command('semrole')
    .description('Semantic role labelling: who did what to whom')
    .version(readVersion())
    .addHelpText('after', EXAMPLES)
    .hook('preAction', (_, command) => resolveResourceNames(command));
  const loaders = Object.hasOwn(COMMANDS, typed) ? [COMMANDS[typed]] : Object.values(COMMANDS);
  for (const load of loaders) program.addCommand(await load());
  reportUsageErrors(program);
  return program;
}
