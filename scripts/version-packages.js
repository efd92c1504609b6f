// Applies the pending changesets. They leave the root package out, so it follows the CLI's version.
import { join } from 'node:path';
import { readManifest, ROOT } from './workspace/layout.js';
import { runStep } from './workspace/run-step.js';
import { ensureInstalled } from './workspace/set-up.js';

await ensureInstalled();
runStep('applying changesets', ['pnpm', 'exec', 'changeset', 'version']);
const { version } = readManifest(join(ROOT, 'packages/cli'));
runStep(`setting the root package to ${version}`, ['npm', 'pkg', 'set', `version=${version}`]);
