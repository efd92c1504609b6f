import {
  SemroleError,
  type Argument,
  type Predicate,
  type Proposition,
  type Scheme,
  type Span,
  type Token,
} from '@semrole/core';
import {
  frameElements,
  headArguments,
  inOrder,
  joinArguments,
  type ScoredArgument,
} from './arguments.js';

export const METRICS = ['conll2005', 'conll2009', 'framenet', 'end-to-end'] as const;

export type Metric = (typeof METRICS)[number];

/** How a metric pairs propositions and counts their arguments. */
export interface MetricRules {
  scheme: Scheme;
  /** Whether the system's tokens may differ from gold's. */
  mayRetokenise: boolean;
  /** Whether a proposition that gold lacks counts against the system. */
  chargesSpurious: boolean;
  /** The words by which propositions are paired. */
  target(predicate: Predicate): Span[];
  /** Whether gold says enough of a proposition to score it. */
  isAnnotated(gold: Proposition): boolean;
  arguments(pieces: readonly Argument[], tokens: readonly Token[]): ScoredArgument[];
}

const END_TO_END: MetricRules = {
  scheme: 'propbank',
  mayRetokenise: true,
  chargesSpurious: true,
  target: ({ token }) => [[token, token + 1]],
  isAnnotated: (gold) => gold.arguments !== undefined,
  arguments: joinArguments,
};

const RULES: Record<Metric, MetricRules> = {
  'end-to-end': END_TO_END,
  conll2005: { ...END_TO_END, mayRetokenise: false, chargesSpurious: false },
  conll2009: { ...END_TO_END, mayRetokenise: false, arguments: headArguments },
  framenet: {
    scheme: 'framenet',
    mayRetokenise: true,
    chargesSpurious: true,
    target: ({ spans }) => inOrder(spans),
    isAnnotated: (gold) => gold.frame !== undefined,
    arguments: frameElements,
  },
};

export function rulesOf(metric: Metric): MetricRules {
  if (METRICS.includes(metric)) return RULES[metric];
  throw new SemroleError(
    'BAD_OPTION',
    `the metric ${JSON.stringify(metric)} is unknown`,
    `use one of ${METRICS.join(', ')}`,
  );
}

/** The rules that pair a scheme's predicates when a system finds them for itself. */
export function rulesOfScheme(scheme: Scheme): MetricRules {
  return RULES[scheme === 'framenet' ? 'framenet' : 'end-to-end'];
}
