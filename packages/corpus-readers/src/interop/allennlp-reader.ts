import { SemroleError, spanContains, type Argument, type RecordInput } from '@semrole/core';
import { isPredicateLabel, toProposition } from '../columns/rolesets.js';
import { plural, quote } from '../wording.js';
import { badRecord, isFields, type Fields } from './values.js';

const SHAPE = 'write {"words": [...], "verbs": [{"verb": "...", "tags": [...]}]}';

export function isAllenNlp(value: unknown): value is Fields {
  if (!isFields(value) || value.text != null || value.tokens != null) return false;
  return 'verbs' in value || Array.isArray(value.words);
}

function strings(value: unknown, name: string): string[] {
  if (Array.isArray(value) && value.every((item) => typeof item === 'string')) return value;
  throw badRecord(`${name} is not a list of strings`, SHAPE);
}

/** As in AllenNLP's `bio_tags_to_spans`, an `I-` tag that continues nothing begins a span. */
function readTags(tags: readonly string[], name: string): Argument[] {
  const items: Argument[] = [];
  tags.forEach((tag, token) => {
    const match = /^(?:O|([BI])-(.+))$/i.exec(tag.trim());
    if (!match) {
      const problem = `tag ${token} of ${name} is ${quote(tag)}`;
      throw new SemroleError('BAD_SPAN', problem, 'write O, B-ROLE or I-ROLE');
    }
    const [, prefix, role] = match as (string | undefined)[];
    if (role === undefined) return;
    const last = items.at(-1);
    if (prefix?.toUpperCase() === 'I' && last?.role === role && last.span[1] === token) {
      last.span = [last.span[0], token + 1];
    } else items.push({ role, span: [token, token + 1] });
  });
  return items;
}

/**
 * The format has no index for a verb, and AllenNLP's model may leave `B-V` out or put it elsewhere.
 * But verbs come in the order of the words, so the likeliest place is one after the `previous` verb.
 */
function findVerb(
  verb: unknown,
  words: readonly string[],
  items: readonly Argument[],
  previous: number,
): number | undefined {
  const roles: (string | undefined)[] = [];
  for (const { role, span } of items) {
    for (let token = span[0]; token < span[1]; token++) roles[token] = role;
  }
  const isMarked = (token: number): boolean => isPredicateLabel(roles[token] ?? '');
  const spelt = [...words.keys()].filter((token) => words[token] === verb);
  const later = spelt.filter((token) => token > previous);
  return (
    later.find(isMarked) ??
    spelt.find(isMarked) ??
    later.find((token) => roles[token] === undefined) ??
    items.find(({ role }) => isPredicateLabel(role))?.span[0] ??
    later.at(0)
  );
}

export function fromAllenNlp({ words: givenWords, verbs, ...own }: Fields): RecordInput {
  const words = strings(givenWords, '"words"');
  if (!Array.isArray(verbs)) throw badRecord('"verbs" is not a list', SHAPE);
  let previous = -1;
  const propositions = verbs.map((entry: unknown, index) => {
    const name = `verb ${index}`;
    const { verb, tags: givenTags } = isFields(entry) ? entry : ({} as Fields);
    const tags = strings(givenTags, `"tags" of ${name}`);
    if (tags.length !== words.length) {
      const problem = `${name} has ${plural(tags.length, 'tag')} for ${plural(words.length, 'word')}`;
      throw new SemroleError('MISALIGNED', problem, 'give one tag for each word');
    }
    const items = readTags(tags, name);
    const token = findVerb(verb, words, items, previous);
    if (token === undefined) {
      throw badRecord(`${name} is not among the words`, 'tag its word B-V');
    }
    previous = token;
    const isStray = ({ role, span }: Argument): boolean =>
      role.toUpperCase() === 'V' && !spanContains(span, token);
    const kept = items.filter((item) => !isStray(item));
    const isOwn = ({ role, span }: Argument): boolean =>
      isPredicateLabel(role) && spanContains(span, token);
    return toProposition(
      { token },
      kept.some(isOwn) ? kept : [{ role: 'V', span: [token, token + 1] }, ...kept],
    );
  });
  return { ...own, tokens: words, propositions };
}
