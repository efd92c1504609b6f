import type { Constraints } from '@semrole/constraint-dp';
import {
  baseRole,
  isNumberedRole,
  LIMITS,
  NULL_ROLE,
  SemroleError,
  type Frame,
  type FrameLexicon,
} from '@semrole/core';
import { describeFrame, type FrameFeatures } from '@semrole/nn-potentials';
import type { TaskSettings } from './settings.js';

/** Frames guessed for unknown words are endless, so the cache is emptied at this size. */
const CACHED_FRAMES = 8192;

/** The columns of one frame's scores, with the rules among them. */
export interface FrameRoles {
  /** The null role first. */
  roles: readonly string[];
  constraints: Required<Constraints>;
  features: FrameFeatures;
}

/** Says which of a task's roles each frame may take. */
export class RoleInventory {
  private readonly frames = new Map<string, FrameRoles>();

  constructor(
    private readonly settings: TaskSettings,
    private readonly lexicon?: FrameLexicon,
  ) {}

  forFrame(name: string): FrameRoles {
    let frame = this.frames.get(name);
    if (!frame) {
      if (this.frames.size >= CACHED_FRAMES) this.frames.clear();
      this.frames.set(name, (frame = this.describe(name)));
    }
    return frame;
  }

  private describe(name: string): FrameRoles {
    const { name: namespace, features: featureSet } = this.settings;
    const frame = this.lexicon?.frame(name);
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
    return {
      roles,
      constraints: { unique, continues: withPrefix('C-'), refersTo: withPrefix('R-') },
      features: describeFrame({ namespace, name, roles, definitions: frame?.roles }, featureSet),
    };
  }

  /** PropBank's lexicon limits the numbered roles alone; FrameNet's lists every role of a frame. */
  private allowedRoles(frame?: Frame): string[] {
    const defined = new Set(frame?.roles.map((role) => role.name));
    const isOpen = (base: string): boolean =>
      this.settings.task !== 'framenet' && (!frame || !isNumberedRole(base));
    const known = new Set(this.settings.roles);
    return this.settings.roles.filter((role) => {
      const base = baseRole(role);
      return known.has(base) && (defined.has(base) || isOpen(base));
    });
  }

  private isUnique(role: string, frame?: Frame): boolean {
    const { uniqueRoles } = this.settings;
    if (uniqueRoles) return uniqueRoles.includes(role);
    return frame?.roles.find(({ name }) => name === role)?.core ?? isNumberedRole(role);
  }
}
