import { expect, jest, test } from '@jest/globals';
import { loadTfjsEngine } from '@semrole/kernels/tfjs';

jest.unstable_mockModule('@tensorflow/tfjs-node', () => {
  throw new Error('The addon can not be found. \nPlease run a long command');
});

test('without tfjs-node, the error gives the cause and says how to get it', async () => {
  await expect(loadTfjsEngine()).rejects.toMatchObject({
    code: 'ENGINE_UNAVAILABLE',
    message:
      'the tfjs engine needs @tensorflow/tfjs-node, which did not load (The addon can not be found); ' +
      'run `npm run setup:tfjs` in a clone of semrole, or `npm install @tensorflow/tfjs-node` ' +
      'where it is installed, or use the wasm engine',
  });
});
