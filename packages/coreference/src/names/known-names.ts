import type { Gender } from '@semrole/lang-en/names';
import { newEntity, type Entity } from '../entity.js';
import { formOf, isFormOf, type Form } from './forms.js';

/** A long document forgets the words of names that it has not used for longest. */
const MOST_WORDS = 4000;
const MOST_BEARERS = 16;

interface Known {
  entity: Entity;
  form: Form;
}

export interface UsedName {
  name: string;
  offset?: number;
  kind: Form['kind'];
  hasArticle?: boolean;
  gender?: Gender;
  alias?: string;
}

/** The proper names of one document, each in the fullest form that it has used so far. */
export class KnownNames {
  /** By each of their words, their initials and their alias, the latest used last. */
  private readonly bearers = new Map<string, Known[]>();

  constructor(private readonly givenNames: ReadonlyMap<string, Gender>) {}

  /** Whom a name stands for: the one known bearer that fits it, or else someone new. */
  entityOf(used: UsedName): Entity {
    const { name, offset, hasArticle = false, alias } = used;
    const form = formOf(name, used.kind);
    // Whatever the network says, a given name and a surname are a person's.
    if (form.kind === 'thing' && form.words.length === 2 && this.givenNames.has(form.words[0])) {
      form.kind = 'person';
    }
    const defined = this.bearers.get(`=${name.toLowerCase()}`)?.at(-1);
    if (defined) return defined.entity;
    const stated = used.gender ?? form.gender;
    const isGiven = !hasArticle && !form.hasTitle && form.kind !== 'body' && form.kind !== 'place';
    const gender = stated ?? (isGiven ? this.givenNames.get(form.words[0]) : undefined);

    const near = new Set(form.words.flatMap((word) => this.bearers.get(word) ?? []));
    // A lone word may be a surname, whatever gender it has as a given name.
    const sure = form.words.length > 1 ? gender : stated;
    const agreeing = [...near].filter(({ entity }) => {
      const { he, she } = entity.pronouns;
      const known =
        entity.gender ?? (Math.abs(he - she) < 0.7 ? undefined : he > she ? 'he' : 'she');
      return !sure || !known || known === sure;
    });
    const fuller = agreeing.filter((known) => isFormOf(form, known.form, hasArticle));
    const same = fuller.filter((known) => known.form.words.length === form.words.length);
    const fits = same.length > 0 ? same : fuller;
    const shorter = fits.length > 0 ? [] : agreeing.filter((known) => mayGrow(known, form));
    const [only] = [fits, shorter].find((found) => found.length === 1) ?? [];
    const known = only ?? { entity: newEntity(name, offset, true), form };

    if (only && isFuller(form, only.form)) {
      known.form = form;
      Object.assign(known.entity, { name, offset });
    }
    // One doubtful sighting should not settle for good that a name is a thing's.
    if (known.form.kind === 'thing' && same.includes(known)) known.form.kind = form.kind;
    const { entity } = known;
    if (!entity.isGenderStated && (stated || known.form === form)) {
      entity.gender = gender ?? entity.gender;
      entity.isGenderStated = stated !== undefined;
    }
    // A name that two bearers fit is nobody new.
    if (fits.length < 2) this.remember(known, alias);
    return entity;
  }

  private remember(known: Known, alias: string | undefined): void {
    const { words, initials } = known.form;
    const keys = [...words, initials, ...(alias ? [`=${alias.toLowerCase()}`] : [])];
    for (const key of keys) {
      if (key.length < 2) continue;
      const others = this.bearers.get(key)?.filter((other) => other !== known) ?? [];
      this.bearers.delete(key);
      this.bearers.set(key, [...others.slice(1 - MOST_BEARERS), known]);
    }
    for (const key of this.bearers.keys()) {
      if (this.bearers.size <= MOST_WORDS) break;
      this.bearers.delete(key);
    }
  }
}

/** A headline's "Norvik" becomes Norvik Steel, but a much named Google does not become Google Cloud. */
function mayGrow({ entity, form }: Known, fuller: Form): boolean {
  return (fuller.kind === 'person' || entity.phrases < 3) && isFormOf(form, fuller, false);
}

function isFuller(form: Form, than: Form): boolean {
  const fullness = ({ words, legalForm, hasTitle }: Form): number =>
    2 * words.length + Number(hasTitle || legalForm !== undefined);
  return fullness(form) > fullness(than);
}
