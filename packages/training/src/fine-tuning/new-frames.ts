import { FrameLexicon, type Frame, type FrameRole } from '@semrole/core';
import type { TaskModel } from '@semrole/pipeline';
import { bestBy, groupBy } from '../collections.js';
import type { Sighting } from './likeness.js';
import type { RolePlan } from './role-plan.js';
import type { AnalysedSentence } from './sentences.js';

/**
 * For each FrameNet frame that the start lacks, the one that it most often chooses instead. PropBank
 * needs none, since a roleset that it lacks takes every role.
 */
export function frameSources(
  sentences: readonly AnalysedSentence[],
  start: TaskModel,
): Map<string, string> {
  if (start.scheme !== 'framenet') return new Map();
  const chosen = sentences.flatMap(({ sentence, analysis, propositions }) =>
    propositions
      .filter(({ frame }) => !start.lexicon?.frame(frame))
      .map(({ frame, predicate }) => ({
        frame,
        source: start.identifier.identify(sentence, predicate, analysis?.states).frame,
      })),
  );
  return new Map(
    [...groupBy(chosen, ({ frame }) => frame)].map(([frame, all]) => [
      frame,
      bestBy([...groupBy(all, ({ source }) => source)], ([, times]) => times.length)[0],
    ]),
  );
}

export interface LexiconGrowth {
  /** The user's own frames, which replace those of the same name. */
  given?: FrameLexicon;
  sources: ReadonlyMap<string, string>;
  sightings: readonly Sighting[];
  plan: RolePlan;
}

/** A new role is listed as its source is, so that it is core where that was. */
function listedAs(name: string, source: string | undefined, frame?: Frame): FrameRole[] {
  return (frame?.roles ?? []).flatMap((role) => (role.name === source ? [{ ...role, name }] : []));
}

/** The start's lexicon with the new frames and roles; undefined if it stays as it is. */
export function growLexicon(
  start: TaskModel,
  { given, sources, sightings, plan }: LexiconGrowth,
): FrameLexicon | undefined {
  const heirs = plan.added.filter(({ isHeir }) => isHeir);
  if (!given && sources.size === 0 && (heirs.length === 0 || !start.lexicon)) return undefined;
  const frames = new Map<string, Frame>();
  for (const frame of [start.lexicon, given].flatMap((lexicon) => lexicon?.frames ?? [])) {
    const inherited = heirs.flatMap(({ name, source }) => listedAs(name, source, frame));
    frames.set(frame.name, { ...frame, roles: [...frame.roles, ...inherited] });
  }
  const byFrame = groupBy(sightings, ({ frame }) => frame);
  for (const [name, sourceName] of sources) {
    if (frames.has(name)) continue;
    const roles = [...new Set(byFrame.get(name)?.map(({ role }) => role))].map((role) => {
      const source = plan.added.find((each) => each.name === role)?.source ?? role;
      return listedAs(role, source, frames.get(sourceName)).at(0) ?? { name: role, core: false };
    });
    frames.set(name, { name, roles, units: [] });
  }
  return new FrameLexicon(start.scheme, [...frames.values()]);
}
