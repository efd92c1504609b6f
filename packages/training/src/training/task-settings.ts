import {
  baseRole,
  canonicalRole,
  hasTree,
  isNumberedRole,
  SemroleError,
  spanContains,
  type Proposition,
  type Sentence,
} from '@semrole/core';
import type { TaggerUse, TaskSettings } from '@semrole/pipeline';
import { checkRelations, unlistedRoles } from '@semrole/pipeline/internal';
import { treeConvention, type Task } from '@semrole/span-candidates';
import type { Parser } from '@semrole/syntax';
import { commonest } from '../collections.js';
import { propositionsOf } from './corpus.js';
import type { TaskData } from './options.js';

/** A corpus that breaks a rule of PropBank's in more of its propositions than this does so by design. */
const TOLERATED_SHARE = 0.01;

/** Commonest first. A role that occurs only as `C-X` or `R-X` brings its X along. */
export function rolesOf(propositions: readonly Proposition[]): string[] {
  const roles = propositions
    .flatMap((each) => each.arguments ?? [])
    .flatMap(({ role }) => [...new Set([role, baseRole(role)])]);
  return commonest(roles, (role) => role).map(([role]) => role);
}

function repeatsCoreRoles(propositions: readonly Proposition[]): boolean {
  const repeating = propositions.filter((proposition) => {
    const core = (proposition.arguments ?? []).map(({ role }) => role).filter(isNumberedRole);
    return new Set(core).size < core.length;
  });
  return repeating.length > TOLERATED_SHARE * propositions.length;
}

export function uniqueRolesOf(
  data: TaskData,
  task: Task,
  propositions: Proposition[],
  roles: string[],
): string[] | undefined {
  if (!data.coreRoles) return task === 'heads' && repeatsCoreRoles(propositions) ? [] : undefined;
  const wanted = data.coreRoles.map(canonicalRole);
  const unknown = wanted.find((role) => !roles.includes(role) && !isNumberedRole(role));
  if (unknown === undefined) return wanted;
  const remedy = `choose among ${roles.slice(0, 20).join(', ')}`;
  throw new SemroleError(
    'BAD_OPTION',
    `the core role "${unknown}" is not in the training data`,
    remedy,
  );
}

/** Whether roles may hold their predicate, as a Duty does. For PropBank's roles, or a few, that is a slip. */
export function coverageOf(
  task: Task,
  propositions: readonly Proposition[],
): Pick<TaskSettings, 'coversPredicates'> {
  const covered = propositions.filter(({ predicate, arguments: roles = [] }) =>
    roles.some(
      ({ role, span }) => !/^(?:[CR]-)?ARG/.test(role) && spanContains(span, predicate.token),
    ),
  );
  const isMeant = task === 'spans' && covered.length > TOLERATED_SHARE * propositions.length;
  return isMeant ? { coversPredicates: true } : {};
}

function taggerUse(data: TaskData, task: Task, roles: string[], parser?: Parser): TaggerUse {
  if (!parser?.roles || task === 'heads') return 'off';
  if (data.tagger) return data.tagger;
  if (data.features === 'paper') return 'off';
  return parser.roles.includes(roles[0]) ? 'expert' : 'guide';
}

/** Reads a task's settings off its training data. `parser` is given only if it is needed. */
export function deriveSettings(
  data: TaskData,
  task: Task,
  train: readonly Sentence[],
  parser?: Parser,
): TaskSettings {
  const propositions = propositionsOf(train);
  const roles = rolesOf(propositions);
  if (roles.length === 0) {
    const remedy = 'give records with "tokens", and "propositions" that have "arguments"';
    throw new SemroleError('MISSING_LAYER', `the training data has no ${task} arguments`, remedy);
  }
  const givenTrees = train.filter(({ tokens }) => hasTree(tokens));
  const given = new Set(
    givenTrees.flatMap(({ tokens }) => tokens.map(({ deprel = '' }) => deprel)),
  );
  const relations = [...(parser?.relations ?? given)].sort();
  const { features = 'extended' } = data;
  const settings: TaskSettings = {
    task,
    name: data.name ?? task,
    features,
    convention: treeConvention(relations) ?? 'ud',
    relations,
    secondChoices: parser !== undefined && (data.secondChoices ?? features === 'extended'),
    tagger: taggerUse(data, task, roles, parser),
    ...coverageOf(task, propositions),
    roles,
    uniqueRoles: uniqueRolesOf(data, task, propositions, roles),
    unlistedRoles: unlistedRoles(propositions, task, data.lexicon),
  };
  checkRelations([...given], settings, 'give every sentence a tree, or none, with `predictTrees`');
  return { ...settings, relations: [...new Set([...relations, ...given])].sort() };
}
