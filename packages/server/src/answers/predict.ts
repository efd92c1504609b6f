import { SemroleError, type LocatedRecord, type SourceLocation } from '@semrole/core';
import { toAllenNlp } from '@semrole/corpus-readers/writers';
import type { Batches } from '@semrole/io';
import { jsonAnswer, type Answer, type Question } from '../answer.js';
import { parseBody } from './body.js';
import { arrayAnswer, gather } from './label.js';

type Label = (records: LocatedRecord[]) => Batches;

const REMEDY =
  'send {"sentence": "Bees swarm."} to /predict, or an array of those to /predict_batch';

/** AllenNLP's server read no query, so its clients may send any. Only a task's name is taken. */
export function predictQuery(parameters: URLSearchParams): URLSearchParams {
  const tasks = parameters.getAll('task-name').map((name) => ['task-name', name]);
  return new URLSearchParams([['to', 'allennlp'], ...tasks]);
}

function sentenceOf(item: unknown, location: SourceLocation): LocatedRecord {
  const { sentence } = (item ?? {}) as { sentence?: unknown };
  if (typeof sentence === 'string') return { record: { text: sentence }, location };
  throw new SemroleError('BAD_RECORD', 'there is no "sentence" that is a string', REMEDY, location);
}

/** The routes of AllenNLP's server. As there, each `sentence` is one sentence, and is never split. */
export async function answerPredict({ route, bytes }: Question, label: Label): Promise<Answer> {
  const value = parseBody(bytes, REMEDY);
  if (route === 'predict') {
    const [{ record, failure }] = await gather(label([sentenceOf(value, {})]));
    return jsonAnswer(failure ? 422 : 200, toAllenNlp(record));
  }
  if (!Array.isArray(value)) throw new SemroleError('BAD_RECORD', 'the body is no array', REMEDY);
  const sentences = value.map((item, index) => sentenceOf(item, { line: index + 1 }));
  return arrayAnswer(label(sentences), ({ record }) => JSON.stringify(toAllenNlp(record)));
}
