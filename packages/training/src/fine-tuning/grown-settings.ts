import { baseRole, type FrameLexicon, type Proposition } from '@semrole/core';
import type { TaskSettings } from '@semrole/pipeline';
import { groupRoles, unlistedRoles } from '@semrole/pipeline/internal';
import type { TaskData } from '../training/options.js';
import { coverageOf, rolesOf, uniqueRolesOf } from '../training/task-settings.js';
import type { RolePlan } from './role-plan.js';

/** If the data has broken or referring arguments at all, an heir may be those that its source could. */
function inheritedForms(
  known: readonly string[],
  seen: readonly string[],
  { added }: RolePlan,
): string[] {
  if (seen.every((role) => role === baseRole(role))) return [];
  return added
    .filter(({ isHeir }) => isHeir)
    .flatMap(({ name, source }) =>
      known
        .filter((role) => role !== source && baseRole(role) === source)
        .map((role) => role.slice(0, 2) + name),
    );
}

/** The start's settings, with the roles of the data. */
export function growSettings(
  start: TaskSettings,
  data: TaskData,
  propositions: Proposition[],
  plan: RolePlan,
  lexicon?: FrameLexicon,
): TaskSettings {
  const seen = rolesOf(propositions);
  const kept = start.roles.filter((role) => !plan.retired.has(role));
  const roles = [...new Set([...kept, ...seen, ...inheritedForms(start.roles, seen, plan)])];
  const withHeirs = (names: readonly string[]): string[] => [
    ...names,
    ...plan.added
      .filter(({ isHeir, source }) => isHeir && names.includes(source))
      .map(({ name }) => name),
  ];
  return {
    ...start,
    ...coverageOf(start.task, propositions),
    roles,
    uniqueRoles:
      uniqueRolesOf(data, start.task, propositions, roles) ??
      (start.uniqueRoles && withHeirs(start.uniqueRoles)),
    unlistedRoles: groupRoles([
      ...(start.unlistedRoles ?? []).map(([frame, names]): [string, string[]] => [
        frame,
        withHeirs(names),
      ]),
      ...(unlistedRoles(propositions, start.task, lexicon) ?? []),
    ]),
  };
}
