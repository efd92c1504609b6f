import { SemroleError, type Analysis } from '@semrole/core';
import { softmax, Workspace } from '@semrole/kernels';
import { Batch, runsOf, startsOf, StoredWeights, Tape, Variable } from '@semrole/kernels/layers';
import { RoleTagger } from './network/role-tagger.js';
import type { Parts } from './parts.js';
import { bioTagCount, RoleTags } from './role-tags.js';
import { BATCH_ROWS } from './stored-heads.js';

export interface RoleRequest {
  analysis: Analysis;
  /** The index of the predicate's word. */
  predicate: number;
}

function noiseLevel({ analysis: { noiseSeed, noiseStrength = 1 } }: RoleRequest): number {
  return noiseSeed === undefined ? -1 : noiseStrength;
}

/** A trained role tagger over one encoder's states, which are `width` long. */
export class RoleHead {
  private readonly workspace = new Workspace();
  private readonly tagger: RoleTagger;

  constructor(
    { weights, sizes }: Parts,
    private readonly width: number,
    private readonly roles: readonly string[],
  ) {
    const stored = new StoredWeights(this.workspace, weights);
    this.tagger = new RoleTagger(stored, width, sizes, bioTagCount(roles.length));
  }

  tag(requests: readonly RoleRequest[]): RoleTags[] {
    requests.forEach((request) => this.check(request));
    const tags = new Map<RoleRequest, RoleTags>();
    for (const noise of new Set(requests.map(noiseLevel))) {
      const alike = requests.filter((request) => noiseLevel(request) === noise);
      for (const run of runsOf(alike, ({ analysis }) => analysis.words.length, BATCH_ROWS)) {
        const results = this.workspace.scoped(() => this.tagRun(run));
        run.forEach((request, index) => tags.set(request, results[index]));
      }
    }
    return requests.flatMap((request) => tags.get(request) ?? []);
  }

  private check({ analysis: { words, states }, predicate }: RoleRequest): void {
    if (!Number.isInteger(predicate) || predicate < 0 || predicate >= words.length) {
      throw new SemroleError(
        'BAD_SPAN',
        `the predicate ${predicate} is not one of the sentence's ${words.length} words`,
        'count words from 0',
      );
    }
    if (states.length !== words.length * this.width) {
      throw new SemroleError(
        'MODEL_MISMATCH',
        'the analysis was made by another parser',
        'analyse the sentence with this one',
      );
    }
  }

  private tagRun(requests: readonly RoleRequest[]): RoleTags[] {
    const { workspace, roles } = this;
    const analyses = [...new Set(requests.map(({ analysis }) => analysis))];
    const batch = Batch.of(analyses);
    const rows = analyses.map(({ states }) => states);
    const states = new Variable(batch.stack(workspace, rows, this.width));
    const places = requests.map(({ analysis, predicate }) => ({
      sentence: analyses.indexOf(analysis),
      token: predicate,
    }));
    const tape = new Tape(workspace, false, analyses[0].noiseStrength);
    const scores = this.tagger.score(tape, batch, states, places).value;
    const allScores = scores.data.slice();
    softmax(scores, scores);
    const allProbabilities = scores.data.slice();
    const starts = startsOf(places.map(({ sentence }) => batch.lengths[sentence] * scores.columns));
    return places.map((_, index) => {
      const range = [starts[index], starts[index + 1]];
      return new RoleTags(roles, allScores.subarray(...range), allProbabilities.subarray(...range));
    });
  }
}
