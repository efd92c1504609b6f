import { baseRole } from '@semrole/core';
import type { TaskSettings } from '@semrole/pipeline';
import { bestBy, groupBy } from '../collections.js';
import { massOf, type Sighting } from './likeness.js';

/** If a new role is seen with this many frames, the new roles are meant for all frames. */
const FRAMES_OF_A_GENERAL_ROLE = 8;
/** A known role that the data never uses is replaced by a new one that takes this many of its spans. */
const REPLACING_MASS = 1.5;
/** Log-odds of a new role, against its source's, in frames that it is not meant for. */
const OUT_OF_PLACE = -6;
/** How many sightings the roles' usual shares are worth within one frame. */
const PRIOR_SIGHTINGS = 0.3;

export interface NewRole {
  name: string;
  /** The known role that it starts from, which may have a prefix. */
  source: string;
  /** The frames that it was seen with. */
  frames: string[];
  /** Whether it takes its source's place in every frame. */
  isHeir: boolean;
  /** Log-odds against its source. */
  bias: number;
}

/** Where the new roles start, and which known ones make way. */
export interface RolePlan {
  added: NewRole[];
  /** They keep their weights, and are no longer given. */
  retired: Set<string>;
  /** Further log-odds of a role in one frame. */
  frameBiases: { frame: string; role: string; bias: number }[];
}

/** The known role that most of its spans get, and whose spans are most often its own. */
function sourceOf(
  own: readonly Sighting[],
  totals: ReadonlyMap<string, number>,
): string | undefined {
  const known = [...new Set(own.flatMap((each) => [...each.known.keys()]))];
  return bestBy(known, (role) => massOf(own, role) ** 2 / (totals.get(role) ?? 1));
}

/** Within one frame, shares a known role's spans among the roles that started from it. */
function shareOut(
  sightings: readonly Sighting[],
  source: string,
  biases: ReadonlyMap<string, number>,
): RolePlan['frameBiases'] {
  const total = [...biases.values()].reduce((sum, bias) => sum + Math.exp(bias), 0);
  const family = sightings.filter(({ role }) => biases.has(role));
  return [...groupBy(family, ({ frame }) => frame)].flatMap(([frame, all]) => {
    const byRole = groupBy(all, ({ role }) => role);
    const logShares = [...biases].map(([role, bias]) =>
      Math.log(massOf(byRole.get(role) ?? [], source) + (PRIOR_SIGHTINGS * Math.exp(bias)) / total),
    );
    const best = Math.max(...logShares);
    return [...biases].flatMap(([role, bias], at) =>
      byRole.has(role) || bias === 0 ? [{ frame, role, bias: logShares[at] - best - bias }] : [],
    );
  });
}

/** Starts each new role from the known one that the start gives to the same spans. */
export function planRoles(sightings: readonly Sighting[], { roles, task }: TaskSettings): RolePlan {
  const byRole = groupBy(sightings, ({ role }) => role);
  const totals = new Map(roles.map((role) => [role, massOf(sightings, role)]));
  const found = [...byRole].flatMap(([name, own]) => {
    if (roles.includes(name)) return [];
    const source = sourceOf(own, totals) ?? roles[0];
    const frames = [...new Set(own.map(({ frame }) => frame))];
    return [{ name, source, frames, mass: massOf(own, source) }];
  });
  const areGeneral = found.some(({ frames }) => frames.length >= FRAMES_OF_A_GENERAL_ROLE);
  const areAllNew = found.length === byRole.size;
  // FrameNet's roles are bound to their frames, so those of other frames are in nobody's way.
  const retired = new Set(areGeneral && areAllNew && task !== 'framenet' ? roles : []);
  const plan: RolePlan = { added: [], retired, frameBiases: [] };

  for (const [source, family] of groupBy(found, (role) => role.source)) {
    const commonest = bestBy(family, ({ mass }) => mass);
    const kept = byRole.get(baseRole(source));
    const isReplaced = areGeneral && !kept && (areAllNew || commonest.mass >= REPLACING_MASS);
    if (isReplaced) retired.add(source);
    const usual = Math.max(commonest.mass, isReplaced ? 0 : massOf(kept ?? [], source) + 1);
    const biases = new Map(isReplaced || source !== baseRole(source) ? [] : [[source, 0]]);
    for (const { name, frames, mass } of family) {
      const bias =
        areGeneral && mass > 0 ? Math.max(Math.log(mass / usual), OUT_OF_PLACE) : OUT_OF_PLACE;
      biases.set(name, bias);
      plan.added.push({
        name,
        source,
        frames,
        bias,
        isHeir: isReplaced && name === commonest.name,
      });
    }
    plan.frameBiases.push(...shareOut(sightings, source, biases));
  }
  for (const role of roles) if (retired.has(baseRole(role))) retired.add(role);
  return plan;
}
