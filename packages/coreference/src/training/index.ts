// What the recipe needs to train the part with the code that labels.
export { Discourse, type Link } from '../discourse.js';
export { KINDS, type Mention, type ReadMention } from '../mentions/mention.js';
export { noteOf, type Note } from '../note.js';
export { isGendered, type Question } from '../ranker/features.js';
export { Network, VECTOR } from '../ranker/network.js';
export { normalised, Ranker, stack, viewOf } from '../ranker/ranker.js';
export { confidenceOf, evidenceOf, type Calibration } from '../calibration.js';
