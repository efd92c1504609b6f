import type { Constraints } from '@semrole/constraint-dp';
import {
  baseRole,
  isNumberedRole,
  LIMITS,
  NULL_ROLE,
  SemroleError,
  type Frame,
  type FrameLexicon,
  type Proposition,
} from '@semrole/core';
import { describeFrame, type FrameFeatures } from '@semrole/nn-potentials';
import type { Task } from '@semrole/span-candidates';
import { lazy } from '../model/lazy.js';
import type { TaskSettings } from './settings.js';

/** Frames guessed for unknown words are endless, so the cache is emptied at this size. */
const CACHED_FRAMES = 2048;

/** The columns of one frame's scores, with the rules among them. */
export interface FrameRoles {
  /** The null role first. */
  roles: readonly string[];
  constraints: Required<Constraints>;
  features: FrameFeatures;
}

type Columns = Omit<FrameRoles, 'features'>;
type UnlistedRoles = NonNullable<TaskSettings['unlistedRoles']>;

/** PropBank's lexicon limits the numbered roles alone; FrameNet's lists every role of a frame. */
function isListed(base: string, task: Task, frame?: Frame): boolean {
  if (task !== 'framenet' && (!frame || !isNumberedRole(base))) return true;
  return frame?.roles.some(({ name }) => name === base) ?? false;
}

/** The role, without `C-` or `R-`, of each argument that the lexicon's entry for its frame forbids. */
export function rolesNotListed(
  proposition: Proposition,
  task: Task,
  lexicon?: FrameLexicon,
): string[] {
  const frame = lexicon?.frame(proposition.frame ?? '');
  const roles = (proposition.arguments ?? []).map(({ role }) => baseRole(role));
  return frame ? roles.filter((role) => !isListed(role, task, frame)) : [];
}

/** One entry for each frame that has roles; undefined if there is none. */
export function groupRoles(entries: UnlistedRoles): UnlistedRoles | undefined {
  const byFrame = new Map<string, string[]>();
  for (const [frame, roles] of entries) {
    if (roles.length > 0)
      byFrame.set(frame, [...new Set([...(byFrame.get(frame) ?? []), ...roles])]);
  }
  return byFrame.size > 0 ? [...byFrame] : undefined;
}

/** A corpus may follow another release of the frames than the lexicon, as NomBank's nouns do. */
export function unlistedRoles(
  propositions: readonly Proposition[],
  task: Task,
  lexicon?: FrameLexicon,
): UnlistedRoles | undefined {
  return groupRoles(
    propositions.map((each) => [each.frame ?? '', rolesNotListed(each, task, lexicon)]),
  );
}

/** Says which of a task's roles each frame may take. */
export class RoleInventory {
  private readonly frames = new Map<string, FrameRoles>();
  /** Most frames have the same roles as many others, and share one list and its constraints. */
  private readonly columns = new Map<string, Columns>();
  private readonly unlisted: ReadonlyMap<string, readonly string[]>;

  constructor(
    private readonly settings: TaskSettings,
    private readonly lexicon?: FrameLexicon,
  ) {
    this.unlisted = new Map(settings.unlistedRoles);
  }

  forFrame(name: string): FrameRoles {
    let frame = this.frames.get(name);
    if (!frame) {
      if (this.frames.size >= CACHED_FRAMES) this.frames.clear();
      this.frames.set(name, (frame = this.describe(name)));
    }
    return frame;
  }

  private describe(name: string): FrameRoles {
    const { name: taskName, namespace = taskName, features: featureSet } = this.settings;
    const frame = this.lexicon?.frame(name);
    const listed = frame?.roles.map((role) => (role.core ? '+' : '-') + role.name);
    const key = JSON.stringify([listed, frame && this.unlisted.get(frame.name)]);
    const { roles, constraints } = this.columns.get(key) ?? this.columnsOf(name, frame);
    this.columns.set(key, { roles, constraints });
    // A span network reads none of these.
    const features = lazy(() =>
      describeFrame({ namespace, name, roles, definitions: frame?.roles }, featureSet),
    );
    return {
      roles,
      constraints,
      get features() {
        return features();
      },
    };
  }

  private columnsOf(name: string, frame?: Frame): Columns {
    const roles = [NULL_ROLE, ...this.allowedRoles(frame)];
    const withPrefix = (prefix: string): [number, number][] =>
      roles.flatMap((role, index): [number, number][] =>
        role === prefix + baseRole(role) ? [[index, roles.indexOf(baseRole(role))]] : [],
      );
    const unique = roles.flatMap((role, index) => (this.isUnique(role, frame) ? [index] : []));
    if (unique.length > LIMITS.uniqueRoles) {
      throw new SemroleError(
        'LIMIT_EXCEEDED',
        `the frame ${name} has ${unique.length} roles that must be unique, over the limit of ${LIMITS.uniqueRoles}`,
        'name fewer in `coreRoles`',
      );
    }
    // Frozen, so that the lattice turns them into rules only once.
    const constraints = Object.freeze({
      unique,
      continues: withPrefix('C-'),
      refersTo: withPrefix('R-'),
    });
    return { roles, constraints };
  }

  private allowedRoles(frame?: Frame): string[] {
    const { task, roles } = this.settings;
    const known = new Set(roles);
    const shown = (frame && this.unlisted.get(frame.name)) ?? [];
    return roles.filter((role) => {
      const base = baseRole(role);
      return known.has(base) && (isListed(base, task, frame) || shown.includes(base));
    });
  }

  private isUnique(role: string, frame?: Frame): boolean {
    const { uniqueRoles } = this.settings;
    if (uniqueRoles) return uniqueRoles.includes(role);
    return frame?.roles.find(({ name }) => name === role)?.core ?? isNumberedRole(role);
  }
}
