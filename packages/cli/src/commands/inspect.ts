import { closeSync, existsSync, openSync, readFileSync, readSync, statSync } from 'node:fs';
import {
  decodeTensorFile,
  isTokenised,
  locateErrors,
  type LocatedRecord,
  type SentenceRecord,
} from '@semrole/core';
import { hasMarks, hasWords } from '@semrole/corpus-readers';
import { readLexicon } from '@semrole/corpus-readers/node';
import { marksHeadWords, ownLexicon } from '@semrole/io/corpora';
import { englishModelPath } from '@semrole/model-en';
import { readModel, readParser } from '@semrole/pipeline/node';
import { facts, megabytes, sections } from '@semrole/render/terminal';
import { inspectCorpus, trainingLanguage, type TaskData } from '@semrole/training';
import {
  corpusReport,
  describeMarks,
  modelReport,
  parserFacts,
  parserReport,
} from '@semrole/training/reports';
import { Command } from 'commander';
import { addCorpusOptions, openCorpus, type CorpusOptions } from '../files/corpus.js';
import { Faults } from '../files/faults.js';
import { writeJson, writeOutput } from '../files/output.js';
import { parserFor, type ParserOptions } from '../files/parsers.js';
import { addSyntaxOption, modelPath } from '../model-options.js';
import { predictOption, repeated, taskOption } from '../option-values.js';
import { clearStatus, note } from '../terminal/messages.js';
import { Progress } from '../terminal/progress.js';

interface Options extends CorpusOptions, ParserOptions, Pick<TaskData, 'task'> {
  lexicon?: string[];
  json?: boolean;
  skipInvalid?: boolean;
}

export function inspectCommand(): Command {
  const command = new Command('inspect')
    .description('describe a corpus before training on it, or a model')
    .argument('[corpus|model]', 'a corpus, model or parser (default: the English model)')
    .option('--json', 'print one JSON object')
    .addOption(taskOption())
    .option(
      '--lexicon <path>',
      'frames to check the roles against (repeat it for several)',
      repeated,
    )
    .option('--language <tag>', 'the language of the corpus (default: en)')
    .addOption(predictOption(['trees']))
    .option('--skip-invalid', 'exit with 0 even if some records are bad');
  return addCorpusOptions(addSyntaxOption(command)).action(
    (name: string = englishModelPath(), options: Options) => {
      // A folder is a corpus, whatever its name.
      const path = existsSync(name) ? name : modelPath(name);
      return isTensorFile(path) ? describeModel(path, options) : describeCorpus(name, options);
    },
  );
}

/** A safetensors file starts with the length of its header, in eight bytes, and then with JSON. */
function isTensorFile(path: string): boolean {
  if (!existsSync(path) || !statSync(path).isFile()) return false;
  const [file, start] = [openSync(path, 'r'), Buffer.alloc(9)];
  readSync(file, start);
  closeSync(file);
  return /\.safetensors$/i.test(path) || start.toString('latin1', 4) === '\0\0\0\0{';
}

function describeModel(file: string, { json }: Options): Promise<void> {
  const bytes = readFileSync(file);
  const { metadata } = locateErrors({ file }, () => decodeTensorFile(bytes));
  const model = metadata.format === 'semrole-parser' ? undefined : readModel(file);
  const parser = model ? model.parser : readParser(file);
  const identity = { file, bytes: bytes.length, ...metadata, id: model?.id };
  const language = (model ?? parser)?.language.tag;
  if (json)
    return writeJson({
      ...identity,
      language,
      ...model?.manifest,
      parser: parser && parserFacts(parser),
    });
  const heading = facts({
    File: file,
    Size: megabytes(bytes.length),
    Format: `${metadata.format} ${metadata.formatVersion}, features ${metadata.featureVersion}`,
    Identity: model?.id,
    Language: language,
  });
  return writeOutput([
    sections(heading, model ? modelReport(model) : parser && parserReport(parser)),
  ]);
}

/** A corpus in another language is described without candidates, rather than refused a parser. */
function canParse(records: readonly SentenceRecord[], { syntax, language }: Options): boolean {
  if (!records.every(hasWords)) return false;
  return (
    syntax !== undefined || trainingLanguage(records.filter(isTokenised), { language }) === 'en'
  );
}

async function describeCorpus(name: string, options: Options): Promise<void> {
  const faults = new Faults(options.skipInvalid);
  const corpus = await openCorpus(name, options, faults, { marks: true });
  const records: LocatedRecord[] = [];
  for await (const located of corpus.records) {
    if (located.failure) faults.warn(located.failure);
    else records.push(located);
  }
  const annotated = records
    .map(({ record }) => record)
    .filter((each) => each.propositions?.length || hasMarks(each));
  const progress = new Progress('Finding candidates');
  const inspection = inspectCorpus(records, {
    task: options.task ?? (marksHeadWords(corpus) ? 'heads' : undefined),
    lexicon: await (options.lexicon
      ? readLexicon(options.lexicon, { onDefect: faults.onDefect })
      : ownLexicon(corpus, faults)),
    parser: canParse(annotated, options) ? parserFor(annotated, options) : undefined,
    predictTrees: options.predict?.includes('trees'),
    onProgress: (share) => progress.showShare(share),
  });
  clearStatus();
  faults.summarise();
  if (inspection.marks) describeMarks(inspection.marks).forEach((line) => note(line));
  const { format } = corpus;
  if (options.json) return writeJson({ format, ...inspection });
  await writeOutput([corpusReport(format, inspection)]);
}
