import { existsSync } from 'node:fs';
import type {
  CandidateSource,
  Potential,
  PredicateSite,
  Proposition,
  RecordInput,
  Sentence,
  SpanProblem,
} from '@semrole/core';
import { Labeller, lexiconTensors, Model } from '@semrole/pipeline';
import { trainModel } from '@semrole/training/node';
import { SCHEMES } from './plan.js';
import { runNetwork } from './pytorch.js';
import { networkEntry } from './student.js';
import { readJsonLines, type Work } from './work.js';

/** For a span and role that the teacher does not list. */
const UNLISTED_ODDS = -8;

type Odds = [start: number, end: number, role: string, odds: number];

function oddsOf({ sentence, scheme, predicate }: PredicateSite): Odds[] {
  const own = sentence.propositions?.find(
    (each) => each.scheme === scheme && each.predicate.token === predicate.token,
  );
  return (own as Proposition & { odds: Odds[] }).odds;
}

/** The teacher's opinion, which `networks/labelling.py` has written into each proposition. */
const TEACHER: CandidateSource & Potential<SpanProblem> = {
  propose: (site) => oddsOf(site).map(([start, end]) => ({ span: [start, end], rule: 'teacher' })),
  score({ site, candidates, roles }) {
    const scores = new Float32Array(candidates.length * roles.length).map((_, at) =>
      at % roles.length === 0 ? 0 : UNLISTED_ODDS,
    );
    for (const [start, end, role, odds] of oddsOf(site)) {
      const row = candidates.findIndex(({ span }) => span[0] === start && span[1] === end);
      if (row >= 0 && roles.includes(role)) scores[row * roles.length + roles.indexOf(role)] = odds;
    }
    return scores;
  },
};

/** PropBank's roles come from the teacher and a paper expert on its trees; FrameNet's from it alone. */
async function productLabeller(work: Work): Promise<Labeller> {
  const { propbank, framenet } = work.corpora;
  // The teacher gives no lemmas, so the expert learns without them.
  const train = propbank.train.map((sentence) => ({
    ...sentence,
    tokens: sentence.tokens.map((token) => ({ ...token, lemma: undefined })),
  }));
  const expert = await work.model('teacher-expert', work.plan.experts.propbank, (checkpoints) =>
    trainModel(
      { train, lexicon: propbank.lexicon },
      { ...work.plan.experts.propbank, ...work.words, checkpoints, resume: true },
    ),
  );
  const parts = expert.parts();
  const roles = new Set(
    framenet.lexicon.frames.flatMap((frame) => frame.roles.map(({ name }) => name)),
  );
  const entry = networkEntry('framenet', framenet, expert.tasks[0].settings.relations, [...roles]);
  const tasks = [...parts.tasks, { entry, tensors: lexiconTensors(framenet.lexicon) }];
  return new Labeller(Model.fromParts({ ...parts, tasks }), {
    candidateSources: [TEACHER],
    potentials: [{ potential: TEACHER }],
  });
}

/** Trains a teacher on the gold corpora. The result labels any of these files of sentences. */
export async function teacherLabels(
  work: Work,
  shards: readonly string[],
): Promise<(shard: string) => Sentence[]> {
  const oddsIn = (shard: string): string => shard.replace(/jsonl$/, 'odds');
  const waiting = shards.filter((shard) => !existsSync(oddsIn(shard)));
  if (waiting.length > 0) await runNetwork(work, 'teacher', waiting);
  const labeller = await productLabeller(work);
  const label = (record: RecordInput & { propositions: Proposition[] }): Sentence => {
    // Each scheme is given its own list, so that an empty one is not taken for unknown.
    const labelled = SCHEMES.map((scheme) =>
      labeller.labelRecord(
        { ...record, propositions: record.propositions.filter((each) => each.scheme === scheme) },
        { scheme },
      ),
    );
    return { ...labelled[0], propositions: labelled.flatMap((each) => each.propositions ?? []) };
  };
  return (shard) => Array.from(readJsonLines<Parameters<typeof label>[0]>(oddsIn(shard)), label);
}
