#!/usr/bin/env node
import { unwritable } from '@semrole/io';
import { createProgram } from './program.js';
import { exitOnFailure } from './terminal/failure.js';

// A reader such as `head` may leave early, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') process.exit();
  exitOnFailure(unwritable(error, '<stdout>'));
});
process.stderr.on('error', () => {});

try {
  const program = await createProgram(process.argv[2]);
  await program.parseAsync();
} catch (error) {
  exitOnFailure(error);
}
