import { modelFiles } from '../model-files.js';

const FOLDER = new URL('../model/', import.meta.url);

/** A file that changes gets another address, so that no cache can answer with the old one. */
function versioned(url: string | URL): string {
  const address = new URL(url, FOLDER);
  const name = address.pathname.slice(FOLDER.pathname.length);
  address.searchParams.set('version', modelFiles[name].version);
  return address.href;
}

/** Browsers withhold storage from insecure pages and some private windows. The page works without. */
async function withCache<Result>(
  use: (cache: Cache) => Promise<Result>,
): Promise<Result | undefined> {
  try {
    return await use(await caches.open(`semrole ${FOLDER.href}`));
  } catch {
    return undefined;
  }
}

async function dropOldVersions(cache: Cache): Promise<void> {
  const current = Object.keys(modelFiles).map(versioned);
  for (const { url } of await cache.keys()) if (!current.includes(url)) await cache.delete(url);
}

/**
 * Runs `load` with a `fetch` that prefers the files of an earlier visit. Files are kept only once
 * they have loaded, so that a damaged one is never served again.
 */
export async function loadThroughCache<Loaded>(
  signal: AbortSignal,
  load: (fetch: (url: string | URL) => Promise<Response>) => Promise<Loaded>,
): Promise<Loaded> {
  const reused: string[] = [];
  const fetched = new Map<string, Response>();
  async function fetchFile(url: string | URL): Promise<Response> {
    const address = versioned(url);
    const kept = await withCache((cache) => cache.match(address));
    if (kept) {
      reused.push(address);
      return kept;
    }
    const response = await fetch(address, { signal, cache: 'no-cache' });
    fetched.set(address, response.clone());
    return response;
  }
  try {
    const loaded = await load(fetchFile);
    await withCache(async (cache) => {
      await dropOldVersions(cache);
      for (const [address, response] of fetched) await cache.put(address, response);
    });
    return loaded;
  } catch (error) {
    if ((error as { code?: string }).code !== 'DOWNLOAD_FAILED') {
      await withCache((cache) => Promise.all(reused.map((address) => cache.delete(address))));
    }
    throw error;
  }
}
