import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, jest, test } from '@jest/globals';
import { Labeller, Model } from '@semrole/pipeline';
import { readModel, writeModel } from '@semrole/pipeline/node';
import { ROOT, scratchFolder } from '../../test/support/workspace.js';
import { replaceIfNoWorse } from '../verdict.js';

const scratch = scratchFolder();
const GOOD = join(ROOT, 'recipe/test/fixtures/english.safetensors');
const model = readModel(GOOD);
const devOf = (scheme) => ({ dev: new Labeller(model).labelText('Ada sold a map.', { scheme }) });
const work = { corpora: { propbank: devOf('propbank'), framenet: devOf('framenet') } };

test('a model that gives no FrameNet roles is replaced, and replaces none', async () => {
  const [mute, target] = ['mute', 'target'].map((name) => join(scratch, name));
  const parts = model.parts();
  const { entry } = parts.tasks[1];
  parts.tasks[1].entry = { ...entry, decoding: { ...entry.decoding, nullBias: 1000 } };
  await writeModel(mute, Model.fromParts(parts));
  for (const method of ['table', 'log'] as const) jest.spyOn(console, method).mockReturnValue();
  const complaint = jest.spyOn(console, 'error').mockReturnValue();

  copyFileSync(mute, target);
  expect(replaceIfNoWorse(GOOD, target, work)).toBe(true);
  expect(replaceIfNoWorse(mute, target, work)).toBe(false);
  expect(readFileSync(target).equals(readFileSync(GOOD))).toBe(true);
  expect(complaint).toHaveBeenCalledWith(expect.stringMatching(/is worse in FrameNet F1$/));
});
