// What outlives the page: in its history entry, in a link, and from one visit to the next.
import type { Source } from './messages.js';

const MODEL_KEY = 'semrole-model';
/** Browsers limit what a history entry holds. */
const MOST_KEPT_BYTES = 4e6;

export interface Visit {
  /** The typed `text` and the form's choices. */
  fields: URLSearchParams;
  file?: Source;
  /** The name of an opened file that was too large to keep. */
  lostFile?: string;
}

/** Browsers may withhold storage, and the page works without it. */
function withStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

export function rememberModel(name: string): void {
  withStorage((storage) => storage.setItem(MODEL_KEY, name));
}

/** The visit as it was left, for Back and reload; or else as its link describes it. */
export function readVisit(): Visit {
  const saved = history.state as (Omit<Visit, 'fields'> & { fields: string }) | null;
  const fields = new URLSearchParams(saved?.fields ?? location.hash.slice(1));
  const model =
    fields.get('model') ??
    new URLSearchParams(location.search).get('model') ??
    withStorage((storage) => storage.getItem(MODEL_KEY));
  if (model) fields.set('model', model);
  return { ...saved, fields };
}

/** A browser sends a fragment to no server. */
export function linkTo({ fields }: Visit): string {
  return new URL(`#${fields}`, location.href).href;
}

/**
 * The text stays out of the address, and so out of synced history, unless a link is asked for. A
 * link stays there for as long as it is true.
 */
export function saveVisit(visit: Visit, link = location.href): void {
  const isTrue = link === linkTo(visit) && !visit.file;
  const address = isTrue ? link : location.pathname + location.search;
  const { fields, file } = visit;
  const kept = file && file.content.length > MOST_KEPT_BYTES ? { lostFile: file.file } : { file };
  history.replaceState({ fields: String(fields), ...kept }, '', address);
}
