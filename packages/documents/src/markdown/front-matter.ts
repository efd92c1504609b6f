import type { SourceContext } from '@semrole/core';
import { byline } from '../byline.js';

/** YAML or TOML. A rule across the page has no field right below it. */
const FRONT_MATTER =
  /^\s*(?:---[ \t]*[\r\n]+(?:#.*[\r\n]+){0,20}["']?[\w-][\w -]*["']?:[^]*?[\r\n](?:---|\.\.\.)|\+\+\+[ \t]*[\r\n][^]*?[\r\n]\+\+\+)[ \t]*(?![^\r\n])/;
const DATE = /^(?:date|published|pub(?:lish)?_?date)[ \t]*[:=][ \t]*["']?(.*\d.*)$/im;
/** On the field's own line, or as the only entry below it. */
const AUTHOR =
  /^authors?[ \t]*[:=](?:[ \t]*\[?["']?([^\s[{"'].*?)["']?\]?[ \t]*$|\s+(?:- (?:name: )?|name: )["']?(.*?)["']?$(?!\s+- ))/im;

/** The length of the fields that open a document, and the date and author among them. */
export function frontMatterOf(source: string): { length: number; context: SourceContext } {
  const fields = FRONT_MATTER.exec(source)?.[0] ?? '';
  const [, onLine, below] = AUTHOR.exec(fields) ?? [];
  const isSeveral = /^authors?[ \t]*[:=][ \t]*\[.*,/im.test(fields);
  const author = isSeveral ? undefined : (onLine ?? below);
  return { length: fields.length, context: byline({ author, date: DATE.exec(fields)?.[1] }) };
}
