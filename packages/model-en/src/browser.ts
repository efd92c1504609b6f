import { decodeModel, Labeller, SemroleError, type LabellerOptions } from '@semrole/pipeline';
import { modelUrl, type EnglishModel } from './names.js';

export { ENGLISH_MODELS, isEnglishModel, type EnglishModel } from './names.js';

export interface EnglishOptions extends LabellerOptions {
  /** `english` by default. */
  model?: EnglishModel;
  /** In a browser: where the model file is served, if the bundler does not carry it along. */
  url?: string | URL;
  /** In a browser: told the bytes that have arrived, and their total if the server gives it. */
  onProgress?: (loaded: number, total: number | undefined) => void;
}

async function download(
  url: string | URL,
  onProgress: EnglishOptions['onProgress'],
): Promise<Uint8Array> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`status ${response.status}`);
  // The length of a compressed response says nothing of the bytes that come out of it.
  const length =
    !response.headers.has('content-encoding') && response.headers.get('content-length');
  let loaded = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      loaded += chunk.length;
      onProgress?.(loaded, length ? Number(length) : undefined);
      controller.enqueue(chunk);
    },
  });
  return new Uint8Array(await new Response(response.body?.pipeThrough(counter)).arrayBuffer());
}

/** Fetches a bundled English model, and gives a labeller with it. Load it once, and keep it. */
export async function loadEnglish({
  model,
  url = modelUrl(model),
  onProgress,
  ...options
}: EnglishOptions = {}): Promise<Labeller> {
  try {
    return new Labeller(decodeModel(await download(url, onProgress)), options);
  } catch (error) {
    const location = { file: String(url) };
    if (error instanceof SemroleError) throw error.at(location);
    throw new SemroleError(
      'DOWNLOAD_FAILED',
      `it cannot be fetched (${(error as Error).message})`,
      'check the connection, and that the model file is served at this address',
      location,
    );
  }
}
