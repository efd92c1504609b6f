import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import {
  Random,
  type CandidateSource,
  type Potential,
  type PredicateSite,
  type Proposition,
  type RecordInput,
  type Sentence,
  type SpanProblem,
} from '@semrole/core';
import { english } from '@semrole/lang-en';
import { Labeller, lexiconTensors, Model } from '@semrole/pipeline';
import { trainModel } from '@semrole/training/node';
import { SCHEMES } from './plan.js';
import { runNetwork } from './pytorch.js';
import { networkEntry } from './student.js';
import { jsonLines, writeWhole, type Work } from './work.js';

const [SHORTEST, LONGEST] = [3, 60];
/** Each file of so many sentences is labelled whole, so a kill loses little. */
const SHARD_SENTENCES = 10_000;
/** For a span and role that the teacher does not list. */
const UNLISTED_ODDS = -8;

type Odds = [start: number, end: number, role: string, odds: number];

/** Tokenised sentences in random order. Each file gives words by the square root of its size. */
function sampleText(folder: string, words: number): string[][] {
  const names = readdirSync(folder)
    .filter((name) => name.endsWith('.gz'))
    .sort();
  const texts = names.map((name) => gunzipSync(readFileSync(join(folder, name))).toString());
  const total = texts.reduce((sum, text) => sum + Math.sqrt(text.length), 0);
  const sentences: string[][] = [];
  for (const text of texts) {
    let budget = (words * Math.sqrt(text.length)) / total;
    for (const line of text.split('\n')) {
      for (const { start, end } of budget > 0 ? english.splitSentences(line) : []) {
        const tokens = english.tokenise(line.slice(start, end));
        if (tokens.length < SHORTEST || tokens.length > LONGEST) continue;
        sentences.push(tokens.map((token) => token.text));
        budget -= tokens.length;
      }
    }
  }
  return new Random(1).shuffle(sentences);
}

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

/** A line of model-labelled text, as `networks/examples.py` reads it. */
function compact({ tokens }: Sentence, propositions: readonly Proposition[]): unknown {
  const ofScheme = (scheme: string): unknown[] =>
    propositions
      .filter((each) => each.scheme === scheme)
      .map(({ predicate, frame, arguments: found = [] }) => [
        predicate.token,
        frame,
        found.map(({ span, role }) => [...span, role]),
      ]);
  return {
    words: tokens.map(({ text }) => text),
    upos: tokens.map(({ upos }) => upos),
    xpos: tokens.map(({ xpos }) => xpos),
    head: tokens.map(({ head }) => (head ?? -1) + 1),
    deprel: tokens.map(({ deprel }) => deprel),
    props: Object.fromEntries(SCHEMES.map((scheme) => [scheme, ofScheme(scheme)])),
  };
}

/** Trains the teacher on the gold corpora, and has it label the text for the students. */
export async function labelText(work: Work): Promise<void> {
  const result = work.path('model-labelled.jsonl');
  if (existsSync(result)) return;
  const sentences = sampleText(work.plan.sources.text, work.plan.teacherWords);
  const shards = Array.from({ length: Math.ceil(sentences.length / SHARD_SENTENCES) }, (_, at) => {
    const stem = work.path('teacher', `text-${at}`);
    writeWhole(
      `${stem}.jsonl`,
      jsonLines(sentences.slice(at * SHARD_SENTENCES, (at + 1) * SHARD_SENTENCES)),
    );
    return stem;
  });
  const waiting = shards.filter((stem) => !existsSync(`${stem}.odds`));
  if (waiting.length > 0)
    await runNetwork(
      work,
      'teacher',
      waiting.map((stem) => `${stem}.jsonl`),
    );
  const labeller = await productLabeller(work);
  const label = (record: RecordInput & { propositions: Proposition[] }): unknown => {
    // Each scheme is given its own list, so that an empty one is not taken for unknown.
    const labelled = SCHEMES.map((scheme) =>
      labeller.labelRecord(
        { ...record, propositions: record.propositions.filter((each) => each.scheme === scheme) },
        { scheme },
      ),
    );
    return compact(
      labelled[0],
      labelled.flatMap(({ propositions = [] }) => propositions),
    );
  };
  const labelled = shards.map((stem) =>
    jsonLines(
      readFileSync(`${stem}.odds`, 'utf8')
        .trimEnd()
        .split('\n')
        .map((line) => label(JSON.parse(line))),
    ),
  );
  writeWhole(result, labelled.join(''));
}
