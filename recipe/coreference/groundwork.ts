import type { Tensors } from '@semrole/core';
import type { Model } from '@semrole/pipeline';
import type { Gender } from '@semrole/lang-en/names';
import type { Corpora } from './corpora/index.js';
import type { Example } from './examples.js';
import { read } from './readings.js';
import { Trainer } from './train.js';

/** What LitBank and GAP teach about "he" and "she". It reads no states, so both models share it. */
export interface Groundwork {
  givenNames: ReadonlyMap<string, Gender>;
  state: Tensors;
  examples: Example[];
}

/** `reader` parses half a million words, so it should be the fast model. */
export function layGroundwork(
  reader: Model,
  corpora: Corpora,
  givenNames: Groundwork['givenNames'],
): Groundwork {
  const trainer = new Trainer(2 * (reader.encoder?.width ?? 0), givenNames);
  const untrained = trainer.weights.state();
  // Some features tell of earlier pronouns' referents, so a first ranker must go through the texts.
  const gum = corpora.train.map((text) => read(text, reader));
  trainer.learnKinds(gum);
  const first = trainer.run(gum).examples.flat();
  trainer.learnRanking([first, first]);
  const examples = [...corpora.litbank, ...corpora.gap].flatMap(
    (text) => trainer.run([read(text, reader)]).examples[0],
  );
  // It then forgets GUM's answers, since calibration needs documents that it has not learnt.
  trainer.startFrom(untrained);
  trainer.learnRanking([examples, examples]);
  return { givenNames, state: trainer.weights.state(), examples };
}
