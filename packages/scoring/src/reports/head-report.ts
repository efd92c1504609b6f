import { percent, type Measure } from '../measure.js';
import type { DependencyScore, HeadScore } from '../scores.js';
import { joinLines, twoPlaces } from './layout.js';

function line(name: string, value: string): string {
  return `  ${`${name}:`.padEnd(28)}${value}`;
}

/** A rate with its working: `(1979 + 1060) / (2430 + 1152) * 100 = 84.84 %`. */
function fraction(parts: readonly number[], wholes: readonly number[]): string {
  const show = (terms: readonly number[]): string =>
    terms.length === 1 ? String(terms[0]) : `(${terms.join(' + ')})`;
  const sum = (terms: readonly number[]): number => terms.reduce((total, term) => total + term);
  return `${show(parts)} / ${show(wholes)} * 100 = ${twoPlaces(percent(sum(parts), sum(wholes)))} %`;
}

function rateOf(parts: readonly Measure[], errors: 'excess' | 'missed'): string {
  return fraction(
    parts.map(({ correct }) => correct),
    parts.map((part) => part.correct + part[errors]),
  );
}

function pooledLines(name: string, parts: readonly Measure[], { f1 }: Measure): string[] {
  return [
    line(`${name} precision`, rateOf(parts, 'excess')),
    line(`${name} recall`, rateOf(parts, 'missed')),
    line(`${name} F1`, `${twoPlaces(f1)} `),
  ];
}

/** The summary of `eval09.pl -q`, with its spelling and its trailing spaces. */
export function formatHeadReport(score: HeadScore): string {
  const { labelled, unlabelled, propositions, exactSentences, sentences } = score;
  const both = (lines: (name: string, half: DependencyScore) => string[]): string[] => [
    ...lines('Labeled', labelled),
    ...lines('Unlabeled', unlabelled),
  ];
  return joinLines([
    '  SYNTACTIC SCORES:',
    line('Labeled   attachment score', rateOf([labelled.syntax], 'missed')),
    line('Unlabeled attachment score', rateOf([unlabelled.syntax], 'missed')),
    line('Label accuracy score', rateOf([score.relations], 'missed')),
    line('Exact syntactic match', fraction([exactSentences.syntax], [sentences])),
    '',
    '  SEMANTIC SCORES: ',
    ...both((name, half) => pooledLines(name, [half.arguments, half.predicates], half.semantics)),
    ...pooledLines('Proposition', [propositions], propositions),
    line('Exact semantic match', fraction([exactSentences.semantics], [sentences])),
    '',
    '  OVERALL MACRO SCORES (Wsem = 0.50):',
    ...both((name, { macro }) => [
      line(`${name} macro precision`, `${twoPlaces(macro.precision)} %`),
      line(`${name} macro recall`, `${twoPlaces(macro.recall)} %`),
      line(`${name} macro F1`, `${twoPlaces(macro.f1)} %`),
    ]),
    line('Exact overall match', fraction([exactSentences.overall], [sentences])),
    '',
    '  OVERALL MICRO SCORES:',
    ...both((name, half) =>
      pooledLines(`${name} micro`, [half.syntax, half.arguments, half.predicates], half.micro),
    ),
  ]);
}

/** The arguments alone, as a further section in the layout of `eval09.pl`, which lacks it. */
export function formatWithoutSenses({ labelled, unlabelled }: HeadScore): string {
  return joinLines([
    '  SEMANTIC SCORES WITHOUT SENSES:',
    ...pooledLines('Labeled', [labelled.arguments], labelled.arguments),
    ...pooledLines('Unlabeled', [unlabelled.arguments], unlabelled.arguments),
  ]);
}
