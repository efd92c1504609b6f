import type { Proposition, SentenceRecord, Span, Token } from '@semrole/core';
import { splitOnSpaces, type CorpusPredicate, type CorpusSentence } from '../fields.js';
import type { CorpusWriter, ReportLoss } from '../formats.js';
import { propositionsOf } from '../losses.js';

/** Characters that XML 1.0 cannot hold, even escaped. */
const FORBIDDEN = /[^\t\n\r\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

type Attributes = Record<string, string | number | undefined>;

function escapeXml(text: string): string {
  const named: Partial<Record<string, string>> = { '&': 'amp', '<': 'lt', '>': 'gt', '"': 'quot' };
  return text
    .replace(FORBIDDEN, '\ufffd')
    .replace(/[&<>"\t\n\r]/g, (mark) => `&${named[mark] ?? `#${mark.charCodeAt(0)}`};`);
}

/** An element's lines, with its children's indented. */
function element(name: string, attributes: Attributes, children: string[] = []): string[] {
  const written = Object.entries(attributes)
    .map(([key, value]) => (value === undefined ? '' : ` ${key}="${escapeXml(String(value))}"`))
    .join('');
  if (children.length === 0) return [`<${name}${written}/>`];
  return [`<${name}${written}>`, ...children.map((line) => `  ${line}`), `</${name}>`];
}

function indented(lines: readonly string[]): string {
  return lines.map((line) => `  ${line}\n`).join('');
}

function opening(document?: string): string {
  const corpus = element('corpus', {}, element('document', { name: document }));
  return (
    '<?xml version="1.0" encoding="UTF-8"?>\n' +
    '<fullTextAnnotation xmlns="http://framenet.icsi.berkeley.edu">\n' +
    indented(element('header', {}, corpus))
  );
}

/** The text with white space between its tokens and nowhere else, since that is all that marks them. */
function spacedText({ text, tokens }: SentenceRecord, lose: ReportLoss): string {
  if (text.search(FORBIDDEN) >= 0) lose('characters that XML cannot hold');
  const words = splitOnSpaces(text);
  const isSame = (token: Token, index: number): boolean => token.text === words[index].text;
  if (!tokens || (tokens.length === words.length && tokens.every(isSame))) return text;
  lose('the spacing of the text');
  return tokens.map((token) => token.text.replace(/\s/g, '_')).join(' ');
}

function annotationSet(proposition: Proposition, tokens: readonly Token[], id: number): string[] {
  const { frame, arguments: roles } = proposition;
  const { spans, unit }: CorpusPredicate = proposition.predicate;
  const label = (name: string, [first, end]: Span): string[] =>
    element('label', { name, start: tokens[first].start, end: tokens[end - 1].end - 1 });
  const targetLabels = spans.flatMap((span) => label('Target', span));
  const roleLabels = roles?.flatMap(({ role, span }) => label(role.replace(/^C-(?=.)/, ''), span));
  return element(
    'annotationSet',
    { ID: id, luName: unit, frameName: frame, status: roles ? 'MANUAL' : 'UNANN' },
    [
      ...element('layer', { rank: 1, name: 'Target' }, targetLabels),
      ...element('layer', { rank: 1, name: 'FE' }, roleLabels),
    ],
  );
}

/** Writes one full-text document. */
export function framenetWriter(lose: ReportLoss): CorpusWriter {
  let [sentenceCount, setCount] = [0, 0];
  let firstDocument: string | undefined;
  return {
    write(record) {
      const { id = sentenceCount + 1, document } = record as CorpusSentence;
      const isFirst = sentenceCount++ === 0;
      if (isFirst) firstDocument = document;
      else if (document !== firstDocument) lose('document names');
      const text = spacedText(record, lose);
      const tokens = splitOnSpaces(text);
      const sets = propositionsOf(record, 'framenet', lose).flatMap((proposition) =>
        annotationSet(proposition, tokens, ++setCount),
      );
      const sentence = element('sentence', { ID: id }, [
        `<text>${escapeXml(text)}</text>`,
        ...sets,
      ]);
      return (isFirst ? opening(document) : '') + indented(sentence);
    },
    end: () => `${sentenceCount === 0 ? opening() : ''}</fullTextAnnotation>\n`,
  };
}
