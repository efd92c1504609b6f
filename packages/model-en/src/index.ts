import { existsSync, readFileSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { readModel } from '@semrole/pipeline/files';
import { Glosses, Labeller, SemroleError } from '@semrole/pipeline/inference';
import { glossesIn, MODEL_FOLDER, modelIn } from './files.js';
import type { EnglishModel } from './names.js';
import { labellerOptions, type EnglishOptions, type GlossesOptions } from './options.js';

export { ENGLISH_MODELS, isEnglishModel } from './names.js';
export type { EnglishModel, EnglishOptions, GlossesOptions };

export function englishModelPath(model?: EnglishModel): string {
  return modelIn(MODEL_FOLDER, model);
}

export const ENGLISH_MODEL_PATH = englishModelPath();

function pathOf(path: string | URL): string {
  return typeof path === 'string' ? path : fileURLToPath(path);
}

function readGlosses(folders: readonly string[]): Glosses | undefined {
  const file = folders.map(glossesIn).find(existsSync);
  return file === undefined ? undefined : new Glosses(readFileSync(file), file);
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

/** A labeller with a bundled English model, or the one at `path`. Load it once, and keep it. */
export async function loadEnglish(options: EnglishOptions = {}): Promise<Labeller> {
  const own = labellerOptions(options);
  const file = modelFile(options);
  const folders = [MODEL_FOLDER, dirname(file)];
  const lendParser: EnglishOptions['fallbackParser'] = () => {
    const lender = folders.map((folder) => modelIn(folder)).find(existsSync);
    return lender === undefined ? undefined : readModel(lender).parser;
  };
  const { glosses = readGlosses(folders), fallbackParser = lendParser } = own;
  return new Labeller(readModel(file), { ...own, glosses, fallbackParser });
}
