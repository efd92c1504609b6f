import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from '@jest/globals';
import type { Scheme } from '@semrole/core';
import type { Labeller } from '@semrole/pipeline';
import { loadEnglish } from '../src/index.js';

interface Case {
  text: string;
  holds?: 'always' | 'model';
  scheme?: Scheme;
  expect: {
    sentences?: string[];
    tokens?: string[];
    predicate?: string;
    frame?: string;
    roles?: Record<string, string>;
    no_predicate?: string;
  };
}

const reading = (
  text: string,
  predicate: string,
  frame: string,
  roles: Record<string, string>,
): Case => ({
  text,
  expect: { predicate, frame, roles },
});

const OWN_CASES: Case[] = [
  reading('The clerk re\u00adjected the claim.', 're\u00adjected', 'reject.01', {
    ARG0: 'The clerk',
  }),
  reading('Ada \ufb01xed the loom.', '\ufb01xed', 'fix.02', { ARG1: 'the loom' }),
  reading('Bob doesn`t weave.', 'weave', 'weave.01', { ARG0: 'Bob', 'ARGM-NEG': 'n`t' }),
  reading('They were sellin’ wool.', 'sellin’', 'sell.01', { ARG0: 'They', ARG1: 'wool' }),
  reading('The\u200b clerk\u200b sold the loom\u200e.', 'sold', 'sell.01', { ARG1: 'the loom' }),
  reading('She wove a rug.', 'wove', 'weave.01', { ARG0: 'She' }),
  reading('She wound the clock.', 'wound', 'wind.01', { ARG1: 'the clock' }),
  reading('4.2 Neither party may sell the mill.', 'sell', 'sell.01', { ARG0: 'Neither party' }),
  reading('✔ The clerk sold the loom ✅', 'sold', 'sell.01', {
    ARG0: 'The clerk',
    ARG1: 'the loom',
  }),
  reading('09:05 Ada sold the loom', 'sold', 'sell.01', { ARG0: 'Ada' }),
  reading('[09:05] ada: Bob sold the loom', 'sold', 'sell.01', { ARG0: 'Bob' }),
  reading('The clerk sold the loom[3].', 'sold', 'sell.01', { ARG1: 'the loom' }),
  { text: 'The mill shut.[citation needed]', expect: { no_predicate: 'needed' } },
];

/** The cases that come beside the corpora, if they are there. */
function sharedCases(): Case[] {
  const path = join(process.env.SEMROLE_DATA ?? '', '..', 'cases', 'sentences.jsonl');
  if (!process.env.SEMROLE_DATA || !existsSync(path)) return [];
  const lines = readFileSync(path, 'utf8').trim().split('\n');
  return lines.map((line): Case => JSON.parse(line)).filter(({ holds }) => holds === 'always');
}

describe.each(['english', 'english-fast'] as const)('%s', (model) => {
  let labeller: Labeller;
  beforeAll(async () => {
    labeller = await loadEnglish({ model });
  });

  test.each([...OWN_CASES, ...sharedCases()])('reads $text', ({ text, scheme, expect: wanted }) => {
    const sentences = labeller.labelText(text, { scheme });
    const readings = sentences.flatMap(({ tokens = [], propositions = [] }) =>
      propositions.map(({ predicate, frame, arguments: roles = [] }) => ({
        predicate: tokens[predicate.token].text,
        frame,
        roles: Object.fromEntries(roles.map((argument) => [argument.role, argument.text])),
      })),
    );
    const { no_predicate: noPredicate, ...found } = wanted;
    expect(readings.map(({ predicate }) => predicate)).not.toContain(noPredicate);
    expect({
      sentences: sentences.map((sentence) => sentence.text),
      tokens: sentences.flatMap(({ tokens = [] }) => tokens.map((token) => token.text)),
      ...readings.find(({ predicate }) => predicate === wanted.predicate),
    }).toMatchObject(found);
  });
});
