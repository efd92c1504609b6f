import { baseRole, hashText, mixHash, type FrameRole } from '@semrole/core';
import type { FrameFeatures } from '../problem.js';
import { BagBuilder } from './bag-builder.js';
import { templates, type FeatureSet } from './templates.js';

const FRAME = templates('frame', 'anyFrame', 'coreRole');
const ROLE = templates('role', 'baseRole', 'rolePrefix', 'functionTag', 'taggedRole', 'isCore');

export interface FrameInput {
  /** Keeps apart the frames and roles of tasks that share one network. */
  namespace: string;
  name: string;
  /** The columns of scores, the null role first. */
  roles: readonly string[];
  /** What the lexicon says of the frame's roles, if it has the frame. */
  definitions?: readonly FrameRole[];
}

/**
 * The paper embeds a frame and a role by name alone. The extended set adds what the lexicon says of
 * them, so that a frame never seen in training still knows its agent from its goal.
 */
export function describeFrame(input: FrameInput, featureSet: FeatureSet): FrameFeatures {
  const { namespace, name, roles, definitions = [] } = input;
  const isExtended = featureSet === 'extended';
  const bags = new BagBuilder();
  const add = (template: number, value: string): void =>
    bags.add(template, mixHash(hashText(namespace), hashText(value)));

  add(FRAME.frame, name);
  add(FRAME.anyFrame, '');
  for (const role of isExtended ? definitions : []) {
    if (role.core) add(FRAME.coreRole, `${role.name} ${role.functionTag ?? ''}`);
  }
  bags.endBag();
  const frame = bags.take();

  for (const role of roles) {
    add(ROLE.role, role);
    const base = baseRole(role);
    const definition = definitions.find((defined) => defined.name === base);
    if (isExtended && base !== role) add(ROLE.rolePrefix, role[0]);
    if (isExtended && (base !== role || definition)) add(ROLE.baseRole, base);
    if (isExtended && definition?.functionTag) {
      add(ROLE.functionTag, definition.functionTag);
      add(ROLE.taggedRole, `${base} ${definition.functionTag}`);
    } else if (isExtended && definition) add(ROLE.isCore, String(definition.core));
    bags.endBag();
  }
  return { frame, roles: bags.take() };
}
