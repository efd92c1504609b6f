import { writeFile, type Content, type Destination } from '@semrole/io';
import { clearStatus } from '../terminal/messages.js';
import { onStop } from '../terminal/signals.js';

async function writeStandardOutput(content: Content): Promise<void> {
  for await (const piece of content) {
    // A fault is heard of on the stream itself, which then ends the process.
    if (!process.stdout.write(piece)) await new Promise((go) => process.stdout.once('drain', go));
  }
}

export async function writeOutput(content: Content, destination?: Destination): Promise<void> {
  // The writer removes its draft at a signal. A second one must not end the process before that.
  const withdraw = destination && onStop(() => undefined);
  await (destination
    ? writeFile(content, destination).finally(withdraw)
    : writeStandardOutput(content));
  clearStatus();
}

export function writeJson(value: unknown): Promise<void> {
  return writeOutput([`${JSON.stringify(value)}\n`]);
}
