// The library's remedies name its options. These are the ones that a visitor to the page has.
import type { Sentence, SemroleError } from '@semrole/core';
import type { ModelChoice, Source } from './messages.js';

function partsOf(error: unknown): Pick<SemroleError, 'problem'> & Partial<SemroleError> {
  const coded = error as SemroleError;
  return coded.problem ? coded : { problem: String(error) };
}

export function modelAdvice(error: unknown, choice: ModelChoice): string {
  const { code, problem } = partsOf(error);
  if (code === 'DOWNLOAD_FAILED') {
    const needed =
      typeof choice === 'string' ? 'The model' : `The parser that ${choice.name} needs`;
    return `${needed} was not downloaded: ${problem}. Check your connection.`;
  }
  if (typeof choice === 'string') return `The model arrived damaged: ${problem}.`;
  const remedy =
    code === 'MODEL_VERSION'
      ? 'Use it with the version of semrole that made it.'
      : 'Choose a model file that semrole train made.';
  return `${choice.name} cannot be used as a model: ${problem}. ${remedy}`;
}

export function labellingAdvice(error: unknown, { file = 'The text' }: Source): string {
  const { code, problem, remedy, location } = partsOf(error);
  if (remedy?.includes('`textColumn`'))
    return `Type the name of the column with the text: ${problem}.`;
  const place = location?.line ? ` (line ${location.line})` : '';
  const advice = remedy?.includes('`encoding`')
    ? ' Save it as UTF-8, or paste its text.'
    : code === 'LIMIT_EXCEEDED'
      ? ' Label it with the semrole command.'
      : '';
  return `${file} was not labelled: ${problem}${place}.${advice}`;
}

/** The sentence as it is shown. What is copied or downloaded keeps the library's words. */
export function withAdvice(sentence: Sentence): Sentence {
  const { error } = sentence;
  if (!error?.message) return sentence;
  const [problem] = error.message.split('; ');
  // A remedy that names no option is one that a visitor can follow too.
  if (!error.message.includes('`')) return sentence;
  const remedy = error.code === 'LIMIT_EXCEEDED' ? '; break it into shorter sentences' : '';
  return { ...sentence, error: { ...error, message: problem + remedy } };
}
