import { ensureBuilt } from './workspace/set-up.js';

await ensureBuilt();
