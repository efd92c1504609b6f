import { expect, test } from '@jest/globals';
import {
  parseRecord,
  Random,
  SemroleError,
  stringifyJson,
  type LocatedRecord,
} from '@semrole/core';
import { readCorpus } from '@semrole/corpus-readers/node';
import { streamDocument, type DocumentFormat } from '@semrole/documents';
import { SAMPLES } from '../packages/corpus-readers/test/samples.js';
import { splitLocated } from '../packages/pipeline/src/stages/text.js';

const TRIALS = 80;

const WORD = {
  id: 1,
  text: 'Go',
  upos: 'VERB',
  head: 0,
  deprel: 'root',
  start_char: 0,
  end_char: 2,
};
const SPACY = {
  text: 'Go on',
  sents: [{ start: 0, end: 5 }],
  tokens: [
    { id: 0, start: 0, end: 2, tag: 'VB', dep: 'ROOT', head: 0 },
    { id: 1, start: 3, end: 5, tag: 'RP', dep: 'prt', head: 0 },
  ],
};

const CORPORA = {
  ...SAMPLES,
  'a JSON array': JSON.stringify([{ id: 1, text: 'Ada left.' }, 'Bob sang.'], null, 1),
  spaCy: JSON.stringify(SPACY),
  Stanza: JSON.stringify([[WORD], [WORD]], null, 1),
};

const DOCUMENTS: Record<DocumentFormat, string> = {
  markdown:
    '---\na: b\n---\n# Ada *left*\n\n> - [Bob](b "c") `sang` &amp; <b>ran</b>.[^1] Cy \\* paid.\n\n|a|b|\n|-|-|\n|c\\|d|![e](f)|\n\n<div>\nDi\n</div>\n',
  html: '<!DOCTYPE html><title>A</title><script>b</script><p hidden>Ada<p>Bob &amp; <a href="c">Cy</a> left.<br>Di ran.',
  csv: 'id,text,line\r\n1,"Ada said ""no"".\r\nBob left.",3\r\n2,Cy ran.,4\r\n',
  tsv: 'text\tid\n"Ada left.\t1\nBob sang.\t2\n',
};

const INSERTS = [
  ...'\n\r\t \0"\\,;|#*_-`&<>()[]{}é🦊\ufeff',
  ...[
    '\n\n',
    '    ',
    '-1',
    '0',
    '99',
    '1e400',
    '12345678901234567890',
    'null',
    '[]',
    '<!--',
    '&#0;',
  ],
].map((text) => Buffer.from(text));

/** A few cuts, marks, stray bytes and repeats. */
function mutate(sample: string, random: Random): Buffer {
  let bytes = Buffer.from(sample);
  for (let edits = 1 + random.integer(4); edits > 0; edits--) {
    const [at, from] = [random.integer(bytes.length + 1), random.integer(bytes.length + 1)];
    const mark = INSERTS[random.integer(INSERTS.length)];
    const choices = [
      mark,
      mark,
      mark,
      Buffer.of(random.integer(256)),
      bytes.subarray(from, from + 40),
    ];
    const copies = Array(random.integer(10) === 0 ? 150 : random.integer(3));
    const insert = copies.fill(choices[random.integer(choices.length)]);
    const cut = random.integer(20) === 0 ? bytes.length : random.integer(4);
    bytes = Buffer.concat([bytes.subarray(0, at), ...insert, bytes.subarray(at + cut)]);
  }
  return bytes;
}

/** What is wrong with the outcome, if it is anything but sound records or a coded error. */
async function flawOf(records: AsyncIterable<LocatedRecord>): Promise<string | undefined> {
  const all: LocatedRecord[] = [];
  try {
    for await (const located of records) all.push(located);
  } catch (error) {
    if (!(error instanceof SemroleError)) return (error as Error).stack;
  }
  for (const { record, location, failure } of all.flatMap((each) => splitLocated(each))) {
    if (!location.line) return 'a record has no line';
    if (failure && record.error?.code !== failure.code) return 'a failure is not in its record';
    if (stringifyJson(parseRecord(record)).length !== stringifyJson(record).length) {
      return 'a record changes when it is read again';
    }
  }
  return undefined;
}

async function fuzz(
  sample: string,
  read: (bytes: Buffer, random: Random) => AsyncIterable<LocatedRecord>,
) {
  const random = new Random(sample.length);
  const flaws = [];
  for (let trial = 0; trial < TRIALS; trial++) {
    const bytes = mutate(sample, random);
    const flaw = await flawOf(read(bytes, random));
    if (flaw) flaws.push({ input: bytes.toString(), flaw });
  }
  return flaws.slice(0, 3);
}

async function* inTwo<Whole extends { length: number; slice(start: number, end?: number): Whole }>(
  whole: Whole,
  random: Random,
) {
  const cut = random.integer(whole.length + 1);
  yield* [whole.slice(0, cut), whole.slice(cut)];
}

test.each(Object.entries(CORPORA))(
  'damaged %s gives records or a coded error',
  async (_, sample) => {
    expect(await fuzz(sample, (bytes, random) => readCorpus(inTwo(bytes, random)))).toEqual([]);
  },
);

test.each(Object.entries(DOCUMENTS))(
  'damaged %s gives records or a coded error',
  async (name, sample) => {
    const options = { format: name as DocumentFormat };
    expect(
      await fuzz(sample, (bytes, random) =>
        streamDocument(inTwo(bytes.toString(), random), options),
      ),
    ).toEqual([]);
  },
);
