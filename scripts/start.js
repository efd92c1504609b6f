// Usage: start.js COMMAND [PARAMETERS...]
import { handOver } from './workspace/hand-over.js';
import { COMMANDS } from './workspace/layout.js';
import { ensureBuilt } from './workspace/set-up.js';

const [command, ...parameters] = process.argv.slice(2);
await ensureBuilt();
await handOver(COMMANDS[command], parameters);
