import { loadTasks, openTrainingCorpora, type TaskOptions } from '@semrole/io/corpora';
import { FRAME_MODEL_NAMES } from '@semrole/pipeline';
import { loadEngine, readModel } from '@semrole/pipeline/node';
import {
  EXPERT_DEFAULTS,
  expertOptions,
  type ExpertOptions,
  type TaskData,
} from '@semrole/training';
import { trainModel } from '@semrole/training/node';
import { Command } from 'commander';
import { addFormatOptions } from '../files/corpus.js';
import { Faults } from '../files/faults.js';
import { parserFor, type ParserOptions } from '../files/parsers.js';
import { addSyntaxOption, modelPath } from '../model-options.js';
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
import { fineTuningOptions } from '../training/fine-tuning.js';
import { warnOfFullHeap } from '../training/memory.js';
import { trainingReporter } from '../training/reporter.js';
import {
  addRunOptions,
  announceCheckpoints,
  announceWritten,
  checkOut,
  readWordResources,
  type RunOptions,
} from '../training/run.js';

type TaskChoices = Omit<TaskData, 'train' | 'dev' | 'lexicon' | 'name' | 'predictTrees'>;

interface Options extends RunOptions, TaskOptions, ParserOptions, TaskChoices, ExpertOptions {
  init?: string;
  taskName?: string;
  experts: number;
  workers?: number;
}

function addDataOptions(command: Command): Command {
  command
    .optionsGroup('Data (repeat an option for several corpora):')
    .option('--dev <corpus>', 'held-out data, for early stopping and calibration', repeated)
    .option(
      '--lexicon <path>',
      'PropBank or FrameNet frames: a folder or archive; several are merged',
      repeated,
    )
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
    .option('--init <model>', 'fine-tune english, english-fast or a model file')
    .addOption(taskOption())
    .option(
      '--task-name <name>',
      "name the task; with --init, one of the model's, or a name for a copy",
    )
    .option(
      '--core-roles <list>',
      "the first task's roles that occur at most once (default: the lexicon's, or ARG0 to ARG5)",
      listOf(String),
    )
    .addOption(choiceOption('--features <set>', 'span features (default: extended)', featureSets))
    .addOption(
      choiceOption(
        '--frame-model <kind>',
        'how frames are identified (default: wsabie for FrameNet with vectors, else log-linear)',
        FRAME_MODEL_NAMES,
      ),
    )
    .optionsGroup('Parsing:');
  return addSyntaxOption(command)
    .addOption(predictOption(['trees']))
    .option('--noisy-parses <n>', 'train on n parses made with dropout on', countOrZero)
    .option('--noise-strength <x>', 'apply that dropout x times over (default: 1)', positive)
    .option(
      '--second-choices',
      "take candidates from the parser's second choices too (default with extended features)",
    )
    .option('--no-second-choices', 'take candidates from its best tree alone')
    .addOption(
      choiceOption(
        '--tagger <use>',
        "the parser's role tagger: unused, a feature, or in the product (default: by roles and features)",
        taggerUses,
      ),
    );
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
    .option(
      '--patience <n>',
      `stop after n epochs without a gain on dev (default: ${usual.patience}, or 4 with --init)`,
      count,
    )
    .option('--averaging <share>', 'the weight of past epochs', fraction, usual.averaging)
    .option('--span-size <n>', 'the width of a span embedding', count, usual.spanSize)
    .option('--frame-size <n>', 'the width of a frame embedding', count, usual.frameSize)
    .option('--role-size <n>', 'the width of a role embedding', count, usual.roleSize)
    .option('--hidden-size <n>', 'the width of the hidden layer', count, usual.hiddenSize)
    .option('--feature-dropout <share>', 'dropout of features', fraction, usual.featureDropout)
    .option('--hidden-dropout <share>', 'dropout of hidden units', fraction, usual.hiddenDropout)
    .option('--frame-dropout <share>', 'dropout of frames', fraction, usual.frameDropout)
    .option(
      '--min-count <n>',
      'the sentences that a feature must occur in (default: 2, or 1 in a tiny corpus)',
      count,
    )
    .option('--max-features <n>', 'keep only the n commonest features', count);
}

export function trainCommand(): Command {
  const command = new Command('train')
    .description('train a role labeller')
    .argument(
      '<corpus...>',
      'files, folders, named splits, or exports of doccano or Label Studio; PropBank and FrameNet train jointly',
    );
  return addExpertOptions(addTaskOptions(addDataOptions(addRunOptions(command)))).action(train);
}

async function train(names: string[], options: Options, command: Command): Promise<void> {
  const { experts, workers, resume, syntax, language, lexicon = [], predict } = options;
  const { features, frameModel, secondChoices, tagger, noisyParses, noiseStrength } = options;
  const hyperparameters = expertOptions(options);
  const faults = new Faults(options.skipInvalid);
  const corpora = await openTrainingCorpora(names, options, faults);
  const inputs = [...corpora.train, ...corpora.dev].flatMap(({ paths }) => paths);
  const initPath = options.init === undefined ? undefined : modelPath(options.init);
  const out = await checkOut(options, [...inputs, ...lexicon, syntax, initPath]);
  const init = initPath === undefined ? undefined : readModel(initPath);
  if (!init) await loadEngine(hyperparameters.engine);

  const loaded = await loadTasks(corpora, options, faults);
  const records = loaded.flatMap((task) => [...task.train, ...task.dev]);
  warnOfFullHeap(records);
  const choices = { features, frameModel, secondChoices, tagger, noisyParses, noiseStrength };
  const tasks = loaded.map((task, index) => ({
    ...task,
    ...(!init && choices),
    ...(index === 0 && { name: options.taskName, coreRoles: options.coreRoles }),
    predictTrees: predict?.includes('trees'),
  }));
  const settings = init
    ? fineTuningOptions(init, records, options, command)
    : {
        ...hyperparameters,
        ...{ language, parser: parserFor(records, options), ...(await readWordResources(options)) },
        ...{ experts, workers },
      };

  announceCheckpoints(out, resume);
  faults.summarise();
  const onEvent = trainingReporter(init ? 1 : experts);
  await trainModel(tasks, { ...settings, out, resume, onEvent });
  announceWritten(out);
}
