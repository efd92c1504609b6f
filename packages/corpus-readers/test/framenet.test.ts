import { expect, test } from '@jest/globals';
import { formatCorpus, parseCorpus } from '@semrole/corpus-readers';
import { SAMPLES } from './samples.js';
import { read, roles } from './support.js';

test('full text gives targets, pieces of roles, and its defects', () => {
  const defects: unknown[] = [];
  const [annotated, bare] = read(SAMPLES.framenet, {
    file: 'fulltext/Tale.xml',
    onDefect: (kind, { line }) => defects.push([line, kind]),
  });
  expect(annotated).toMatchObject({
    id: '7',
    document: 'Tale',
    text: " Ada ran off with R&D 's loom",
  });
  expect(roles(annotated)).toEqual([
    'Theft@1 V:1-3 C-Goods:6-7 Goods:3-4 Perpetrator:0-1',
    'Gizmo@6 V:6-7',
  ]);
  expect(annotated.propositions?.[0].predicate).toHaveProperty('unit', 'run off.v');
  expect(annotated.propositions?.[1]).not.toHaveProperty('arguments');
  expect(bare).not.toHaveProperty('propositions');
  expect(defects).toEqual([
    [9, 'earlier frame on the same target, skipped'],
    [14, 'offset inside a token, snapped'],
    [24, 'annotation without a target, skipped'],
  ]);
});

test('what is written reads the same', () => {
  const records = read(SAMPLES.framenet);
  expect(read(formatCorpus(records, 'framenet'))).toEqual(records);
  expect(read(formatCorpus([], 'framenet'))).toEqual([]);
});

test('exemplar sentences take the frame of their file', () => {
  const [record] = read(`<lexUnit name="steal.v" frame="Theft"><subCorpus><sentence>
    <text>Foxes steal</text>
    <annotationSet status="UNANN"><layer name="BNC"/></annotationSet>
    <annotationSet status="MANUAL">
      <layer rank="1" name="FE"><label start="0" end="4" name="Perpetrator"/></layer>
      <layer rank="1" name="Target"><label start="6" end="10" name="Target"/></layer>
    </annotationSet></sentence></subCorpus></lexUnit>`);
  expect(roles(record)).toEqual(['Theft@1 V:1-2 Perpetrator:0-1']);
  expect(record.propositions?.[0].predicate).toHaveProperty('unit', 'steal.v');
});

test('a cut file keeps its whole sentences, and then fails', () => {
  const located = parseCorpus(SAMPLES.framenet.split('Oh .')[0], { file: 'cut.xml' });
  expect(located.map(({ failure }) => failure?.code)).toEqual([undefined, 'BAD_XML']);
  expect(located[1].failure?.message).toMatch(/^cut.xml:\d+: the XML is malformed \(unclosed tag/);
});

test.each([
  ['no number', 'start="one" end="3"'],
  ['past the end', 'start="1" end="300"'],
  ['backwards', 'start="3" end="1"'],
])('an offset that is %s fails its sentence alone', (_, offsets) => {
  const file = SAMPLES.framenet.replace('start="1" end="3" name="Perp', `${offsets} name="Perp`);
  const [broken, next] = parseCorpus(file);
  expect(broken.failure).toMatchObject({ code: 'BAD_SPAN', location: { line: 16 } });
  expect([broken.record.tokens?.length, next.failure]).toEqual([7, undefined]);
});

test('other XML is refused', () => {
  expect(
    parseCorpus('<frame name="Theft"/>', { file: 'Theft.xml', format: 'framenet' })[0].failure
      ?.message,
  ).toBe(
    `Theft.xml:1: the root element is "frame", so the file holds no FrameNet sentences; give a file from the release's fulltext or lu folder`,
  );
});
