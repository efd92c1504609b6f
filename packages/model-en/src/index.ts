import { existsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { openFiles, readGlosses, type LabellerSource } from '@semrole/pipeline/files';
import { SemroleError, type Glosses, type Labeller } from '@semrole/pipeline';
import { glossesIn, MODEL_FOLDER, modelIn } from './files.js';
import { isEnglishModel, type EnglishModel } from './names.js';
import { labellerOptions, type EnglishOptions, type GlossesOptions } from './options.js';

export { ENGLISH_MODELS, isEnglishModel } from './names.js';
export type { EnglishModel, EnglishOptions, GlossesOptions };

/** The file of a bundled model: by default, of `english`. */
export function englishModelPath(model?: EnglishModel): string {
  return modelIn(MODEL_FOLDER, model);
}

function pathOf(path: string | URL): string {
  return typeof path === 'string' ? path : fileURLToPath(path);
}

function notThere(file: string): SemroleError {
  return new SemroleError(
    'BAD_FILE',
    'it is not there, as happens when an app is bundled',
    "ship the package's model folder with the app, and give it to loadEnglish as `path`",
    { file },
  );
}

/** The bundled glosses, for the `Labeller` of an English model of your own. */
export async function loadGlosses({ path = MODEL_FOLDER }: GlossesOptions = {}): Promise<Glosses> {
  const glosses = readGlosses([pathOf(path)]);
  if (!glosses) throw notThere(glossesIn(pathOf(path)));
  return glosses;
}

function modelFile({ model, path }: EnglishOptions): string {
  if (path !== undefined) {
    const given = pathOf(path);
    return existsSync(given) && statSync(given).isDirectory() ? modelIn(given, model) : given;
  }
  const file = englishModelPath(model);
  if (existsSync(file)) return file;
  throw notThere(file);
}

/** The file of a bundled model's name in any letter case, unless the user has a file of that name. */
export function bundledPath(given: string | undefined): string | undefined {
  const name = given?.toLowerCase() ?? '';
  if (!given || !isEnglishModel(name)) return undefined;
  return statSync(given, { throwIfNoEntry: false })?.isFile() ? undefined : englishModelPath(name);
}

/**
 * What `openLabeller` and `LabellerPool` take. `model` and `syntax` may each be a file or a bundled
 * model's name. A bundled model is the default, and lends its parser to a model that has none.
 */
export function englishSource({
  model = englishModelPath(),
  syntax,
  lexicon,
  engine,
  device,
}: Partial<LabellerSource> = {}): LabellerSource {
  const file = bundledPath(model) ?? model;
  const syntaxModel = bundledPath(syntax);
  const lenders = [englishModelPath(), modelIn(dirname(file))];
  return {
    model: file,
    ...(syntaxModel ? { syntaxModel } : { syntax }),
    lexicon,
    fallbackModel: lenders.find(existsSync) ?? lenders[0],
    engine,
    device,
  };
}

/** A labeller with a bundled English model, or the one at `path`. Load it once, and keep it. */
export async function loadEnglish(options: EnglishOptions = {}): Promise<Labeller> {
  const own = labellerOptions(options);
  const { engine, device } = options;
  return openFiles(englishSource({ model: modelFile(options), engine, device }), own);
}
