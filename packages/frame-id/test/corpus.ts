import {
  decodeTensorFile,
  encodeTensorFile,
  FrameLexicon,
  WordVectors,
  type Frame,
  type Proposition,
  type Span,
  type Tensors,
} from '@semrole/core';
import { parsed, proposition } from '../../../test/support/sentences.js';

/** "Ada <verb>ed <object>", with the verb as its predicate if a frame is given. */
export function clause(verb: string, object: string, frame?: string) {
  const propositions = frame === undefined ? [] : [proposition(frame, 1, 'ARG0:0-1 ARG1:2-3')];
  return parsed(
    `Ada/NNP/1/nsubj ${verb}ed/VBD/-/root/${verb} ${object}/NNS/1/obj`,
    ...propositions,
  );
}

export function phrasal(verb: string, particle: string, frame: string) {
  const spans: Span[] = [
    [1, 2],
    [3, 4],
  ];
  const given: Proposition = { ...proposition(frame, 1), predicate: { token: 1, spans } };
  return parsed(
    `Ada/NNP/1/nsubj ${verb}ed/VBD/-/root/${verb} it/PRP/1/obj ${particle}/RP/1/compound:prt`,
    given,
  );
}

export const VERB = { token: 1, spans: [[1, 2]] as Span[] };

function frame(name: string, ...units: string[]): Frame {
  return {
    name,
    roles: [],
    units: units.map((unit) => ({ lemma: unit.split('.')[0], pos: unit.split('.')[1] })),
  };
}

export const PROPBANK = new FrameLexicon('propbank', [
  frame('play.01', 'play.v'),
  frame('play.11', 'play.v'),
  frame('pick.01', 'pick.v'),
  frame('pick_up.04', 'pick up.v'),
  frame('hand.01', 'hand.v'),
  frame('hand_in.02', 'hand in.v'),
  frame('reject.01', 'reject.v', 'rejection.n'),
]);

export const FRAMENET = new FrameLexicon('framenet', [
  frame('Competition', 'play.v', 'race.v'),
  frame('Performing', 'play.v', 'strum.v'),
  frame('Theft', 'steal.v', 'pinch.v'),
  frame('Leadership', 'prime minister.n'),
]);

const PLACES = {
  play: [1, 1, 0, 0],
  race: [1, 0, 0, 0],
  games: [1, 0, 0, 0.2],
  cards: [0.9, 0, 0, 0.1],
  chess: [1, 0.1, 0, 0.1],
  strum: [0, 1, 0, 0],
  flutes: [0, 1, 0, 0.2],
  drums: [0, 0.9, 0, 0.1],
  harps: [0.1, 1, 0, 0.1],
  steal: [0, 0, 1, 0],
  pinch: [0, 0.1, 1, 0],
  filch: [0.1, 0, 1, 0],
  coins: [0, 0, 0.5, 1],
};

export const VECTORS = new WordVectors(
  Object.keys(PLACES),
  4,
  Float32Array.from(Object.values(PLACES).flat()),
);

/** The tensors after a trip through a file. */
export function reloaded(tensors: Tensors) {
  return decodeTensorFile(Buffer.concat(encodeTensorFile({ tensors, metadata: {} }))).tensors;
}
