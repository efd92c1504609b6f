import { SemroleError } from '@semrole/core';
import { checkModelDestination } from '@semrole/io';
import { readGold, statedScheme, type Corpus } from '@semrole/io/corpora';
import type { Model } from '@semrole/pipeline';
import { readModel, writeModel } from '@semrole/pipeline/node';
import { counted } from '@semrole/render/terminal';
import { ensemble, retune, type RetuneOptions } from '@semrole/training';
import { Command } from 'commander';
import { addCorpusOptions, openCorpus, type CorpusOptions } from '../files/corpus.js';
import { Faults } from '../files/faults.js';
import { parserFor } from '../files/parsers.js';
import { addSyntaxOption, modelPath } from '../model-options.js';
import { predictOption, repeated } from '../option-values.js';
import { note, showStatus, warn } from '../terminal/messages.js';
import { announceWritten } from '../training/run.js';

interface Options extends CorpusOptions, Pick<RetuneOptions, 'predict'> {
  out: string;
  dev?: string[];
  syntax?: string;
  skipInvalid?: boolean;
}

export function ensembleCommand(): Command {
  const command = new Command('ensemble')
    .description('join models that were trained apart into a product of experts')
    .argument('<model...>', 'models of the same task, parser and clusters')
    .requiredOption('-o, --out <file>', 'the file to write')
    .option('--dev <corpus>', 'held-out data to calibrate on, one for each task', repeated)
    .addOption(predictOption(['trees', 'predicates', 'frames']))
    .option('--skip-invalid', 'leave out malformed records rather than stop');
  return addCorpusOptions(addSyntaxOption(command)).action(join);
}

async function tune(model: Model, dev: Corpus, options: Options, faults: Faults): Promise<Model> {
  const records = await readGold(dev, faults);
  const scheme = statedScheme(records);
  if (scheme && !model.tasks.some((task) => task.scheme === scheme)) {
    const problem = `it is ${scheme} data, which the models do not label`;
    throw new SemroleError('BAD_OPTION', problem, 'give their own dev set', { file: dev.name });
  }
  const parser = model.parser ?? parserFor(records, { ...options, language: model.language.tag });
  showStatus(`Fitting the null bias and the temperature on ${dev.name}`);
  return retune(model, records, { predict: options.predict, parser });
}

async function join(names: string[], options: Options): Promise<void> {
  const paths = names.map(modelPath);
  const { dev = [], syntax } = options;
  const faults = new Faults(options.skipInvalid);
  const corpora = await Promise.all(
    dev.map((name) => openCorpus(name, options, faults, { marks: true })),
  );
  const inputs = [...paths, ...corpora.flatMap((corpus) => corpus.paths), syntax];
  const out = await checkModelDestination(options.out, inputs);

  let model = ensemble(paths.map(readModel));
  for (const corpus of corpora) model = await tune(model, corpus, options, faults);
  faults.summarise();
  if (corpora.length === 0) warn('without --dev, the confidences are not calibrated');
  if (
    corpora.length > 0 &&
    model.manifest.tasks.some(({ train, dev: own }) => train.hash === own?.hash)
  )
    warn('--dev is the training data, so the confidences will be too high on new text');
  note(`Joined ${counted(model.manifest.experts.length, 'expert')}.`);
  await writeModel(out, model);
  announceWritten(out);
}
