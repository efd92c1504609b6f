import { loadEnglish, loadGlosses, type EnglishModel } from '@semrole/model-en';
import { decodeModel, Labeller, type Glosses, type Model } from '@semrole/pipeline';
import type { ModelChoice } from '../messages.js';
import { modelFiles } from '../model-files.js';
import { loadThroughCache } from './model-cache.js';

interface Loading {
  signal: AbortSignal;
  onProgress: (loaded: number, total: number) => void;
}

const GLOSSES_PATIENCE_MILLISECONDS = 5000;

const bundled = new Map<EnglishModel, Labeller>();

async function openBundled(model: EnglishModel, loading: Loading): Promise<Labeller> {
  // A server that compresses the file does not say how large it is.
  const { bytes } = modelFiles[`${model}.safetensors`];
  const onProgress = (loaded: number): void => loading.onProgress(Math.min(loaded, bytes), bytes);
  const labeller =
    bundled.get(model) ??
    (await loadThroughCache(loading.signal, (fetch) => loadEnglish({ model, onProgress, fetch })));
  bundled.set(model, labeller);
  return labeller;
}

/** A model of one's own labels without them too, and should not wait on a bad connection. */
function glossesIfAtHand(): Promise<Glosses | undefined> {
  const signal = AbortSignal.timeout(GLOSSES_PATIENCE_MILLISECONDS);
  return loadThroughCache(signal, (fetch) => loadGlosses({ fetch })).catch(() => undefined);
}

export async function readOwnModel(file: File): Promise<Model> {
  return decodeModel(new Uint8Array(await file.arrayBuffer()));
}

/** An English model of one's own borrows the glosses, and a bundled model's parser if it has none. */
export async function openModel(choice: ModelChoice, loading: Loading): Promise<Labeller> {
  if (typeof choice === 'string') return openBundled(choice, loading);
  const model = await readOwnModel(choice);
  if (model.language.tag !== 'en') return new Labeller(model);
  const lender = model.parser
    ? undefined
    : (bundled.get('english') ?? (await openBundled('english-fast', loading)));
  const glosses = await glossesIfAtHand();
  return new Labeller(model, { glosses, fallbackParser: () => lender?.model.parser });
}
