import {
  nestTensors,
  unnestTensors,
  type Proposition,
  type RecordInput,
  type Scheme,
} from '@semrole/core';
import { LogLinearFrames } from '@semrole/frame-id';
import type { EnglishModel } from '@semrole/model-en';
import { SpanNetwork } from '@semrole/nn-potentials';
import { Model } from '@semrole/pipeline';
import { withRoleTagger, type Parser } from '@semrole/syntax';
import { combineTasks, retune } from '@semrole/training';
import { trainModel } from '@semrole/training/node';
import { readExported, type Exported } from './exported.js';
import { SCHEMES } from './plan.js';
import {
  PROPOSAL_THRESHOLDS,
  spanNetworkTensors,
  studentParser,
  studentTask,
  withTrees,
} from './student.js';
import type { Work } from './work.js';

export interface Student {
  exported: Exported;
  parser: Parser;
}

export async function readStudent(work: Work, name: EnglishModel): Promise<Student> {
  const exported = readExported(work.path(name));
  const parser = studentParser(exported, work);
  const { tagger } = work.plan;
  const holder = await work.model(`${name}-tagger`, tagger, () => {
    const tagged = withRoleTagger(parser, work.corpora.propbank.train, tagger);
    return Model.fromParts({
      shared: nestTensors('parser', tagged.toTensors()),
      tasks: [],
      experts: [],
    });
  });
  return { exported, parser: holder.parser as Parser };
}

/** Users bring raw text, so decoding is fitted under the model's own mistakes. */
function tuned(model: Model, work: Work): Model {
  const dev = SCHEMES.map((scheme) => work.corpora[scheme].dev);
  return dev.reduce(
    (done, set) =>
      retune(
        done,
        set.filter(({ propositions }) => propositions?.length),
        { predict: ['trees', 'frames'] },
      ),
    model,
  );
}

/** `english-fast`: the span network alone. */
export function fastModel(work: Work, { exported, parser }: Student): Model {
  const tasks = SCHEMES.map((scheme) =>
    studentTask(exported, scheme, withTrees(work.corpora[scheme], parser), {
      threshold: PROPOSAL_THRESHOLDS.narrow,
    }),
  );
  return tuned(
    Model.fromParts({ shared: nestTensors('parser', parser.toTensors()), tasks, experts: [] }),
    work,
  );
}

/** The first few of each unit. FrameNet has too many for an expert, so its verbs alone are taken. */
function fewExemplars(work: Work, scheme: Scheme): RecordInput[] {
  const { train, lexicon } = work.corpora[scheme];
  const rolesOf = ({ arguments: found = [] }: Proposition): string[] => found.map((a) => a.role);
  const roles = new Set(train.flatMap(({ propositions = [] }) => propositions.flatMap(rolesOf)));
  const taken = new Map<string, number>();
  const isTaken = (proposition: Proposition): boolean => {
    const { frame = '', predicate } = proposition;
    const unit = `${frame} ${'unit' in predicate ? predicate.unit : ''}`;
    const count = taken.get(unit) ?? 0;
    const fits =
      scheme === 'propbank' ? rolesOf(proposition).every((r) => roles.has(r)) : unit.endsWith('.v');
    if (!fits || !lexicon.frame(frame) || count >= work.plan.expertExemplars) return false;
    taken.set(unit, count + 1);
    return true;
  };
  return [...work.exemplars(scheme)]
    .filter(({ propositions }) => isTaken(propositions[0]))
    .map((exemplar) => ({ ...exemplar, partial: true }));
}

/**
 * The paper's system, trained on the fast student's trees and proposals. Those are about as often
 * wrong on the training data as the larger student's are on new text.
 */
export async function trainExperts(work: Work, { exported, parser }: Student): Promise<Model> {
  const models: Model[] = [];
  for (const scheme of SCHEMES) {
    const options = work.plan.experts[scheme];
    const data = {
      ...work.corpora[scheme],
      train: [...work.corpora[scheme].train, ...fewExemplars(work, scheme)],
      predictTrees: true,
      secondChoices: false,
      tagger: 'off' as const,
      frameModel: 'log-linear' as const,
      candidateSources: [
        new SpanNetwork(spanNetworkTensors(exported, scheme, PROPOSAL_THRESHOLDS.wide)),
      ],
    };
    const clusters = new Map(exported.recurrent?.clusters);
    const train = (checkpoints: string): Promise<Model> =>
      trainModel(data, {
        ...options,
        vectors: work.words.vectors,
        clusters,
        parser,
        checkpoints,
        resume: true,
      });
    models.push(await work.model(`${scheme}-experts`, options, train));
  }
  return combineTasks(models);
}

/** `english`: the span network in a product with the paper's experts. */
export function englishModel(work: Work, { exported, parser }: Student, paper: Model): Model {
  const parts = paper.parts();
  const tasks = SCHEMES.map((scheme, index) => {
    const corpus = withTrees(work.corpora[scheme], paper.parser as Parser);
    const logLinear = LogLinearFrames.train(corpus.train, { scheme, lexicon: corpus.lexicon });
    const { entry, tensors } = studentTask(exported, scheme, corpus, {
      threshold: PROPOSAL_THRESHOLDS.wide,
      logLinear,
    });
    return { entry: { ...entry, experts: parts.tasks[index].entry.experts }, tensors };
  });
  const shared = {
    ...nestTensors('parser', parser.toTensors()),
    ...nestTensors('clusters', unnestTensors('clusters', parts.shared) ?? {}),
  };
  return tuned(Model.fromParts({ shared, tasks, experts: parts.experts }), work);
}
