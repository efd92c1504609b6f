import { baseRole } from '@semrole/core';
import type { NeuralPotential } from '@semrole/nn-potentials';
import { Model, RoleInventory } from '@semrole/pipeline';
import type { StoredTask } from '../../jobs/stored-task.js';
import { centred, unit, type Vector } from './vectors.js';

/** A frame that training met, as one expert sees it. Its vectors have length 1. */
export interface EmbeddedFrame {
  name: string;
  task: string;
  /** Its training predicates. */
  count: number;
  /** The words that evoke it. */
  lemmas: ReadonlySet<string>;
  vector: Vector;
  /** v_(f,r) of the roles that training met with it, commonest first. */
  roles(): { role: string; vector: Vector }[];
}

/** A task's frames, commonest first. All of them share one term, which centring takes out. */
export function embedFrames(
  { task, frames }: StoredTask,
  potential: NeuralPotential,
): EmbeddedFrame[] {
  const [{ settings, lexicon }] = Model.fromParts({ shared: {}, tasks: [task], experts: [] }).tasks;
  const inventory = new RoleInventory(settings, lexicon);
  const uses = [...frames].sort(([, first], [, second]) => second.count - first.count);
  const embed = (name: string): ReturnType<NeuralPotential['embeddings']> =>
    potential.embeddings(inventory.forFrame(name).features);
  const vectors = centred(uses.map(([name]) => embed(name).frame));

  return uses.map(([name, { count, roles: met }], index) => {
    const rolesetLemma = name.split('.')[0].replaceAll('_', ' ');
    const lemmas = lexicon?.frame(name)?.units.map(({ lemma }) => lemma) ?? [rolesetLemma];
    const roles: EmbeddedFrame['roles'] = () => {
      const { roles: allowed } = inventory.forFrame(name);
      const { roles: roleVectors } = embed(name);
      return [...met]
        .filter(([role]) => role === baseRole(role) && allowed.includes(role))
        .sort(([, first], [, second]) => second - first)
        .map(([role]) => ({ role, vector: unit(roleVectors[allowed.indexOf(role)]) }));
    };
    return {
      name,
      task: settings.name,
      count,
      lemmas: new Set(lemmas),
      vector: unit(vectors[index]),
      roles,
    };
  });
}

/** Whether a word evokes both. This is the lexicons' opinion, which owes nothing to the embeddings. */
export function shareWord(first: EmbeddedFrame, second: EmbeddedFrame): boolean {
  for (const lemma of first.lemmas) if (second.lemmas.has(lemma)) return true;
  return false;
}
