import {
  EXPERT_DEFAULTS,
  expertOptions,
  FRAME_MODEL_NAMES,
  type ExpertOptions,
  type TaskData,
} from '@semrole/pipeline';
import { loadEngine, trainModel, writeModel } from '@semrole/pipeline/node';
import { Command } from 'commander';
import { addFormatOptions } from '../files/corpus.js';
import { Faults } from '../files/faults.js';
import { parserFor, type ParserOptions } from '../files/parsers.js';
import { addSyntaxOption } from '../model-options.js';
import {
  choiceOption,
  count,
  countOrZero,
  fraction,
  listOf,
  positive,
  predictOption,
  repeated,
  share,
  taskOption,
} from '../option-values.js';
import { trainingReporter } from '../training/reporter.js';
import { addRunOptions, readWordResources, RunFiles, type RunOptions } from '../training/run.js';
import { loadTasks, openTrainingCorpora, type TaskOptions } from '../training/tasks.js';

type TaskChoices = Omit<TaskData, 'train' | 'dev' | 'lexicon' | 'name' | 'predictTrees'>;

interface Options extends RunOptions, TaskOptions, ParserOptions, TaskChoices, ExpertOptions {
  experts: number;
  workers?: number;
}

function addDataOptions(command: Command): Command {
  command
    .optionsGroup('Data (repeat an option for several corpora):')
    .option('--dev <corpus>', 'held-out data, for early stopping and calibration', repeated)
    .option('--lexicon <path>', 'PropBank or FrameNet frames: a folder or archive', repeated)
    .option('--trees <file>', 'dependency trees for the corpus', repeated)
    .option('--words <file>', 'the words of a CoNLL-2005 props file', repeated)
    .option('--dev-trees <file>', 'as --trees, for --dev', repeated)
    .option('--dev-words <file>', 'as --words, for --dev', repeated)
    .option('--shares <list>', "the share of each task's sentences to use", listOf(share));
  return addFormatOptions(command);
}

function addTaskOptions(command: Command): Command {
  const featureSets = ['paper', 'extended'];
  const taggerUses = ['off', 'guide', 'expert'];
  command
    .optionsGroup('Task:')
    .addOption(taskOption())
    .option('--core-roles <list>', 'the roles that occur at most once', listOf(String))
    .addOption(choiceOption('--features <set>', 'span features (default: extended)', featureSets))
    .addOption(choiceOption('--frame-model <kind>', 'how frames are identified', FRAME_MODEL_NAMES))
    .optionsGroup('Parsing:');
  return addSyntaxOption(command)
    .addOption(predictOption(['trees']))
    .option('--noisy-parses <n>', 'train on n parses made with dropout on', countOrZero)
    .option('--noise-strength <x>', 'apply that dropout x times over (default: 1)', positive)
    .option('--second-choices', "take candidates from the parser's second choices too")
    .option('--no-second-choices', 'take candidates from its best tree alone')
    .addOption(choiceOption('--tagger <use>', "the use of the parser's role tagger", taggerUses));
}

function addExpertOptions(command: Command): Command {
  const usual = EXPERT_DEFAULTS;
  const potential = choiceOption('--potential <kind>', 'what scores spans', ['neural', 'linear']);
  const objective = choiceOption('--objective <kind>', 'the estimation', ['structured', 'local']);
  return command
    .optionsGroup('Experts:')
    .option('--experts <k>', 'train a product of k experts', count, 1)
    .option('--workers <n>', 'experts to train at once (default: one for each core)', count)
    .addOption(potential.default(usual.potential))
    .addOption(objective.default(usual.objective))
    .option('--patience <n>', 'stop after n epochs without a gain on dev', count, usual.patience)
    .option('--averaging <share>', 'the weight of past epochs', fraction, usual.averaging)
    .option('--span-size <n>', 'the width of a span embedding', count, usual.spanSize)
    .option('--frame-size <n>', 'the width of a frame embedding', count, usual.frameSize)
    .option('--role-size <n>', 'the width of a role embedding', count, usual.roleSize)
    .option('--hidden-size <n>', 'the width of the hidden layer', count, usual.hiddenSize)
    .option('--feature-dropout <share>', 'dropout of features', fraction, usual.featureDropout)
    .option('--hidden-dropout <share>', 'dropout of hidden units', fraction, usual.hiddenDropout)
    .option('--frame-dropout <share>', 'dropout of frames', fraction, usual.frameDropout)
    .option('--min-count <n>', 'the sentences that a feature must occur in (default: 2)', count)
    .option('--max-features <n>', 'keep only the n commonest features', count);
}

export function trainCommand(): Command {
  const command = new Command('train')
    .description('train a role labeller')
    .argument('<corpus...>', 'files, folders or named splits; PropBank and FrameNet train jointly');
  return addExpertOptions(addTaskOptions(addDataOptions(addRunOptions(command)))).action(train);
}

async function train(names: string[], options: Options): Promise<void> {
  const { experts, workers, resume, syntax, lexicon = [], predict } = options;
  const { features, frameModel, secondChoices, tagger, noisyParses, noiseStrength } = options;
  const hyperparameters = expertOptions(options);
  const faults = new Faults(options.skipInvalid);
  const corpora = await openTrainingCorpora(names, options, faults);
  const inputs = [...corpora.train, ...corpora.dev].flatMap(({ paths }) => paths);
  const files = new RunFiles(options, [...inputs, ...lexicon, syntax]);
  await loadEngine(hyperparameters.engine);

  const loaded = await loadTasks(corpora, options, faults);
  const records = loaded.flatMap((task) => [...task.train, ...task.dev]);
  const resources = { parser: parserFor(records, options), ...(await readWordResources(options)) };
  const choices = { features, frameModel, secondChoices, tagger, noisyParses, noiseStrength };
  const tasks = loaded.map((task, index) => ({
    ...task,
    ...choices,
    predictTrees: predict?.includes('trees'),
    coreRoles: index === 0 ? options.coreRoles : undefined,
  }));

  files.begin();
  faults.summarise();
  const { checkpoints } = files;
  const run = { experts, workers, checkpoints, resume, onEvent: trainingReporter(experts) };
  await writeModel(
    files.out,
    await trainModel(tasks, { ...hyperparameters, ...resources, ...run }),
  );
  files.finish();
}
