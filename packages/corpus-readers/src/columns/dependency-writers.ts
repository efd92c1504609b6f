import { shortRole } from '@semrole/core';
import type { CorpusSentence, CorpusToken } from '../fields.js';
import { headCells } from './role-cells.js';
import { UNKNOWN_SENSE } from './rolesets.js';
import { block, oneLine, strings, type Table } from './table.js';

const OTHER_LINE = /^\d+[-.]\d+(\t[^\p{Cc}]*){9}$/u;

function headCell({ head }: CorpusToken): string | undefined {
  return head === undefined ? undefined : String((head ?? -1) + 1);
}

function commentLines({ comments, id, surface, text }: CorpusSentence): string[] {
  return [
    ...strings(comments).map((comment) => comment.replace(/^(?!#)/, '# ')),
    ...(id === undefined ? [] : [`# sent_id = ${id}`]),
    `# text = ${typeof surface === 'string' ? surface : text.trim()}`,
  ].map(oneLine);
}

/** The ten CoNLL-U columns, then what `extend` gives for a word, or for any other line. */
function conlluBlock(table: Table, extend: (token?: number) => string[]): string {
  const { tokens } = table.sentence;
  const lines: (string | string[])[] = commentLines(table.sentence);
  let multiwordEnd = 0;

  function addOtherLines(given: unknown): void {
    for (const line of strings(given).filter((text) => OTHER_LINE.test(text))) {
      multiwordEnd = Number(/^\d+-(\d+)/.exec(line)?.[1] ?? multiwordEnd);
      lines.push([line, ...extend()]);
    }
  }

  tokens.forEach((token, index) => {
    const { text, lemma, upos, xpos, feats, deprel, deps } = token;
    addOtherLines(token.linesBefore);
    const isJoined = index >= multiwordEnd && tokens.at(index + 1)?.start === token.end;
    const misc = token.misc ?? (isJoined ? 'SpaceAfter=No' : undefined);
    const cells = [text, lemma, upos, xpos, feats, headCell(token), deprel, deps, misc];
    lines.push([String(index + 1), ...cells.map((cell) => table.tabbed(cell)), ...extend(index)]);
    addOtherLines(token.linesAfter);
  });
  return block(lines);
}

export function writeConllu(table: Table): string {
  return conlluBlock(table, () => []);
}

/** As in the released files, lines without a role column are padded with empty cells to twelve. */
export function writeUp(table: Table): string {
  const roles = headCells(table, { marksPredicate: true });
  return conlluBlock(table, (token) => {
    if (token === undefined || table.sentence.propositions === undefined) return ['', ''];
    const roleset = table.target(token)?.roleset ?? '_';
    return [roleset, ...(roles[token].length > 0 ? roles[token] : [''])];
  });
}

export function writeConll2009(table: Table): string {
  const roles = headCells(table, { spell: shortRole, marksPredicate: false });
  const rows = table.sentence.tokens.map((token, index) => {
    const own = [token.lemma, token.xpos ?? token.upos, token.feats, headCell(token), token.deprel];
    const [gold, predicted] = [strings(token.gold), strings(token.predicted)];
    const paired = own.flatMap((cell, column) => [gold[column] ?? cell, predicted[column] ?? cell]);
    const target = table.target(index);
    return [
      String(index + 1),
      // The official scorer parts columns at any white space.
      ...[token.text, ...paired].map((cell) => table.spaced(cell, '_')),
      target ? 'Y' : '_',
      target && target.sense !== UNKNOWN_SENSE ? target.roleset : '_',
      ...roles[index],
    ];
  });
  return block(rows);
}
