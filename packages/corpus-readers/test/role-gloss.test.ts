import { expect, test } from '@jest/globals';
import { parseFrameFile } from '../src/lexicons/frame-file.js';
import { roleGloss } from '../src/lexicons/role-gloss.js';

test.each([
  ['FN: The one who weaves.', 'the one who weaves'],
  ['The Weaver is the person who works the Loom.', 'the person who works the Loom'],
  ['This FE identifies the one who weaves (by hand).', 'the one who weaves'],
  ['The FE Weaver denotes a maker of cloth, such as a monk.', 'a maker of cloth'],
  ['The Weaver makes the Cloth.', 'the Weaver makes the Cloth'],
  [`A ${'very '.repeat(20)}old hand.`, `a${' very'.repeat(13)}…`],
  ['', undefined],
])('%s', (definition, gloss) => {
  expect(roleGloss('Weaver', definition)).toBe(gloss);
});

test("a frame's roles have their own definitions, and say which are unexpressed", () => {
  const { frames } = parseFrameFile(`<frame name="Weaving"><definition>Cloth is made.</definition>
    <FE name="Weaver" coreType="Core-Unexpressed"><definition>The one who weaves.</definition></FE>
    <lexUnit name="weave.v"><definition>To make cloth.</definition></lexUnit></frame>`);
  expect(frames[0]).toMatchObject({
    description: 'Cloth is made.',
    roles: [{ name: 'Weaver', core: false, unexpressed: true, description: 'the one who weaves' }],
  });
});
