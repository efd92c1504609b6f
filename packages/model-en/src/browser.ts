import { decodeModel, Glosses, Labeller, SemroleError } from '@semrole/pipeline';
import type { EnglishModel } from './names.js';
import { labellerOptions, type EnglishOptions, type GlossesOptions } from './options.js';

export { ENGLISH_MODELS, isEnglishModel, type EnglishModel } from './names.js';
export type { EnglishOptions, GlossesOptions };

type Fetching = Pick<EnglishOptions, 'fetch' | 'onProgress'>;

// Each address is spelt out, so that a bundler can carry the files along.
const MODEL_URLS: Record<EnglishModel, () => URL> = {
  english: () => new URL('../model/english.safetensors', import.meta.url),
  'english-fast': () => new URL('../model/english-fast.safetensors', import.meta.url),
};
const glossesUrl = (): URL => new URL('../model/glosses.jsonl', import.meta.url);

async function download(
  url: string | URL,
  { fetch = globalThis.fetch, onProgress }: Fetching,
): Promise<Uint8Array> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`status ${response.status}`);
  // The length of a compressed response says nothing of the bytes that come out of it.
  const length =
    !response.headers.has('content-encoding') && response.headers.get('content-length');
  let loaded = 0;
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  const collector = new WritableStream({
    write(chunk: Uint8Array<ArrayBuffer>) {
      chunks.push(chunk);
      loaded += chunk.length;
      onProgress?.(loaded, length ? Number(length) : undefined);
    },
  });
  await response.body?.pipeTo(collector);
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

async function fetchDecoded<Decoded>(
  url: string | URL,
  fetching: Fetching,
  decode: (bytes: Uint8Array) => Decoded,
): Promise<Decoded> {
  try {
    return decode(await download(url, fetching));
  } catch (error) {
    const location = { file: String(url) };
    if (error instanceof SemroleError) throw error.at(location);
    throw new SemroleError(
      'DOWNLOAD_FAILED',
      `it cannot be fetched (${(error as Error).message})`,
      'check the connection, and that the file is served at this address',
      location,
    );
  }
}

/** Fetches the bundled glosses, for the `Labeller` of an English model of your own. */
export async function loadGlosses({
  url = glossesUrl(),
  fetch,
}: GlossesOptions = {}): Promise<Glosses> {
  return fetchDecoded(url, { fetch }, (bytes) => new Glosses(bytes, String(url)));
}

/** Those beside a model at the user's address, else the package's own. It labels without them too. */
async function findGlosses({ url, fetch }: EnglishOptions): Promise<Glosses | undefined> {
  if (url === undefined) return loadGlosses({ fetch });
  const beside = String(url).replace(/[^/?#]*([?#].*)?$/, 'glosses.jsonl');
  return loadGlosses({ url: beside, fetch })
    .catch(() => loadGlosses({ fetch }))
    .catch(() => undefined);
}

/** Fetches a bundled English model, and gives a labeller with it. Load it once, and keep it. */
export async function loadEnglish(options: EnglishOptions = {}): Promise<Labeller> {
  const own = labellerOptions(options);
  if (options.path !== undefined && options.url === undefined) {
    throw new SemroleError('BAD_OPTION', 'a browser cannot read a path', 'give a `url`');
  }
  const { model: name = 'english', url = MODEL_URLS[name]() } = options;
  const [model, glosses] = await Promise.all([
    fetchDecoded(url, options, (bytes) => decodeModel(bytes, options.url ? undefined : name)),
    own.glosses ?? findGlosses(options),
  ]);
  return new Labeller(model, { ...own, glosses });
}
