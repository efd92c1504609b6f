import type { TaskModel } from '@semrole/pipeline';
import { productOf } from '@semrole/pipeline/internal';
import { bestBy } from '../collections.js';
import { problemsWithGold, type AnalysedSentence } from './sentences.js';

/**
 * Gives each argument that is marked on its head word the likeliest span with that head. A task of
 * spans then learns from it, and is far better at heads than one that is made to forget its spans.
 */
export function widenToSpans(
  sentences: readonly AnalysedSentence[],
  task: TaskModel,
): AnalysedSentence[] {
  const product = productOf(task.potentials);
  return sentences.map((sentence) => ({
    ...sentence,
    gold: problemsWithGold(sentence, task).map((problem, at) => {
      const { spans, heads, roles } = problem;
      const scores = product(problem);
      const oddsOf = (span: number): number => {
        const row = scores.subarray(span * roles.length, (span + 1) * roles.length);
        return Math.max(...row.subarray(1)) - row[0];
      };
      return sentence.gold[at].map((argument) => {
        const headed = [...spans.keys()].filter((span) => heads[span] === argument.span[0]);
        return headed.length > 0 ? { ...argument, span: spans[bestBy(headed, oddsOf)] } : argument;
      });
    }),
  }));
}
