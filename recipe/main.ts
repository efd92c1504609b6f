// Rebuilds the bundled English models. Each step leaves its result in the work folder, and a step
// that was interrupted goes on from its checkpoint.
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { SemroleError } from '@semrole/core';
import { ENGLISH_MODEL_PATH } from '@semrole/model-en';
import { writeModel } from '@semrole/pipeline/node';
import { englishModel, fastModel, readStudent, trainExperts } from './models.js';
import { bundledPlan, type Plan } from './plan.js';
import { runNetwork } from './pytorch.js';
import { labelText } from './teacher.js';
import { Work } from './work.js';

const { values } = parseArgs({
  options: {
    work: { type: 'string', default: '.cache/recipe' },
    /** Where `english` goes. `english-fast` goes beside it. */
    out: { type: 'string', default: ENGLISH_MODEL_PATH },
    /** A JSON file in place of the plan of `plan.ts`. */
    plan: { type: 'string' },
    /** Leaves the students' weights in floats, to measure what quantising costs. */
    floats: { type: 'boolean', default: false },
  },
});

async function rebuild(plan: Plan): Promise<void> {
  const work = await Work.open(resolve(values.work), plan);
  if (!existsSync(plan.sources.modelLabelled)) await labelText(work);

  await runNetwork(work, 'english');
  await runNetwork(work, 'english-fast');
  const fast = await readStudent(work, 'english-fast', !values.floats);
  await writeModel(join(dirname(values.out), 'english-fast.safetensors'), fastModel(work, fast));
  const experts = await trainExperts(work, fast);

  const english = await readStudent(work, 'english', !values.floats);
  await writeModel(values.out, englishModel(work, english, experts));
}

try {
  await rebuild(
    values.plan
      ? (JSON.parse(readFileSync(values.plan, 'utf8')) as Plan)
      : bundledPlan(dirname(ENGLISH_MODEL_PATH)),
  );
} catch (error) {
  if (!(error instanceof SemroleError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
