import { expect, jest, test } from '@jest/globals';
import { loadEnglish } from '@semrole/model-en';
import { describeWithData } from '../../test/support/data.js';
import { scratchFolder } from '../../test/support/workspace.js';
import { loadGum } from '../coreference/corpora/index.js';
import { scoreReferents } from '../coreference/score.js';

jest.setTimeout(300_000);

const scratch = scratchFolder();

describeWithData("from the raw text of GUM's dev documents", () => {
  test.each(['english', 'english-fast'] as const)('%s names the right referents', async (model) => {
    const score = scoreReferents(await loadEnglish({ model }), await loadGum('dev', scratch));
    expect(score.precision).toBeGreaterThan(0.85);
    expect(score.recall).toBeGreaterThan(0.45);
  });
});
