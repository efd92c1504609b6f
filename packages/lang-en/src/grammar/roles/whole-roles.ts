import { extended, type Argument, type Proposition } from '@semrole/core';
import type { Labelled } from '../clauses.js';
import { carryingVerbOf, withCarriedRoles } from '../rows.js';
import { wordAt, type Words } from '../words.js';
import { withController } from './control.js';
import { withGapsFilled } from './gapping.js';
import { withAntecedents } from './relatives.js';
import { withSharedTime } from './shared-time.js';

/** A stop that the sentence goes on after belongs to the word before it: "of Salem, Ore., won". */
function withItsStop(words: Words, argument: Argument): Argument {
  const [start, end] = argument.span;
  if (wordAt(words, end) !== '.') return argument;
  const [last, stop, next] = [end - 1, end, end + 1].map((index) => words.tokens.at(index));
  const isAbbreviation =
    stop?.start === last?.end &&
    /^[A-Z]/.test(last?.text ?? '') &&
    /^[,;a-z]/.test(next?.text ?? '');
  return isAbbreviation ? { ...argument, span: [start, end + 1] } : argument;
}

/** A proposition with roles that can be read alone. A verb that is left out gives one more. */
export function withWholeRoles(sentence: Labelled, labelled: Proposition): Proposition[] {
  const verb = carryingVerbOf(sentence, labelled);
  const merged = verb ? withCarriedRoles(labelled, verb) : labelled;
  const whole = withSharedTime(
    sentence,
    withController(sentence, withAntecedents(sentence, merged)),
  );
  const roles = (whole.arguments ?? []).map((role) => withItsStop(sentence, role));
  return withGapsFilled(sentence, extended(whole, { arguments: roles }));
}
