import type { Component, ComponentKind } from '@semrole/core';
import { Coreference, coreferenceByRules } from '@semrole/coreference';
import type { Analyser } from '../labelling/analyser.js';
import { isEnglish } from '../labelling/language.js';
import type { LabellerOptions, LabelOptions } from '../labelling/options.js';
import { labelRoles } from '../labelling/roles.js';
import type { Model } from './model.js';
import type { ModelParts } from './parts.js';
import type { TaskModel } from './task-model.js';

/** What one call of a labeller works with. */
export interface Call {
  model: Model;
  analyser: Analyser;
  /** Those of the model's tasks that were asked for. */
  tasks: readonly TaskModel[];
  options: LabellerOptions & LabelOptions;
}

/** A component as the model file and the labeller know it. */
interface Listing {
  /** The newest version of each kind of its parts. Raise one when its tensors or arithmetic change. */
  versions: Readonly<Record<string, number>>;
  /** The parts that it may have in such a model. */
  partsOf: (model: ModelParts) => (readonly [name: string, kind: string])[];
  /** Undefined if the model does not hold it. */
  open: (call: Call) => Component | undefined;
}

/** The listing of a component whose tensors lie under one name. */
export function listed(kind: ComponentKind): Listing {
  return {
    versions: { [kind.part]: kind.version },
    partsOf: () => [[kind.part, kind.part]],
    open: ({ model }) => model.component(kind),
  };
}

const SYNTAX: Listing = {
  versions: { parser: 1, 'transformer-encoder': 1, 'learnt-language': 1 },
  partsOf: () => [
    ['parser', 'parser'],
    ['parser.transformer', 'transformer-encoder'],
    ['parser.language', 'learnt-language'],
    ['language', 'learnt-language'],
  ],
  open: ({ analyser, tasks }) => ({
    // It asks for them sentence by sentence, since a given tree needs none.
    readsStates: false,
    annotate: (batch) => analyser.analyse(batch, tasks),
  }),
};

const ROLES: Listing = {
  versions: {
    clusters: 1,
    vectors: 1,
    lexicon: 1,
    'log-linear-detector': 1,
    'encoder-detector': 1,
    'log-linear-frames': 1,
    'wsabie-frames': 1,
    'combined-frames': 1,
    'encoder-frames': 1,
    'tagger-evidence': 1,
    'span-network': 1,
    'neural-expert': 1,
    'linear-expert': 1,
  },
  partsOf: ({ tasks, experts }) => [
    ['clusters', 'clusters'],
    ['vectors', 'vectors'],
    ...tasks.flatMap(
      ({ entry: { detector = 'log-linear', frameModel } }, at) =>
        [
          [`task${at}.lexicon`, 'lexicon'],
          [`task${at}.detector`, `${detector}-detector`],
          [`task${at}.frames`, `${frameModel}-frames`],
          [`task${at}.tagger`, 'tagger-evidence'],
          [`task${at}.network`, 'span-network'],
        ] as const,
    ),
    ...experts.map(
      ({ entry }, at) => [`expert${at}`, `${entry.options.potential}-expert`] as const,
    ),
  ],
  open: ({ tasks, options }) => ({
    readsStates: tasks.some((task) => task.readsStates),
    annotate: (batch) => labelRoles(batch, tasks, options),
  }),
};

const COREFERENCE: Listing = {
  ...listed(Coreference),
  open: ({ model, options }) => {
    if (!isEnglish((options.parser ?? model).language)) return undefined;
    return model.component(Coreference) ?? coreferenceByRules;
  },
};

/** Every component that a model file can hold, in the order in which they run. */
export const COMPONENTS: readonly Listing[] = [SYNTAX, ROLES, COREFERENCE];
