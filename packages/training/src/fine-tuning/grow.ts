import { baseRole, unnestTensors, type Tensors } from '@semrole/core';
import { adoptRoles, SpanNetworkEditor, type AdoptedRole } from '@semrole/nn-potentials/tuning';
import { lexiconTensors, type TaskModel } from '@semrole/pipeline';
import { groupBy } from '../collections.js';
import type { TaskData } from '../training/options.js';
import type { Draft } from './draft.js';
import { growSettings } from './grown-settings.js';
import { sightRoles } from './likeness.js';
import { frameSources, growLexicon, type LexiconGrowth } from './new-frames.js';
import { withOtherSenses } from './other-senses.js';
import { planRoles, type RolePlan } from './role-plan.js';
import { goldPropositions, type AnalysedSentence } from './sentences.js';

function growNetwork(
  network: Tensors,
  { decoding }: TaskModel,
  { sources, sightings, plan }: LexiconGrowth,
): Tensors {
  const editor = new SpanNetworkEditor(network);
  // The plan is in log-odds of the whole product, and only the network carries it out.
  const scale = decoding.temperature / (decoding.networkWeight ?? 1);
  for (const [frame, source] of sources) editor.addFrame(frame, source);
  for (const { name, source, frames, isHeir } of plan.added) {
    if (isHeir) editor.copyRole(name, source);
    else editor.addRole(name, source, frames);
  }
  for (const { name, bias } of plan.added) editor.addBias(name, scale * bias);
  for (const { frame, role, bias } of plan.frameBiases) editor.addBias(role, scale * bias, frame);
  for (const [frame, all] of groupBy(sightings, (each) => each.frame))
    for (const role of new Set(all.map((each) => each.role))) editor.addBias(role, 0, frame);
  return editor.toTensors();
}

/** Undefined if the frame does not take the role. */
function featuresOf({ inventory }: TaskModel, frame: string, role: string): Int32Array | undefined {
  const { roles, features } = inventory.forFrame(frame);
  const [{ keys, offsets }, column] = [features.roles, roles.indexOf(role)];
  return column < 0 ? undefined : keys.subarray(offsets[column], offsets[column + 1]);
}

function adoptions(
  start: TaskModel,
  grown: TaskModel,
  { sources, plan }: LexiconGrowth,
): AdoptedRole[] {
  return plan.added.flatMap(({ name, source, frames, isHeir }) =>
    grown.settings.roles
      .filter((form) => baseRole(form) === name)
      .flatMap((form) => {
        const sourceForm = form === name ? source : form.slice(0, 2) + source;
        const samples = frames.flatMap((frame) => {
          const role = featuresOf(grown, frame, form);
          const known = featuresOf(start, sources.get(frame) ?? frame, sourceForm);
          return role && known ? [{ role, source: known }] : [];
        });
        return samples.length > 0 ? [{ samples, replacesSource: isHeir }] : [];
      }),
  );
}

/** The start with the roles and frames of the data added, before any training. */
export function grow(
  start: Draft,
  data: TaskData,
  train: readonly AnalysedSentence[],
): { grown: Draft; plan: RolePlan } {
  const { task, entry } = start;
  const sources = frameSources(train, task);
  const sightings = sightRoles(train, task, sources);
  const plan = withOtherSenses(planRoles(sightings, entry.settings), train, task);
  const growth = { given: data.lexicon, sources, sightings, plan };
  const lexicon = growLexicon(task, growth);
  const propositions = train.flatMap(goldPropositions);
  const settings = growSettings(entry.settings, data, propositions, plan, lexicon ?? task.lexicon);
  const tensors = { ...start.tensors, ...(lexicon && lexiconTensors(lexicon)) };
  const listed = start.with({ entry: { ...entry, settings }, tensors });

  const adopted = start.experts.length > 0 ? adoptions(task, listed.task, growth) : [];
  const experts = start.experts.map((expert) =>
    adopted.length > 0
      ? { ...expert, tensors: adoptRoles(expert.tensors, expert.entry.options.potential, adopted) }
      : expert,
  );
  const network = unnestTensors('network', tensors);
  const grown = listed.with({ experts });
  return {
    grown: network ? grown.withPart('network', growNetwork(network, listed.task, growth)) : grown,
    plan,
  };
}
