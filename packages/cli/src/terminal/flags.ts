import { SemroleError } from '@semrole/core';

/** Libraries name their own options in backticks. These are the command's words for them. */
const FLAGS: [library: string, command: string][] = [
  ['with trees in `predict`', 'with --predict trees'],
  ['`predictTrees`', '--predict trees'],
  ['as `source`', 'with --source'],
  ['in `coreRoles`', 'with --core-roles'],
  ['as `lexicon`', 'with --lexicon'],
  ['as `words`, or give their `trees`', 'with --words, or with their trees with --trees'],
  ['`keepColumns`', '--keep-columns'],
  ['`trees`', 'trees with --trees'],
  ['`parser`', 'parser with --syntax'],
  ['the `format`', 'the format with --from'],
  ['`maxTokens`', '--max-tokens'],
  ['`textColumn`', '--text-column'],
  ['`taskName`', '--task-name'],
  ...['encoding', 'force', 'init', 'rate', 'resume', 'scheme', 'to'].map(
    (name): [string, string] => [`\`${name}\``, `--${name}`],
  ),
];

/** The same error, with a remedy that can be typed. */
export function withFlags({ code, problem, remedy, location }: SemroleError): SemroleError {
  const typed = FLAGS.reduce((text, [library, command]) => text.replace(library, command), remedy);
  return new SemroleError(code, problem, typed, location);
}
