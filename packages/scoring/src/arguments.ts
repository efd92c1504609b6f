import {
  canonicalRole,
  DependencyTree,
  hasTree,
  SemroleError,
  type Argument,
  type Span,
  type Token,
} from '@semrole/core';

/** An argument as a metric counts it: once, and right only if every piece is. */
export interface ScoredArgument {
  role: string;
  /** The tokens that must match, from left to right. */
  spans: Span[];
  /** The record's arguments that it was made from. */
  pieces: Argument[];
}

export function inOrder(spans: readonly Span[]): Span[] {
  return spans.toSorted((left, right) => left[0] - right[0] || left[1] - right[1]);
}

function gatherPieces(
  pieces: readonly Argument[],
  joinsLatest: (piece: Argument, role: string) => boolean,
): ScoredArgument[] {
  const whole: ScoredArgument[] = [];
  const latest = new Map<string, ScoredArgument>();
  for (const piece of pieces.toSorted((left, right) => left.span[0] - right.span[0])) {
    const role = piece.role.replace(/^C-(?=.)/, '');
    let argument = joinsLatest(piece, role) ? latest.get(role) : undefined;
    if (!argument) {
      argument = { role, spans: [], pieces: [] };
      latest.set(role, argument);
      whole.push(argument);
    }
    argument.spans.push(piece.span);
    argument.pieces.push(piece);
  }
  return whole;
}

/** CoNLL-2005: from left to right, `C-X` joins the latest X, or becomes an X if there is none. */
export function joinArguments(pieces: readonly Argument[]): ScoredArgument[] {
  return gatherPieces(pieces, (piece, role) => piece.role !== role);
}

/** FrameNet: all pieces of a role are one item, except that those of `Path` count apart. */
export function frameElements(pieces: readonly Argument[]): ScoredArgument[] {
  return gatherPieces(pieces, (_, role) => role !== 'Path');
}

function headOf({ head, role, span }: Argument, tokens: readonly Token[]): number {
  if (head !== undefined) return head;
  if (span[1] - span[0] === 1) return span[0];
  if (hasTree(tokens)) return DependencyTree.fromTokens(tokens).spanHead(span);
  throw new SemroleError(
    'MISSING_LAYER',
    `the ${role} over tokens ${span[0]} to ${span[1] - 1} has no head, and its sentence no tree`,
    'give heads or trees, or score spans with the conll2005 metric',
  );
}

/** CoNLL-2009: a head word and a label. `A|B` is two arguments; `C-` is part of the label. */
export function headArguments(
  pieces: readonly Argument[],
  tokens: readonly Token[],
): ScoredArgument[] {
  return pieces.flatMap((piece) => {
    const head = headOf(piece, tokens);
    return piece.role.split('|').map((role): ScoredArgument => {
      return { role: canonicalRole(role), spans: [[head, head + 1]], pieces: [piece] };
    });
  });
}
