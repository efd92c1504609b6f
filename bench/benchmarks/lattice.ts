import { ok } from 'node:assert';
import { Lattice, type Assignment, type LatticeProblem } from '@semrole/constraint-dp';
import type { Sentence } from '@semrole/core';
import { loadEnglish } from '@semrole/model-en';
import {
  discardLayers,
  encode,
  findPredicates,
  identifyFrames,
  parse,
  propose,
  score,
} from '@semrole/pipeline';
import {
  loadHighs,
  solveWithHighs,
  toLinearProgram,
} from '../../packages/constraint-dp/test/support/ilp.js';
import { decodingScores } from '../../packages/pipeline/src/task/decoder.js';
import type { Benchmark } from '../support/benchmark.js';
import { evenSample, loadEwt } from '../support/ewt.js';
import { interleave, secondsOf } from '../support/measure.js';
import { counted, printFigure, printNote, printRatio } from '../support/report.js';

const SENTENCES = 200;
/** One pass of the lattice is too short to time. */
const LATTICE_PASSES = 20;

/** What the bundled model hands the lattice at gold predicates, over trees of its own. */
async function realProblems(gold: readonly Sentence[]): Promise<LatticeProblem[]> {
  const { model } = await loadEnglish();
  const [task] = model.tasks;
  const bare = gold.map((sentence) => discardLayers(sentence, ['trees']) as Sentence);
  const parsed = parse(encode(bare, model.encoder), model.syntax);
  const framed = identifyFrames(findPredicates(parsed, task), task);
  return score(propose(framed, task), task.potentials)
    .flatMap(({ problems, scores }) =>
      problems.map((problem, index) => ({
        spans: problem.spans,
        roleCount: problem.roles.length,
        constraints: problem.frame.constraints,
        scores: decodingScores(problem, scores[index], task.decoding),
      })),
    )
    .filter(({ spans }) => spans.length > 0);
}

export const lattice: Benchmark = {
  name: 'lattice',
  title: 'decoding with the lattice, against HiGHS',
  repeats: 5,
  async run({ scaled, repeats }) {
    const problems = await realProblems(evenSample(await loadEwt('dev'), scaled(SENTENCES)));
    const highs = await loadHighs();
    const programs = problems.map(toLinearProgram);
    const byLattice = (): Assignment[] => problems.map((problem) => new Lattice(problem).best());
    const byHighs = (): Assignment[] =>
      problems.map((problem, index) => solveWithHighs(highs, problem, programs[index]));

    const optima = byHighs();
    byLattice().forEach((best, index) => {
      ok(
        Math.abs(best.score - optima[index].score) < 1e-4,
        `the scores of problem ${index} differ`,
      );
    });
    printNote(
      `${counted(problems.length)} predicates of EWT dev, each with the same best score from both`,
    );

    const microseconds = (solve: () => unknown, passes: number) => (): number =>
      (1e6 * secondsOf(() => Array.from({ length: passes }, solve))) / (passes * problems.length);
    microseconds(byLattice, LATTICE_PASSES)();
    const [ours, theirs] = await interleave(
      [microseconds(byLattice, LATTICE_PASSES), microseconds(byHighs, 1)],
      repeats,
    );
    printFigure('the lattice, built and searched', ours, 'µs');
    printFigure('HiGHS in WebAssembly, given the program', theirs, 'µs');
    printRatio('speed against HiGHS', theirs, ours);
  },
};
