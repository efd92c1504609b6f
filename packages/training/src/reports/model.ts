import type { ExpertEntry, Model, TaskEntry } from '@semrole/pipeline';
import { counted, facts, sections, table } from '@semrole/render/terminal';
import type { Parser } from '@semrole/syntax';

const LISTED_NAMES = 12;

function shortList(names: readonly string[]): string {
  const listed = names.slice(0, LISTED_NAMES).join(', ');
  return names.length > LISTED_NAMES ? `${listed}, … (${names.length} in all)` : listed;
}

export type ParserFacts = Pick<Parser, 'relations' | 'roles' | 'vectorDimensions'>;

export function parserFacts({ relations, roles, vectorDimensions }: Parser): ParserFacts {
  return { relations, roles, vectorDimensions };
}

export function parserReport({ relations, roles, vectorDimensions }: ParserFacts): string {
  return facts({
    'Parser relations': shortList(relations),
    'Word vectors': vectorDimensions > 0 ? counted(vectorDimensions, 'dimension') : 'none',
    'Role tagger': roles ? counted(roles.length, 'role') : 'none',
  });
}

function describeData(data: TaskEntry['dev']): string {
  if (!data) return 'none';
  const { sentences, propositions, hash } = data;
  return `${counted(sentences, 'sentence')}, ${counted(propositions, 'proposition')} (${hash})`;
}

function taskReport({ settings, decoding, frameModel, experts, train, dev }: TaskEntry): string {
  return facts({
    Task: settings.name,
    Roles: shortList(settings.roles),
    'Core roles': settings.uniqueRoles && (shortList(settings.uniqueRoles) || 'none'),
    Trees: settings.convention,
    Features: settings.features,
    'Frame model': frameModel,
    'Role tagger': settings.tagger,
    'Span network':
      decoding.networkWeight === undefined ? undefined : `weight ${decoding.networkWeight}`,
    Experts: experts.map((index) => index + 1).join(', ') || 'none',
    'Null bias': decoding.nullBias.toFixed(2),
    Temperature: decoding.temperature.toFixed(2),
    'Trained on': describeData(train),
    'Tuned on': describeData(dev),
  });
}

function expertRow({ options, history, keptEpoch }: ExpertEntry, index: number): string[] {
  return [
    String(index + 1),
    options.potential,
    options.objective,
    String(options.seed),
    `${keptEpoch} of ${history.length}`,
    history[keptEpoch - 1]?.devF1?.toFixed(2) ?? '-',
  ];
}

export function modelReport({ manifest: { tasks, experts, parts }, parser }: Model): string {
  const heading = ['Expert', 'Potential', 'Objective', 'Seed', 'Epoch kept', 'Dev F1'];
  return sections(
    ...tasks.map(taskReport),
    experts.length > 0 ? table([heading, ...experts.map(expertRow)]) : undefined,
    table([
      ['Part', 'Kind', 'Version'],
      ...parts.map(({ name, kind, version }) => [name, kind, String(version)]),
    ]),
    parser ? parserReport(parser) : 'No parser is stored: the model was trained on given trees.\n',
  );
}
