import { basename } from 'node:path';

const LONGEST = ['pages', 'accuracy', 'snippets', 'recipe', 'root-package', 'label-memory'];

const isLong = ({ path }) => LONGEST.includes(basename(path, '.slow.test.ts'));

/** On a first run jest goes by file size, and a long test that starts last leaves a core idle. */
export default class LongestFirst {
  sort(tests) {
    return tests.toSorted((one, other) => isLong(other) - isLong(one));
  }

  /** Jest requires it, but this order needs no timings. */
  cacheResults() {}
}
