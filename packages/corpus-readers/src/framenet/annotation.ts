import {
  parseRecord,
  SemroleError,
  type Argument,
  type Proposition,
  type SentenceRecord,
  type Span,
  type Token,
} from '@semrole/core';
import { defined, splitOnSpaces, type CorpusPredicate } from '../fields.js';

/** A labelled range of characters. `end` is exclusive here, and inclusive in the XML. */
export interface Label {
  name: string;
  start: number;
  end: number;
  line: number;
}

export interface AnnotationSet {
  frame?: string;
  unit?: string;
  hasRoles: boolean;
  targets: Label[];
  roles: Label[];
  line: number;
}

export interface AnnotatedSentence {
  id?: string;
  document?: string;
  text: string;
  sets: AnnotationSet[];
  /** Whether it is from a lexical unit's file, as only releases have them. */
  isExemplar: boolean;
  line: number;
}

type ReportDefect = (kind: string, line: number) => void;

function byStart(one: Label, other: Label): number {
  return one.start - other.start;
}

function liesIn(text: string, { start, end }: Label): boolean {
  const areWhole = Number.isInteger(start) && Number.isInteger(end);
  return areWhole && start >= 0 && start < end && end <= text.length;
}

function badOffsets({ start, end, line }: Label, text: string): SemroleError {
  return new SemroleError(
    'BAD_SPAN',
    `the label runs from ${start} to ${end - 1}, in a text of ${text.length} characters`,
    'give the positions of its first and last character, counted from 0',
    { line },
  );
}

/** The tokens that a label touches, if any. */
function snap(label: Label, tokens: readonly Token[], report: ReportDefect): Span | undefined {
  const first = tokens.findIndex(({ end }) => end > label.start);
  const last = tokens.findLastIndex(({ start }) => start < label.end);
  if (first < 0 || last < first) {
    report('label that covers no word, skipped', label.line);
    return undefined;
  }
  if (tokens[first].start < label.start || tokens[last].end > label.end) {
    report('offset inside a token, snapped', label.line);
  }
  return [first, last + 1];
}

/** The target's pieces. Each of its words may have a label, so neighbours are joined. */
function targetSpans(set: AnnotationSet, tokens: readonly Token[], report: ReportDefect): Span[] {
  const spans: [number, number][] = [];
  for (const label of set.targets.toSorted(byStart)) {
    const span = snap(label, tokens, report);
    if (!span) continue;
    const previous = spans.at(-1);
    if (previous && previous[1] >= span[0]) previous[1] = Math.max(previous[1], span[1]);
    else spans.push([...span]);
  }
  return spans;
}

function readRoles(set: AnnotationSet, tokens: readonly Token[], report: ReportDefect): Argument[] {
  const seen = new Set<string>();
  return set.roles.toSorted(byStart).flatMap((label) => {
    const span = snap(label, tokens, report);
    if (!span) return [];
    const role = seen.has(label.name) ? `C-${label.name}` : label.name;
    seen.add(label.name);
    return [{ role, span }];
  });
}

export function toRecord(sentence: AnnotatedSentence, report: ReportDefect): SentenceRecord {
  const { id, document, text, sets, isExemplar } = sentence;
  const tokens = splitOnSpaces(text);
  const byTarget = new Map<string, Proposition>();
  for (const set of sets) {
    const stray = [...set.targets, ...set.roles].find((label) => !liesIn(text, label));
    if (stray) {
      if (!isExemplar) throw badOffsets(stray, text);
      report('annotation with a label past its text, skipped', stray.line);
      continue;
    }
    const spans = targetSpans(set, tokens, report);
    // A set with neither frame nor target holds the sentence's tags.
    if (spans.length === 0) {
      if (set.frame !== undefined) report('annotation without a target, skipped', set.line);
      continue;
    }
    // The official scorer keeps the last frame of a target.
    if (byTarget.has(spans.join())) report('earlier frame on the same target, skipped', set.line);
    const predicate: CorpusPredicate = defined({ token: spans[0][0], spans, unit: set.unit });
    const roles = set.hasRoles ? readRoles(set, tokens, report) : undefined;
    byTarget.set(
      spans.join(),
      defined({ scheme: 'framenet', frame: set.frame, predicate, arguments: roles }),
    );
  }
  const propositions = byTarget.size > 0 ? [...byTarget.values()] : undefined;
  const partial = isExemplar || undefined;
  return parseRecord(defined({ id, text, document, partial, tokens, propositions }));
}
