import { SemroleError } from '@semrole/core';

/** Libraries name their own options in backticks. These are the command's words for them. */
const FLAGS: [library: string, command: string][] = [
  ['with trees in `predict`', 'with --predict trees'],
  ['`predictTrees`', '--predict trees'],
  ['as `source`', 'with --source'],
  ['in `coreRoles`', 'with --core-roles'],
  ['as `lexicon`', 'with --lexicon'],
  ['as `words`, or give their `trees`', 'with --words, or with their trees with --trees'],

  ['`trees`', 'trees with --trees'],
  ['`parser`', 'parser with --syntax'],
  ['the `format`', 'the format with --from'],
];

/** Options that are flags of the same name: `maxTokens` is `--max-tokens`. */
const SAME_NAMES =
  /`(dateColumn|device|encoding|engine|force|init|keepColumns|maxTokens|rate|resume|scheme|task|taskName|textColumn|to)`/g;

/** The same error, with a remedy that can be typed. */
export function withFlags({ code, problem, remedy, location }: SemroleError): SemroleError {
  const typed = FLAGS.reduce((text, [library, command]) => text.replace(library, command), remedy);
  const flagged = typed.replace(
    SAME_NAMES,
    (_, name: string) => `--${name.replace(/[A-Z]/g, '-$&').toLowerCase()}`,
  );
  return new SemroleError(code, problem, flagged, location);
}
