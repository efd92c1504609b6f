import {
  jsonTensor,
  readJson,
  SemroleError,
  type ComponentHost,
  type ComponentKind,
  type DocumentComponent,
  type PlacedSentence,
  type Tensors,
  type TokenUpdate,
} from '@semrole/core';
import { Workspace } from '@semrole/kernels';
import { StoredWeights } from '@semrole/kernels/layers';
import type { Gender } from '@semrole/lang-en/names';
import type { Calibration } from './calibration.js';
import { Discourse } from './discourse.js';
import { linkNote, type LinkedNote } from './link.js';
import { noteOf } from './note.js';
import { Network } from './ranker/network.js';
import { Ranker, viewOf } from './ranker/ranker.js';

interface Settings {
  /** The length of the states that it was trained on. */
  width: number;
  calibration: Calibration;
  givenNames: Record<Gender, string>;
}

/** Gives pronouns and short names their `referent`, where it is sure enough of one. */
export class Coreference implements DocumentComponent<LinkedNote> {
  static readonly part = 'coreference';
  static readonly version = 1;
  readonly kind: ComponentKind = Coreference;
  readonly window = 1;
  readonly readsStates = true;
  private readonly ranker: Ranker;
  private readonly settings: Settings;
  private readonly givenNames = new Map<string, Gender>();

  private constructor(private readonly tensors: Tensors) {
    this.settings = readJson(tensors, 'settings') as Settings;
    const workspace = new Workspace();
    const network = new Network(new StoredWeights(workspace, tensors), 2 * this.settings.width);
    this.ranker = new Ranker(workspace, network);
    for (const gender of ['he', 'she'] as const) {
      for (const name of this.settings.givenNames[gender].split(' '))
        this.givenNames.set(name, gender);
    }
  }

  static fromTensors(tensors: Tensors, { width }: Pick<ComponentHost, 'width'>): Coreference {
    const component = new Coreference(tensors);
    if (component.settings.width === width) return component;
    throw new SemroleError(
      'MODEL_MISMATCH',
      `the part "coreference" reads states of ${component.settings.width} values, and the encoder gives ${width}`,
      'use it with the encoder that it was trained on',
    );
  }

  /** A new part, from a trained network's weights. */
  static of(
    weights: Tensors,
    width: number,
    calibration: Calibration,
    givenNames: ReadonlyMap<string, Gender>,
  ): Coreference {
    const namesOf = (gender: Gender): string =>
      [...givenNames.keys()].filter((name) => givenNames.get(name) === gender).join(' ');
    const settings: Settings = {
      width,
      calibration,
      givenNames: { he: namesOf('he'), she: namesOf('she') },
    };
    return new Coreference({ ...weights, settings: jsonTensor(settings) });
  }

  toTensors(): Tensors {
    return this.tensors;
  }

  observe(batch: readonly PlacedSentence[]): LinkedNote[] {
    return batch.map((placed) => {
      const states = placed.analysis?.states;
      const note = noteOf(states ? placed.sentence : { text: '', tokens: [] }, (token) =>
        placed.offsetOf(token),
      );
      const { mentions } = note;
      const views = states
        ? mentions.map((mention) => viewOf(mention, states, this.settings.width))
        : [];
      return { ...note, mentions: this.ranker.read(mentions, views) };
    });
  }

  link(note: LinkedNote, earlier: readonly LinkedNote[]): TokenUpdate[] {
    const discourse = earlier.at(-1)?.discourse ?? new Discourse(this.ranker.rank, this.givenNames);
    return linkNote(note, discourse, this.settings.calibration);
  }
}
