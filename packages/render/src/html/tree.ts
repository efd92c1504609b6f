import type { Token } from '@semrole/core';
import { columnsOf } from '../columns.js';
import { shownInHtml } from '../escape.js';
import type { Direction } from './direction.js';
import { markup, type Markup } from './markup.js';

// Pixels. The stylesheet sets a fixed-width font, so that widths are known without measuring.
const WORD_COLUMN = 8.5;
const LABEL_COLUMN = 6.7;
const PADDING = 16;
const LEVEL_HEIGHT = 22;
const CORNER = 6;
const WORDS_HEIGHT = 42;

interface Arc {
  token: number;
  head: number;
  level: number;
}

function labelWidth(label = ''): number {
  return columnsOf(label) * LABEL_COLUMN;
}

/** A part of a contraction reads better in full: "dem" for the "m" of "zum". */
function wordOf({ text, fullForm = text }: Token): string {
  return fullForm;
}

function tagOf(token: Token): string {
  return token.xpos ?? token.upos ?? '';
}

/** Each word's middle, with room for its tag and for the label of an arc to its neighbour. */
function placeWords(tokens: readonly Token[]): { centres: number[]; width: number } {
  const centres: number[] = [];
  let right = 0;
  tokens.forEach((token, index) => {
    const textWidth = columnsOf(shownInHtml(wordOf(token))) * WORD_COLUMN;
    const half = (Math.max(textWidth, labelWidth(tagOf(token))) + PADDING) / 2;
    const previous = tokens[index - 1];
    const dependent = previous?.head === index ? previous : token;
    const arcEnd = (centres.at(-1) ?? 0) + labelWidth(dependent.deprel) + 1.5 * PADDING;
    centres.push(Math.round(index === 0 ? half + PADDING : Math.max(right + half, arcEnd)));
    right = centres[index] + half;
  });
  return { centres, width: Math.ceil(right + PADDING) };
}

/** Raises each arc above all shorter ones that it shares ground with. */
function stackArcs(tokens: readonly Token[]): Arc[] {
  const arcs = tokens
    .flatMap(({ head }, token): Arc[] =>
      typeof head === 'number' ? [{ token, head, level: 0 }] : [],
    )
    .sort(
      (first, second) => Math.abs(first.head - first.token) - Math.abs(second.head - second.token),
    );
  const skyline = tokens.map(() => 0);
  for (const arc of arcs) {
    const [left, right] = [Math.min(arc.head, arc.token), Math.max(arc.head, arc.token)];
    arc.level = 1 + skyline.slice(left, right).reduce((top, level) => Math.max(top, level), 0);
    skyline.fill(arc.level, left, right);
  }
  return arcs;
}

function arrow(path: string, tip: number, base: number): Markup {
  return markup`<path d="${path}"/><path class="semrole-tip" d="M${tip} ${base}l-3 -6h6z"/>`;
}

function relationLabel(relation: string | undefined, centre: number, height: number): Markup {
  return markup`<text class="semrole-small" x="${centre}" y="${height - 4}">${relation}</text>`;
}

function describe(tokens: readonly Token[]): string {
  const links = tokens.map(({ text, head, deprel }) =>
    typeof head === 'number' ? `${text}: ${deprel} of ${tokens[head].text}` : `${text}: root`,
  );
  return `Dependency tree. ${links.join('; ')}`;
}

/** The dependency tree as SVG, with arrows from heads to their dependents. */
export function treeMarkup(tokens: readonly Token[], direction: Direction): Markup {
  const { centres: fromStart, width } = placeWords(tokens);
  const centres = direction === 'rtl' ? fromStart.map((centre) => width - centre) : fromStart;
  const arcs = stackArcs(tokens);
  const levels = arcs.reduce((top, { level }) => Math.max(top, level), 0);
  const base = (levels + 2) * LEVEL_HEIGHT;
  const links = arcs.map(({ token, head, level }) => {
    const bend = Math.sign(centres[token] - centres[head]) * CORNER;
    const [from, to, top] = [centres[head] + bend, centres[token], base - level * LEVEL_HEIGHT];
    const path = `M${from} ${base}V${top + CORNER}q0 ${-CORNER} ${bend} ${-CORNER}H${to - bend}q${bend} 0 ${bend} ${CORNER}V${base}`;
    return [arrow(path, to, base), relationLabel(tokens[token].deprel, (from + to) / 2, top)];
  });
  const words = tokens.map((token, index) => {
    const centre = centres[index];
    const rootArrow = token.head === null && [
      arrow(`M${centre} ${LEVEL_HEIGHT}V${base}`, centre, base),
      relationLabel(token.deprel, centre, LEVEL_HEIGHT),
    ];
    return markup`${rootArrow}<text x="${centre}" y="${base + 17}">${wordOf(token)}</text><text class="semrole-small" x="${centre}" y="${base + 33}">${tagOf(token)}</text>`;
  });
  return markup`<svg role="img" aria-label="${describe(tokens)}" width="${width}" height="${base + WORDS_HEIGHT}">${links}${words}</svg>`;
}
