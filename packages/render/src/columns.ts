const ZERO_WIDTH = /\u200d.|[\p{Mn}\p{Me}\p{Cf}\p{Emoji_Modifier}]/gu;
const DOUBLE_WIDTH =
  /(?!\p{RI})[\p{Emoji_Presentation}\p{Ideographic}\u3000-\u30ff\uac00-\ud7a3\uff01-\uff60]/gu;

/** The columns that text takes in a fixed-width font. */
export function columnsOf(text: string): number {
  return [...text.replace(ZERO_WIDTH, '').replace(DOUBLE_WIDTH, '  ')].length;
}

export function padColumns(text: string, columns: number): string {
  return text + ' '.repeat(Math.max(0, columns - columnsOf(text)));
}

/** Breaks at spaces. A word wider than the line stays whole. */
export function wrap(text: string, columns: number): string[] {
  const lines: string[] = [];
  let used = 0;
  for (const word of text.split(' ')) {
    const width = columnsOf(word);
    if (lines.length > 0 && used + 1 + width <= columns) {
      lines[lines.length - 1] += ` ${word}`;
      used += 1 + width;
    } else {
      lines.push(word);
      used = width;
    }
  }
  return lines;
}
