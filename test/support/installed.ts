import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll } from '@jest/globals';
import { readManifest } from '../../scripts/workspace/layout.js';
import { outputOf, ROOT, scratchFolder } from './workspace.js';

/** The root package as its users get it: one tarball, installed with scripts off in an empty project. */
export function installedPackage() {
  const scratch = scratchFolder();
  const project = join(scratch, 'project');
  const inProject = { cwd: project };

  function written(file: string, text: string) {
    writeFileSync(join(project, file), text);
    return join(project, file);
  }

  beforeAll(async () => {
    await outputOf(['npm', 'pack', '--pack-destination', scratch], { cwd: ROOT });
    mkdirSync(project);
    written('package.json', '{ "type": "module" }');
    const tarball = join(scratch, `semrole-${readManifest(ROOT).version}.tgz`);
    const flags = ['--no-audit', '--prefer-offline', '--ignore-scripts'];
    await outputOf(['npm', 'install', ...flags, tarball], inProject);
  });

  return { scratch, project, inProject, written, installed: join(project, 'node_modules/semrole') };
}
