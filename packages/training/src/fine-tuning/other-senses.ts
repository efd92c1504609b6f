import type { TaskModel } from '@semrole/pipeline';
import type { RolePlan } from './role-plan.js';
import type { AnalysedSentence } from './sentences.js';

/** For each sense of a marked word that the data never shows, one that the start chose for it. */
function unseenSenses(train: readonly AnalysedSentence[], start: TaskModel): Map<string, string> {
  const seen = new Set(train.flatMap(({ propositions }) => propositions.map(({ frame }) => frame)));
  const unseen = train.flatMap(({ sentence, propositions, gold }) =>
    propositions.flatMap(({ predicate: { token }, frame }, at) => {
      const marked = sentence.propositions?.find(({ predicate }) => predicate.token === token);
      if (marked?.frame !== undefined || gold[at].length === 0) return [];
      const senses = start.lexicon?.framesOf(sentence.tokens[token].lemma ?? '') ?? [];
      return senses.filter(({ name }) => !seen.has(name)).map(({ name }) => [name, frame] as const);
    }),
  );
  return new Map(unseen);
}

/** Who marks a word and names no sense means the word, so its new roles reach all its senses. */
export function withOtherSenses(
  plan: RolePlan,
  train: readonly AnalysedSentence[],
  start: TaskModel,
): RolePlan {
  // FrameNet's roles are bound to their frames.
  if (start.scheme === 'framenet') return plan;
  const unseen = [...unseenSenses(train, start)];
  const withOthers = (frame: string): string[] => [
    frame,
    ...unseen.filter(([, chosen]) => chosen === frame).map(([other]) => other),
  ];
  return {
    ...plan,
    added: plan.added.map((role) => ({ ...role, frames: role.frames.flatMap(withOthers) })),
    frameBiases: plan.frameBiases.flatMap((each) =>
      withOthers(each.frame).map((frame) => ({ ...each, frame })),
    ),
  };
}
