import {
  isTokenised,
  locateErrors,
  SemroleError,
  type FrameLexicon,
  type LocatedRecord,
} from '@semrole/core';
import { readLexicon } from '@semrole/corpus-readers/node';
import { marksHeadWords, ownLexicon, statedScheme, type Corpus } from '@semrole/io/corpora';
import { englishModelPath } from '@semrole/model-en';
import { readModel } from '@semrole/pipeline/node';
import { counted, sections } from '@semrole/render/terminal';
import {
  createScorer,
  METRICS,
  pairedBootstrap,
  type Metric,
  type Scorer,
  type SentenceCounts,
} from '@semrole/scoring';
import { bootstrapReport, scoreReport } from '@semrole/training/reports';
import { Command } from 'commander';
import { addFormatOptions, openCorpus, type FormatOptions } from '../files/corpus.js';
import { Faults } from '../files/faults.js';
import { writeJson, writeOutput } from '../files/output.js';
import { choiceOption, count, integer } from '../option-values.js';
import { warn } from '../terminal/messages.js';

interface Options extends FormatOptions {
  metric?: Metric;
  against?: string;
  samples?: number;
  seed?: number;
  confusion?: boolean;
  json?: boolean;
  lexicon?: string;
  words?: string;
}

export function scoreCommand(): Command {
  const command = new Command('score')
    .description("score any system's output, as srl-eval.pl and eval09.pl do")
    .argument('<gold>', 'a file, folder or named split')
    .argument('<system>', 'the same sentences in the same order, in any format')
    .addOption(choiceOption('--metric <metric>', 'by default it follows from gold', METRICS))
    .option('--confusion', 'add a table of the roles that are taken for each other')
    .option('--against <other>', 'compare with another system by the paired bootstrap')
    .option('--samples <n>', 'the samples of the bootstrap (default: 10000)', count)
    .option('--seed <n>', 'the seed of the bootstrap (default: 1)', integer)
    .option('--json', 'print the figures as one JSON object')
    .option('--lexicon <path>', "FrameNet's frames, which tell the core roles")
    .option('--words <file>', 'the words of a gold CoNLL-2005 props file');
  return addFormatOptions(command).action(score);
}

async function readAll({ records }: Corpus): Promise<LocatedRecord[]> {
  const all: LocatedRecord[] = [];
  for await (const located of records) {
    if (located.failure) throw located.failure;
    all.push(located);
  }
  return all;
}

function usualMetric(corpus: Corpus, gold: readonly LocatedRecord[]): Metric {
  if (marksHeadWords(corpus)) return 'conll2009';
  return statedScheme(gold.map(({ record }) => record)) === 'framenet' ? 'framenet' : 'conll2005';
}

/** For a FrameNet corpus that comes without its frames. */
function bundledFrames(): FrameLexicon | undefined {
  warn('core roles are taken from FrameNet 1.7; for other frames, give --lexicon');
  const { tasks } = readModel(englishModelPath('english-fast'));
  return tasks.find(({ scheme }) => scheme === 'framenet')?.lexicon;
}

/** Gives the scorer every pair of sentences, and returns what each added. */
async function feed(
  scorer: Scorer,
  gold: LocatedRecord[],
  corpus: Corpus,
): Promise<SentenceCounts[]> {
  const system = await readAll(corpus);
  if (system.length !== gold.length) {
    const problem = `it has ${counted(system.length, 'sentence')}, and gold has ${gold.length}`;
    const remedy = 'give one for each gold sentence, in the same order';
    throw new SemroleError('MISALIGNED', problem, remedy, { file: corpus.name });
  }
  return gold.map(({ record }, index) => {
    const expected = isTokenised(record) ? record : { ...record, tokens: [] };
    return locateErrors(system[index].location, () => scorer.add(expected, system[index].record));
  });
}

async function score(goldName: string, systemName: string, options: Options): Promise<void> {
  // eval09.pl reads HEAD and DEPREL on both sides, and never PHEAD.
  const { from, columns = 'gold', encoding, against } = options;
  const faults = new Faults();
  const corpus = await openCorpus(goldName, { ...options, columns }, faults);
  const gold = await readAll(corpus);
  const metric = options.metric ?? usualMetric(corpus, gold);
  let lexicon: FrameLexicon | undefined;
  if (options.lexicon !== undefined)
    lexicon = await readLexicon(options.lexicon, { onDefect: faults.onDefect });
  else if (metric === 'framenet') lexicon = (await ownLexicon(corpus, faults)) ?? bundledFrames();

  const scoreSystem = async (name: string): Promise<[Scorer, SentenceCounts[]]> => {
    const scorer = createScorer(metric, { lexicon });
    return [
      scorer,
      await feed(scorer, gold, await openCorpus(name, { from, columns, encoding }, faults)),
    ];
  };
  const [scorer, counts] = await scoreSystem(systemName);
  const result = scorer.result();
  if (result.counts.structures === 0) {
    const problem = `it has no propositions that the ${metric} metric scores`;
    const remedy = 'give a gold corpus first, or another --metric';
    throw new SemroleError('MISSING_LAYER', problem, remedy, { file: goldName });
  }
  const other = against === undefined ? undefined : await scoreSystem(against);
  const bootstrap = other && pairedBootstrap(counts, other[1], options);
  faults.summarise();

  if (options.json) return writeJson({ ...result, bootstrap });
  const report = scoreReport(scorer.report(), result, options.confusion);
  await writeOutput([sections(report, bootstrap && bootstrapReport(bootstrap))]);
}
