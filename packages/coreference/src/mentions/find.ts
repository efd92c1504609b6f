import { spanText, type Sentence, type Span } from '@semrole/core';
import {
  genderOfWord,
  listed,
  memberHeads,
  nameAt,
  pronounAt,
  type Gender,
  type Name,
} from '@semrole/lang-en/names';
import type { Mention } from './mention.js';
import { childBy, determinerOf, lemmaAt, placeOf, type Parsed } from './place.js';

const PART_OF_PHRASE = /^(?:compound|flat|fixed|goeswith|amod|nummod|det|nmod:desc)/;
const STANDS_FOR_NOUN = /^(?:nsubj|obj)/;
/**
 * Norvik Steel (NVS). A contract's term, such as (the "Supplier"), is left as it is: readers ask what
 * the Supplier must do, and a list's lead-in could not be given the party's name as well.
 */
const ACRONYM = /^ ?\((\p{Lu}{2,8})\)/u;

/** What the finder needs of a sentence. */
export interface Source {
  sentence: Sentence;
  words: Parsed;
  offsetOf(token: number): number;
}

function headsPhrase(words: Parsed, word: number): boolean {
  const { upos } = words.tokens[word];
  const relation = words.tree.relations[word];
  if (upos === 'PRON') return pronounAt(words, word) !== undefined;
  if (upos === 'NOUN' || upos === 'PROPN') return !PART_OF_PHRASE.test(relation);
  return upos !== 'VERB' && STANDS_FOR_NOUN.test(relation);
}

/** From a title before the name, or from the noun itself: "Ms Ana Reyes", "his aunt Ana". */
function genderOf(words: Parsed, head: number, { kind, span }: Name): Gender | undefined {
  const before = kind === 'proper' ? [span[0] - 1, span[0]] : [];
  return [...before, head]
    .filter((word) => word >= 0 && (word !== head || kind !== 'proper' || head < span[0]))
    .map((word) => genderOfWord(listed(words.tokens[word].text)))
    .find(Boolean);
}

function aliasOf({ text, tokens }: Sentence, [start, end]: Span): string | undefined {
  const acronym = ACRONYM.exec(text.slice(tokens[end - 1].end))?.[1];
  return acronym?.[0] === tokens[start].text[0] ? acronym : undefined;
}

function mentionOf(source: Source, head: number, name: Name): Mention {
  const { sentence, words } = source;
  const { kind, span } = name;
  const pronoun = kind === 'pronoun' ? pronounAt(words, head) : undefined;
  const place = placeOf(words, head);
  const isDescription = place.relation === 'predicate' && !isNegated(words, head);
  const tag = words.tokens[kind === 'proper' ? span[1] - 1 : head].xpos ?? '';
  return {
    type: kind,
    pronoun,
    token: head,
    first: span[0],
    last: span[1] - 1,
    name: spanText(sentence, span).text.replace(/\s+/g, ' '),
    offset: source.offsetOf(span[0]),
    lemma: pronoun?.person ?? lemmaAt(words, head),
    isPlural: pronoun ? pronoun.person === 'they' : /^(?:NNP?S|CD|DT|JJ)/.test(tag),
    determiner: determinerOf(words, head),
    gender: pronoun ? undefined : genderOf(words, head, name),
    members: undefined,
    describes: isDescription ? childBy(words, head, /^nsubj/) : undefined,
    alias: kind === 'proper' ? aliasOf(sentence, span) : undefined,
    relation: place.relation,
    ancestors: place.ancestors,
    clause: place.clause,
    subject: place.subject,
    acts: place.acts,
    verb: place.verb,
    traits: place.traits,
  };
}

function isNegated(words: Parsed, head: number): boolean {
  return words.tree.children[head].some((child) =>
    /^(?:not|n't|no|never)$/.test(lemmaAt(words, child)),
  );
}

/** "A and B" as one more mention, for a "they" to stand for. */
function listOf({ sentence }: Source, mentions: readonly Mention[], members: number[]): Mention {
  const [first, last] = [mentions[members[0]], mentions[members[members.length - 1]]];
  const name = spanText(sentence, [first.first, last.last + 1]).text.replace(/\s+/g, ' ');
  const own = { gender: undefined, describes: undefined, alias: undefined };
  return {
    ...first,
    ...own,
    type: 'list',
    pronoun: undefined,
    last: last.last,
    name,
    isPlural: true,
    members,
  };
}

/** A sentence's noun phrases and personal pronouns in order, and then its lists. */
export function findMentions(source: Source): Mention[] {
  const { words } = source;
  const { heads, relations } = words.tree;
  const mentions: Mention[] = [];
  const taken = new Set<number>();
  for (let word = 0; word < words.tokens.length; word++) {
    if (!headsPhrase(words, word) || taken.has(word)) continue;
    // An apposition is one mention with what it describes, unless it is a list's member.
    const isAside =
      relations[word] === 'appos' && mentions.some(({ token }) => token === heads[word]);
    const name = nameAt(words, word, words.tree.extent(word));
    if (!name || (isAside && name.kind === 'common' && !childBy(words, word, /^conj/))) continue;
    if (name.kind === 'proper') {
      if (taken.has(name.span[0])) continue;
      for (let part = name.span[0]; part < name.span[1]; part++) taken.add(part);
    }
    mentions.push(mentionOf(source, word, name));
  }
  const lists = mentions.flatMap(({ token }) => {
    if (relations[token] === 'conj' || childBy(words, token, /^conj/) === undefined) return [];
    const members = memberHeads(words, token, words.tree.extent(token))
      .map((member) => mentions.findIndex((mention) => mention.token === member))
      .filter((member) => member >= 0);
    return members.length > 1 ? [listOf(source, mentions, members)] : [];
  });
  return [...mentions, ...lists];
}
