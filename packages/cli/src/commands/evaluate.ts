import { basename } from 'node:path';
import { hasTree, locateErrors, SemroleError, type LocatedRecord } from '@semrole/core';
import { checkDestination } from '@semrole/io';
import { readGold, statedScheme } from '@semrole/io/corpora';
import { englishSource } from '@semrole/model-en';
import { LAYERS } from '@semrole/pipeline';
import { openLabeller } from '@semrole/pipeline/node';
import { renderErrorReport, type ErrorCase } from '@semrole/render';
import { counted, facts, sections } from '@semrole/render/terminal';
import { METRICS } from '@semrole/scoring';
import { Evaluator, type EvaluateOptions, type Evaluation } from '@semrole/training';
import {
  describeMarks,
  scoreReport,
  stageFigures,
  withFractionalCalibration,
} from '@semrole/training/reports';
import { Command } from 'commander';
import { addCorpusOptions, openCorpus, type CorpusOptions } from '../files/corpus.js';
import { Faults } from '../files/faults.js';
import { writeJson, writeOutput } from '../files/output.js';
import { addModelOptions, modelPath, type ModelOptions } from '../model-options.js';
import { choiceOption, count, predictOption } from '../option-values.js';
import { clearStatus, note, warn } from '../terminal/messages.js';
import { Progress } from '../terminal/progress.js';

interface Options extends ModelOptions, CorpusOptions, EvaluateOptions {
  json?: boolean;
  html?: string;
  confusion?: boolean;
  skipInvalid?: boolean;
}

export function evaluateCommand(): Command {
  const command = new Command('evaluate')
    .description('label a gold corpus, and score the result and each stage')
    .argument(
      '<corpus>',
      'a file, folder or named split with gold roles, or an export of doccano or Label Studio',
    )
    .addOption(predictOption(LAYERS))
    .addOption(choiceOption('--metric <metric>', "by default the task's own", METRICS))
    .addOption(
      choiceOption('--scheme <scheme>', "by default the corpus's", ['propbank', 'framenet']),
    )
    .option('--json', 'print the figures as one JSON object')
    .option('--html <file>', 'also write a page that shows every error')
    .option('--confusion', 'add a table of the roles that are taken for each other')
    .option('--max-tokens <n>', 'the longest sentence to label (default: 512)', count)
    .option('--skip-invalid', 'leave out malformed records rather than stop');
  return addCorpusOptions(addModelOptions(command)).action(evaluate);
}

/** So that a card of the error page can name the line of its sentence. */
async function* withLines(records: AsyncIterable<LocatedRecord>): AsyncIterable<LocatedRecord> {
  for await (const located of records) {
    const { file, line } = located.location;
    yield { ...located, record: { ...located.record, file: file && basename(file), line } };
  }
}

function parseNote({ given }: Evaluation, cases: readonly ErrorCase[]): string | undefined {
  if (given.includes('trees')) return 'Trees were given, so no error is put down to the parse.';
  if (cases.every(({ sentence }) => hasTree(sentence.tokens))) return undefined;
  return 'Where the corpus has no trees, the errors of the parse count towards later stages.';
}

function errorPage(
  name: string,
  model: string,
  result: Evaluation,
  cases: readonly ErrorCase[],
): string {
  const { precision: Precision, recall: Recall, f1: F1 } = result;
  const figures = { Model: model, Precision, Recall, F1, ...stageFigures(result) };
  const description = parseNote(result, cases);
  return renderErrorReport(cases, { title: `Errors on ${name}`, description, figures });
}

async function evaluate(name: string, options: Options): Promise<void> {
  const { metric, predict, maxTokens, taskName, html } = options;
  const faults = new Faults(options.skipInvalid);
  const corpus = await openCorpus(name, options, faults, { marks: true });
  const inputs = [
    ...corpus.paths,
    modelPath(options.model ?? 'english'),
    options.syntax,
    options.lexicon,
  ];
  const page = html && (await checkDestination(html, inputs));
  const labeller = await openLabeller(englishSource(options));
  if (page) corpus.records = withLines(corpus.records);
  const records = await readGold(corpus, faults);
  faults.summarise();

  const cases: ErrorCase[] = [];
  const scheme = options.scheme ?? (taskName === undefined ? statedScheme(records) : undefined);
  const onErrors = page ? (errors: ErrorCase) => cases.push(errors) : undefined;
  const evaluator = new Evaluator(labeller, {
    metric,
    scheme,
    taskName,
    predict,
    maxTokens,
    onErrors,
  });
  const progress = new Progress('Evaluating');
  await evaluator
    .addAsync(records, (share) => progress.showShare(share))
    .catch((error: unknown) => {
      throw error instanceof SemroleError ? error.at({ file: name }) : error;
    });
  clearStatus();
  const result = withFractionalCalibration(locateErrors({ file: name }, () => evaluator.result()));
  if (result.failed > 0) {
    warn(`${counted(result.failed, 'sentence')} over --max-tokens counted as missed`);
  }
  if (result.marks) describeMarks(result.marks).forEach((line) => note(line));

  const task = taskName === undefined ? '' : `, task ${taskName}`;
  const model = `${basename(options.model ?? 'english')} (${labeller.model.id})${task}`;
  if (page) await writeOutput([errorPage(name, model, result, cases)], page);
  if (options.json) return writeJson(result);
  const report = scoreReport(evaluator.report(), result, options.confusion);
  await writeOutput([sections(report, facts(stageFigures(result)))]);
}
