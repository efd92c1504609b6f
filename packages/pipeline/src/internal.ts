// What `@semrole/training` builds models from. No user needs it, so it may change in any release.
export { batches } from './labelling/batches.js';
export { belongsTo, chooseTasks } from './labelling/schemes.js';
export { checkGivenTrees, checkRelations } from './labelling/tree-check.js';
export { FRAME_MODELS, frameVectors } from './model/frame-models.js';
export { checkParserLanguage } from './model/languages.js';
export { readStoredLexicon } from './model/lexicon-tensor.js';
export type { ExpertOptions, Fingerprint } from './model/manifest.js';
export { detectionHint } from './stages/frames.js';
export { Decoder, decodingScores, latticeOf } from './task/decoder.js';
export { PaperSystem } from './task/paper-system.js';
export type { Choice, FramedProposition, Problem } from './task/problem.js';
export { groupRoles, rolesNotListed, unlistedRoles } from './task/role-inventory.js';
export { productOf, weigh, type Scorers } from './task/scorers.js';
export { schemeOf, UNTUNED } from './task/settings.js';
export { TAGGER_SETTINGS, TaggerEvidence } from './task/tagger-evidence.js';
