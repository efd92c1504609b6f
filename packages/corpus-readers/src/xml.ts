import { SemroleError } from '@semrole/core';
import { SaxesParser } from 'saxes';

export type Attributes = Partial<Record<string, string>>;

export interface XmlHandlers {
  open(name: string, attributes: Attributes, line: number): void;
  /** `text` is what came since the last opening tag: all the content of a leaf element. */
  close(name: string, text: string): void;
}

export interface XmlStream {
  write(text: string): void;
  close(): void;
}

/** A streaming XML parser that throws `BAD_XML` at the first fault. It loads no outside entity. */
export function xmlStream(handlers: XmlHandlers, file?: string): XmlStream {
  const parser = new SaxesParser();
  let content = '';
  parser.on('opentag', ({ name, attributes }) => {
    content = '';
    handlers.open(name, attributes, parser.line);
  });
  parser.on('text', (text) => (content += text));
  parser.on('cdata', (text) => (content += text));
  parser.on('closetag', ({ name }) => handlers.close(name, content));
  parser.on('error', ({ message }) => {
    const cause = message.replace(/^\d+:\d+: |\.$/g, '');
    throw new SemroleError(
      'BAD_XML',
      `the XML is malformed (${cause})`,
      'correct it, or copy the file again',
      { file, line: parser.line },
    );
  });
  return parser;
}
