import type { SourceContext } from '@semrole/core';
import { LINE_BREAK, WORD, type Paragraph } from '../paragraph.js';
import { openingAt, type MailLine } from './quotations.js';
import { withoutSignature } from './signatures.js';

/** What one writer says between two quotations. */
interface Passage {
  writer: SourceContext;
  lines: MailLine[];
}

function passagesOf(lines: readonly MailLine[], sender: SourceContext): Passage[] {
  /** Who writes at each depth of quotation. */
  const writers = [sender];
  const passages: Passage[] = [];
  let passage: Passage | undefined;
  for (let at = 0; at < lines.length;) {
    const opening = openingAt(lines, at);
    if (opening) {
      const { quoteDepth } = lines[at];
      at += opening.length;
      // A quotation may open with one of a still earlier mail.
      const depth = Math.min(lines[at]?.quoteDepth ?? 0, quoteDepth + 1);
      writers.length = Math.max(depth, quoteDepth);
      [writers[Math.max(depth, quoteDepth)], passage] = [opening.writer, undefined];
      continue;
    }
    const line = lines[at++];
    if (passage?.lines[0].quoteDepth !== line.quoteDepth) {
      passages.push((passage = { writer: writers[line.quoteDepth] ?? {}, lines: [] }));
    }
    passage.lines.push(line);
  }
  return passages;
}

/** Gives each paragraph of a mail to its writer, and leaves out quoted headers and signatures. */
export function* attributed(
  paragraphs: readonly Paragraph[],
  sender: SourceContext,
): Generator<Paragraph> {
  const written = paragraphs.map(({ text }) => text.split(LINE_BREAK));
  const lines = written.flatMap((texts, paragraph) =>
    texts.map((text) => ({
      text: text.trim(),
      written: text,
      paragraph,
      quoteDepth: paragraphs[paragraph].quoteDepth ?? 0,
    })),
  );
  for (const passage of passagesOf(lines, sender)) {
    const kept = withoutSignature(passage.lines, passage.writer.author);
    for (let start = 0, end = 1; start < kept.length; end++) {
      const { paragraph } = kept[start];
      if (kept[end]?.paragraph === paragraph) continue;
      const text = kept
        .slice(start, end)
        .map((line) => line.written)
        .join('\n');
      const { kind, list, depth, isOpenEnded } = paragraphs[paragraph];
      if (WORD.test(text)) yield { text, kind, list, depth, isOpenEnded, context: passage.writer };
      start = end;
    }
  }
}
