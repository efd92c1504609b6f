import { SAYING } from '@semrole/lang-en/names';
import type { Mention } from './mention.js';
import { lemmaAt, subjectOf, type Parsed } from './place.js';

/** What one sentence shows of who is speaking. */
export interface Quoting {
  /** The tokens at which a quotation opens or closes, in order. */
  marks: { token: number; opens: boolean }[];
  /** Each verb of saying, with its subject's place among the mentions, or -1 if that is none. */
  sayings: { token: number; speaker: number }[];
  isQuestion: boolean;
}

const QUOTATION_MARK = /^(?:["“”„«»'‘’]|``|'')$/;

function marksOf({ tokens }: Parsed): Quoting['marks'] {
  const marks: Quoting['marks'] = [];
  const open: boolean[] = [];
  tokens.forEach(({ text, start, end, xpos }, token) => {
    if (!QUOTATION_MARK.test(text) || xpos === 'POS') return;
    const [followsWord, leadsWord] = [
      tokens[token - 1]?.end === start,
      tokens[token + 1]?.start === end,
    ];
    const isBare = followsWord === leadsWord && /^["']$/.test(text);
    const opens = isBare
      ? open.length === 0 && token < tokens.length - 1 && !/^[,.?!]$/.test(tokens[token - 1]?.text)
      : /^(?:[“„«‘]|``)$/.test(text) || (/^["']$/.test(text) && leadsWord);
    if (opens) open.push(true);
    else open.pop();
    marks.push({ token, opens });
  });
  return marks;
}

/** A quotation without marks: "Ana wrote: I agree", and "I agree, said Ana". */
function unmarked(
  { tokens }: Parsed,
  mentions: readonly Mention[],
  { token, speaker }: Quoting['sayings'][0],
): Quoting['marks'] {
  const subject = mentions.at(speaker < 0 ? mentions.length : speaker);
  if (!subject || subject.lemma === 'i' || subject.lemma === 'we') return [];
  const colon = tokens.findIndex(({ text }, at) => at > token && at <= token + 4 && text === ':');
  const last = tokens.length - 1;
  if (colon >= 0)
    return [
      { token: colon, opens: true },
      { token: last + 1, opens: false },
    ];
  const [first, end] = [Math.min(token, subject.first), Math.max(token, subject.last)];
  const isTag = tokens[first - 1]?.text === ',' && end >= last - 1;
  return isTag
    ? [
        { token: -1, opens: true },
        { token: first - 1, opens: false },
      ]
    : [];
}

export function findQuoting(words: Parsed, mentions: readonly Mention[]): Quoting {
  const { tokens } = words;
  const sayings: Quoting['sayings'] = [];
  tokens.forEach(({ upos }, token) => {
    if (upos !== 'VERB' || !SAYING.has(lemmaAt(words, token))) return;
    // In `"…," said Ana` a parser may take Ana for the object, and the quotation's subject for the verb's.
    const isInverted =
      QUOTATION_MARK.test(tokens[token - 1]?.text) || tokens[token - 1]?.text === ',';
    const following = mentions.find(
      ({ ancestors, token: head }) => head > token && ancestors[0] === token,
    );
    const isFinite = /^VB[DZ]$/.test(tokens[token].xpos ?? '');
    const own = subjectOf(words, token);
    const isOwn = own !== undefined && !QUOTATION_MARK.test(tokens[token - 1]?.text);
    const subject = isInverted && isFinite && !isOwn ? following?.token : own;
    // "Ana was told" names the hearer.
    const isPassive = subject !== undefined && words.tree.relations[subject] === 'nsubj:pass';
    const speaker = isPassive ? -1 : mentions.findIndex((mention) => mention.token === subject);
    sayings.push({ token, speaker });
  });
  const marks = marksOf(words);
  return {
    marks:
      marks.length > 0
        ? marks
        : sayings.flatMap((saying) => unmarked(words, mentions, saying)).slice(0, 2),
    sayings,
    isQuestion: tokens.some(({ text }) => text === '?'),
  };
}

/**
 * How many quotations a token lies in. A mark that closes what the sentence did not open shows that
 * it began inside one; a sentence without marks is as `wasOpen` says.
 */
export function depthAt({ marks }: Quoting, token: number, wasOpen: boolean): number {
  if (marks.length === 0) return Number(wasOpen);
  let [depth, lowest, atToken] = [0, 0, 0];
  for (const mark of marks) {
    depth += mark.opens ? 1 : -1;
    lowest = Math.min(lowest, depth);
    if (mark.token < token) atToken = depth;
  }
  // A quotation of several paragraphs opens each of them anew.
  const goesOn = wasOpen && marks[0].token > 0;
  return atToken + Math.max(-lowest, Number(goesOn));
}
