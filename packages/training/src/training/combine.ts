import { checksum, SemroleError, unnestTensors } from '@semrole/core';
import { Model, type Decoding, type ModelParts, type TaskSettings } from '@semrole/pipeline';
import { groupRoles, UNTUNED } from '@semrole/pipeline/internal';

const SHARED_SETTINGS = {
  task: 'task',
  name: 'task name',
  namespace: 'starting task',
  features: 'feature set',
  convention: 'candidate rules',
  secondChoices: "use of the parser's second choices",
  tagger: "use of the parser's role tagger",
  uniqueRoles: 'core roles',
} satisfies Partial<Record<keyof TaskSettings, string>>;

function requireSame(
  parts: readonly ModelParts[],
  what: string,
  read: (model: ModelParts) => unknown,
): void {
  const values = parts.map((model) => JSON.stringify(read(model)));
  const other = values.findIndex((value) => value !== values[0]);
  if (other < 0) return;
  throw new SemroleError(
    'MODEL_MISMATCH',
    `model ${other + 1} differs from model 1 in its ${what}`,
    'join only models that were trained with the same settings, parser and clusters',
  );
}

function requireSameShared(parts: readonly ModelParts[], names: readonly string[]): void {
  requireSame(parts, 'language', ({ language }) => language);
  for (const name of names) {
    requireSame(parts, name, ({ shared }) => checksum(unnestTensors(name, shared) ?? {}));
  }
}

/** Renumbers each model's experts as they will stand when all are listed together. */
function renumbered(models: readonly Model[]): ModelParts[] {
  if (models.length === 0)
    throw new SemroleError('BAD_OPTION', 'no model is given', 'name one or more');
  let offset = 0;
  return models.map((model) => {
    const parts = model.parts();
    const tasks = parts.tasks.map(({ entry, tensors }) => ({
      entry: { ...entry, experts: entry.experts.map((index) => index + offset) },
      tensors,
    }));
    offset += parts.experts.length;
    return { ...parts, tasks };
  });
}

/**
 * The product of models that were trained apart (equation 6), with roles aligned by name. Predicates,
 * frames and the lexicon are the first model's. Tune it afterwards: its temperature is 1.
 */
export function ensemble(models: readonly Model[]): Model {
  const parts = renumbered(models);
  for (const [key, what] of Object.entries(SHARED_SETTINGS)) {
    const setting = key as keyof TaskSettings;
    requireSame(parts, what, ({ tasks }) => tasks.map(({ entry }) => entry.settings[setting]));
  }
  requireSameShared(parts, ['parser', 'clusters']);
  requireSame(parts, 'span network', ({ tasks }) =>
    tasks.map(({ tensors }) => checksum(unnestTensors('network', tensors) ?? {})),
  );
  const tasks = parts[0].tasks.map(({ entry, tensors }, index) => {
    const entries = parts.map((model) => model.tasks[index].entry);
    const union = (key: 'roles' | 'relations'): string[] => [
      ...new Set(entries.flatMap(({ settings }) => settings[key])),
    ];
    const sum = (key: keyof Decoding): number =>
      entries.reduce((total, { decoding }) => total + (decoding[key] ?? 0), 0);
    const settings: TaskSettings = {
      ...entry.settings,
      roles: union('roles'),
      relations: union('relations'),
      unlistedRoles: groupRoles(entries.flatMap((each) => each.settings.unlistedRoles ?? [])),
    };
    const decoding: Decoding = {
      ...UNTUNED,
      nullBias: sum('nullBias'),
      taggerWeight: sum('taggerWeight'),
    };
    if (entry.decoding.networkWeight !== undefined) decoding.networkWeight = sum('networkWeight');
    const experts = entries.flatMap((each) => each.experts);
    return { entry: { ...entry, settings, decoding, experts }, tensors };
  });
  return Model.fromParts({ ...parts[0], tasks, experts: parts.flatMap(({ experts }) => experts) });
}

/** One model with the tasks of all, such as PropBank's and FrameNet's, and their parser once. */
export function combineTasks(models: readonly Model[]): Model {
  const parts = renumbered(models);
  requireSameShared(parts, ['parser', 'clusters', 'vectors']);
  return Model.fromParts({
    ...parts[0],
    tasks: parts.flatMap(({ tasks }) => tasks),
    experts: parts.flatMap(({ experts }) => experts),
  });
}
