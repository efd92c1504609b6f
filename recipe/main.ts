// Rebuilds the bundled English models. Each step leaves its result in the work folder, and a step
// that was interrupted goes on from its checkpoint.
import { existsSync, readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { SemroleError } from '@semrole/core';
import { ENGLISH_MODELS, englishModelPath, type EnglishModel } from '@semrole/model-en';
import type { Model } from '@semrole/pipeline';
import { writeModel } from '@semrole/pipeline/node';
import { withCoreference } from './coreference/index.js';
import { fetchData } from './data.js';
import { englishModel, fastModel, readStudent, trainExperts } from './models.js';
import { bundledPlan, modelPath, type Plan } from './plan.js';
import { runNetwork } from './pytorch.js';
import { labelText } from './text.js';
import { replaceIfNoWorse } from './verdict.js';
import { Work } from './work.js';

const BUNDLED = dirname(englishModelPath());

const { values } = parseArgs({
  options: {
    work: { type: 'string', default: '.cache/recipe' },
    /** The folder of the two files that are replaced. */
    out: { type: 'string', default: BUNDLED },
    /** Starts from the pretrained encoder alone, and not from the bundled models. */
    afresh: { type: 'boolean', default: false },
    /** A JSON file in place of the plan of `plan.ts`. */
    plan: { type: 'string' },
  },
});

async function readPlan(): Promise<Plan> {
  if (values.plan) return JSON.parse(readFileSync(values.plan, 'utf8')) as Plan;
  await fetchData();
  return bundledPlan(values.afresh ? undefined : BUNDLED);
}

async function rebuild(plan: Plan): Promise<void> {
  const work = await Work.open(resolve(values.work), plan);
  if (!existsSync(plan.sources.modelLabelled)) await labelText(work);
  for (const name of ENGLISH_MODELS) await runNetwork(work, name);

  const write = async (name: EnglishModel, model: Model): Promise<void> => {
    const whole = plan.coreference ? await withCoreference(model, work.path('coreference')) : model;
    await writeModel(modelPath(work.folder, name), whole);
  };
  const fast = await readStudent(work, 'english-fast');
  await write('english-fast', fastModel(work, fast));
  const experts = await trainExperts(work, fast);
  await write('english', englishModel(work, await readStudent(work, 'english'), experts));

  for (const name of ENGLISH_MODELS) {
    const [candidate, target] = [work.folder, values.out].map((each) => modelPath(each, name));
    if (!replaceIfNoWorse(candidate, target, work)) process.exitCode = 1;
  }
}

try {
  await rebuild(await readPlan());
} catch (error) {
  if (!(error instanceof SemroleError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
