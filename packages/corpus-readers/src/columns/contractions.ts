import type { CorpusToken } from '../fields.js';

function continuesWord(previous: CorpusToken, token?: CorpusToken): boolean {
  if (token?.start !== previous.end) return false;
  return /^[\p{L}\p{M}]+$/u.test(previous.text.slice(-1) + token.text[0]);
}

/** The tokens as treebanks have them: "zu" and "m" become "zu" and "dem", after a range line "zum". */
export function withWholeWords(tokens: CorpusToken[]): CorpusToken[] {
  if (tokens.every(({ fullForm }) => fullForm === undefined)) return tokens;
  const words = tokens.map((token) => ({ ...token, text: token.fullForm || token.text }));
  let first = 0;
  tokens.forEach((token, last) => {
    const next = tokens.at(last + 1);
    if (continuesWord(token, next)) return;
    const shares = tokens.slice(first, last + 1);
    if (shares.length > 1 && shares.some(({ fullForm }) => fullForm !== undefined)) {
      const written = shares.map(({ text }) => text).join('');
      const misc = next?.start === token.end ? 'SpaceAfter=No' : '_';
      words[first].linesBefore ??= [
        `${first + 1}-${last + 1}\t${written}${'\t_'.repeat(7)}\t${misc}`,
      ];
    }
    first = last + 1;
  });
  return words;
}
