import { counted, facts, grouped, placeOf, sections, table } from '@semrole/render/terminal';
import type { CorpusInspection } from '../inspection/inspect-corpus.js';

/** FrameNet has hundreds of roles, most of them rare. */
const LISTED_ROLES = 50;

function roleTable({ roles }: CorpusInspection): string {
  const rows = roles.slice(0, LISTED_ROLES).map(({ role, count }) => [role, count]);
  const unlisted = roles.length - rows.length;
  const rest = unlisted > 0 ? `and ${counted(unlisted, 'rarer role')}, which --json lists\n` : '';
  return table([['Role', 'Arguments'], ...rows]) + rest;
}

function candidateReport({ candidates }: CorpusInspection): string {
  if (!candidates) return 'Candidates were not measured, as there are no trees.\n';
  const { convention, recall, perPredicate, misses } = candidates;
  const rows = misses.map(({ role, path, count }) => [role, path, count]);
  return sections(
    facts({
      'Tree convention': convention,
      'Candidate recall': recall.toFixed(2),
      'Candidates a predicate': perPredicate.toFixed(1),
    }),
    rows.length > 0 && table([['Missed role', 'Path from the predicate', 'Arguments'], ...rows]),
  );
}

function violationTable({ violations }: CorpusInspection): string {
  if (violations.length === 0) return 'No proposition breaks a constraint.\n';
  const rows = violations.map(({ kind, count, first }) => [kind, count, placeOf(first)]);
  return table([['Violation', 'Propositions', 'First at'], ...rows]);
}

export function corpusReport(format: string | undefined, inspection: CorpusInspection): string {
  const { task, sentences, tokens, trees, longest, overLong, predicates, frames } = inspection;
  const counts = facts({
    Format: format,
    Task: predicates > 0 ? task : undefined,
    Sentences: grouped(sentences),
    'With a tree': grouped(trees),
    Tokens: grouped(tokens),
    'Longest sentence': counted(longest, 'token'),
    'Too long to use': overLong > 0 ? grouped(overLong) : undefined,
    Predicates: grouped(predicates),
    Frames: grouped(frames),
    Arguments: grouped(inspection.arguments),
  });
  if (inspection.arguments === 0) return counts;
  const details = [roleTable, candidateReport, violationTable].map((part) => part(inspection));
  return sections(counts, ...details);
}
