import { spansOverlap, spanText, type Argument, type Span } from '@semrole/core';
import { piecesText } from '../../labels.js';
import { markup, type Markup } from '../markup.js';
import { sideOf, type ErrorCase, type RoleError } from './case.js';

/** An error with its place in the text, by which the two sides compare whatever their tokens. */
interface PlacedError extends RoleError {
  text: string;
  characters: Span[];
  /** Each of the proposition's arguments that it is made of, with its role and characters. */
  pieceKeys: Map<Argument, string>;
}

/** What a reader sees as one mistake. A scorer counts a wrong role or extent as two errors. */
export type Mistake = [PlacedError] | [missed: PlacedError, excess: PlacedError];

function place(errorCase: ErrorCase, error: RoleError): PlacedError {
  const { sentence, proposition } = sideOf(errorCase, error.kind);
  const { spans = [error.span], pieces = [error] } = error;
  const charactersOf = (span: Span): Span => {
    const { start, end } = spanText(sentence, span);
    return [start, end];
  };
  const own = (proposition?.arguments ?? []).filter((argument) =>
    pieces.some(({ role, span }) => role === argument.role && `${span}` === `${argument.span}`),
  );
  return {
    ...error,
    text: piecesText(sentence, spans),
    characters: spans.map(charactersOf),
    pieceKeys: new Map(own.map((piece) => [piece, `${piece.role} ${charactersOf(piece.span)}`])),
  };
}

function haveSameWords(first: PlacedError, second: PlacedError): boolean {
  return `${first.characters}` === `${second.characters}`;
}

function differInExtent(first: PlacedError, second: PlacedError): boolean {
  const overlaps = (range: Span): boolean =>
    second.characters.some((other) => spansOverlap(range, other));
  return first.role === second.role && first.characters.some(overlaps);
}

/** The case's errors, paired where they are two sides of one mistake, in the order of the text. */
export function mistakesOf(errorCase: ErrorCase): Mistake[] {
  const left = new Set(errorCase.errors.map((error) => place(errorCase, error)));
  const mistakes: Mistake[] = [];
  for (const belongTogether of [haveSameWords, differInExtent]) {
    for (const missed of [...left].filter(({ kind }) => kind === 'missed')) {
      const excess = [...left].find(
        (each) => each.kind === 'excess' && belongTogether(missed, each),
      );
      if (!excess) continue;
      mistakes.push([missed, excess]);
      left.delete(missed);
      left.delete(excess);
    }
  }
  for (const error of left) mistakes.push([error]);
  return mistakes.sort(([first], [second]) => first.characters[0][0] - second.characters[0][0]);
}

export function describeMistake([first, second]: Mistake): Markup {
  const role = markup`<b>${first.role}</b>`;
  const words = markup`<bdi>“${first.text}”</bdi>`;
  if (!second) return markup`${first.kind} ${role} ${words}`;
  if (first.role !== second.role) return markup`${words} is ${role}, not <b>${second.role}</b>`;
  if (haveSameWords(first, second)) return markup`${role} ${words} is under the wrong frame`;
  return markup`${role} is ${words}, not <bdi>“${second.text}”</bdi>`;
}

/** A word for each piece that is wrong. One that both sides have is neither missed nor excess. */
export function flagsOf(
  mistakes: readonly Mistake[],
  kind: RoleError['kind'],
): Map<Argument, string> {
  const flags = new Map<Argument, string>();
  for (const mistake of mistakes) {
    const error = mistake.find((each) => each.kind === kind);
    const other = mistake.find((each) => each.kind !== kind);
    if (!error) continue;
    const shared = new Set(other?.pieceKeys.values());
    const differing = [...error.pieceKeys].filter(([, key]) => !shared.has(key));
    for (const [piece] of differing) flags.set(piece, kind);
    if (other && differing.length === 0 && kind === 'excess') {
      const flag = haveSameWords(error, other) ? 'wrong frame' : 'incomplete';
      for (const piece of error.pieceKeys.keys()) flags.set(piece, flag);
    }
  }
  return flags;
}
