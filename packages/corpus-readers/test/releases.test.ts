import { mkdirSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import type { SourceLocation } from '@semrole/core';
import { readCorpus, readLexicon } from '@semrole/corpus-readers/node';
import { scratchFolder } from '../../../test/support/workspace.js';
import { collect, wellFormed } from './support.js';

const root = scratchFolder();

function save(name: string, content: string): string {
  const path = join(root, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  return path;
}

function defectLog() {
  const defects: string[] = [];
  const onDefect = (kind: string, { file = '' }: SourceLocation) =>
    defects.push(`${basename(file)}: ${kind}`);
  return { defects, onDefect };
}

describe('frame files', () => {
  const frameset = (name: string, ...numbers: number[]) =>
    `<frameset><predicate lemma="work"><roleset id="work.01" name="${name}"><roles>
    ${numbers.map((n) => `<role n="${n}" descr="${name} ${n}"/>`).join('')}
    </roles></roleset></predicate></frameset>`;
  const verbs = dirname(save('conll/pb_frames/work.xml', frameset('toil', 0, 1)));
  const nouns = dirname(save('conll/nb_frames/work.xml', frameset('job', 1, 2)));

  test("a verb's and a noun's frame of one id have the roles and words of both", async () => {
    const frame = (await readLexicon([verbs, nouns])).frame('work.01');
    expect(frame?.roles.map(({ description }) => description)).toEqual([
      'toil 0',
      'toil 1',
      'job 2',
    ]);
    expect(frame?.units.map(({ pos }) => pos)).toEqual(['v', 'n']);
    expect((await readLexicon(dirname(verbs))).frame('work.01')?.roles).toHaveLength(3);
  });

  test('a malformed one is skipped and reported, unless it is the only one', async () => {
    save('flawed/frames/work.xml', frameset('toil', 0));
    const broken = save('flawed/frames/check.xml', '<frameset><predicate></frameset>');
    const { defects, onDefect } = defectLog();
    expect((await readLexicon(join(root, 'flawed'), { onDefect })).frames).toHaveLength(1);
    expect(defects).toEqual(['check.xml: malformed frame file, skipped']);
    await expect(readLexicon(broken)).rejects.toMatchObject({ code: 'BAD_XML' });
  });
});

test('exemplars leave out held-out sentences and flawed annotation, and count them', async () => {
  const sentence = (text: string, end: number) =>
    `<sentence><text>${text}</text><annotationSet frameName="Theft" status="MANUAL">
    <layer name="Target"><label start="0" end="${end}" name="Target"/></layer></annotationSet></sentence>`;
  const unit = (...sentences: string[]) =>
    `<lexUnit name="steal.v" frame="Theft">${sentences.join('')}`;
  save(
    'fn/fulltext/Test.xml',
    `<fullTextAnnotation>${sentence('Steal " it " .', 4)}</fullTextAnnotation>`,
  );
  save(
    'fn/lu/lu1.xml',
    `${unit(sentence("Steal `` it '' . ", 4), sentence('Steal', 40))}</lexUnit>`,
  );
  save('fn/lu/lu2.xml', unit(sentence('Steal eggs', 4), '<sentence>'));
  const { defects, onDefect } = defectLog();
  const options = { exemplars: { without: ['Test'] }, onDefect };
  expect(wellFormed(await collect(readCorpus(join(root, 'fn'), options)))).toMatchObject([
    { text: 'Steal' },
    { text: 'Steal eggs', partial: true, propositions: [{ frame: 'Theft' }] },
  ]);
  expect(defects.sort()).toEqual([
    'lu1.xml: annotation with a label past its text, skipped',
    'lu1.xml: exemplar that is a dev or test sentence, left out',
    'lu2.xml: malformed exemplar file, skipped from its fault on',
  ]);
});
