import { irregularLemma } from '../../irregular-lemmas.js';
import { tokenise } from '../../text/tokenise.js';
import { implied } from '../factuality/complements.js';
import {
  governorClassOf,
  type ComplementForm,
  type GovernorClass,
} from '../factuality/governors.js';
import { valueOfModal, type ModalClause } from '../factuality/modality.js';
import { FACT, inside, type KnownStance } from '../factuality/stance.js';
import { spelledOutModal } from '../modals.js';
import { AUXILIARIES, PREPOSITIONS, wordAt } from '../words.js';

/*
 * A lead-in breaks off before its verb ("The Reseller shall not:"), and parsers stumble on that.
 * So it is read word by word: a subject, then modals, negations and governing words.
 */

/** What the lead-in of a list gives to an item that continues it. */
export interface LeadIn {
  subject?: string;
  stance: KnownStance;
}

/** How an item begins, which decides what it can continue. */
export interface ItemStart extends ModalClause {
  /** `predicate` is a verb with a tense and no subject: "fails to pay". */
  form: ComplementForm | 'predicate';
}

const OPENS_ASIDE =
  /^(?:if|unless|when|where|while|once|except|subject|notwithstanding|provided|following|however|further(?:more)?|moreover|also|accordingly|specifically|additionally|otherwise|pursuant|because|although)$/;
const FILLER =
  /\b(?:(?:do|doing|perform|engage in|engaging in|take|undertake) (?:(?:any|all|each|one|either) (?:or more )?of )?(?:the following|these)(?: \w+)?|as follows|at (?:any|all) times?|directly or indirectly|under any circumstances|among other things|either|also|hereby|further|\w+ly)(?= |$)/gi;
const CONDITION =
  /(?:^|.*\s)(?:if|unless|when(?:ever)?|where|in (?:the event|case)(?: that)?|provided that)(?:\s+(.*))?$/i;
const PRONOUN = /^(?:i|we|you|he|she|it|they)$/;

/** The dictionary forms that a word may have, for want of a tagger. */
function lemmasOf(word: string): string[] {
  const stems = [/s$/, /es$/, /d$/, /ed$/, /(?<=(.))\1ed$/, /ing$/].map((ending) =>
    word.replace(ending, ''),
  );
  return [word, irregularLemma(word, 'VBN') ?? word, ...stems];
}

function classOf(word: string, form: ComplementForm): GovernorClass | undefined {
  return lemmasOf(word)
    .map((lemma) => governorClassOf(form, lemma))
    .find(Boolean);
}

function opensAside(part: string): boolean {
  const first = part.trim().split(' ')[0].toLowerCase();
  return OPENS_ASIDE.test(first) || PREPOSITIONS.has(first);
}

/** A lead-in's words, from its subject on, without its asides. */
class LeadInWords {
  readonly words: string[];
  private readonly ranges: { start: number; end: number }[];

  constructor(private readonly text: string) {
    const tokens = tokenise(text);
    this.ranges = tokens;
    this.words = tokens.map((_, index) => wordAt({ tokens }, index));
  }

  slice(start: number, end: number): string | undefined {
    return start < end
      ? this.text.slice(this.ranges[start].start, this.ranges[end - 1].end).replace(/,$/, '')
      : undefined;
  }

  /** The first auxiliary, or else the first governing verb; the length if there is neither. */
  verbIndex(form: ComplementForm): number {
    const { words } = this;
    const isVerb = (word: string, index: number): boolean => {
      if (/^(?:who|which|that)$/.test(words[index - 1])) return false;
      if (AUXILIARIES.has(word) || word === 'never' || word === 'please') return true;
      const isAfterSubject =
        index > 0 && !/^(?:the|an?|any|each|no|of|this|its|their|our|your)$/.test(words[index - 1]);
      const isListed =
        classOf(word, form) !== undefined ||
        /^(?:grant|give|warrant|represent|confirm|certif|acknowledge)/.test(word);
      return (
        isAfterSubject &&
        isListed &&
        !AUXILIARIES.has(words[index + 1]) &&
        (/(?:s|ed)$/.test(word) || /(?:s|^i|^we|^you|^they|staff)$/.test(words[index - 1]))
      );
    };
    const index = words.findIndex(isVerb);
    return index < 0 ? words.length : index;
  }
}

/** The main clause: no brackets, nothing before the subject, and no aside after the verb. */
function mainClauseOf(leadIn: string, form: ComplementForm): string {
  const parts = leadIn
    .replace(/\s*\([^()]*\)/g, '')
    .replace(/[\s:–—-]+$/, '')
    .replace(/^.*[;:] /, '')
    .split(/, /);
  while (parts.length > 1 && (opensAside(parts[0]) || /^(?:and|or|but|then) /i.test(parts[0])))
    parts.shift();
  const hasVerb = (part: string): boolean => {
    const read = new LeadInWords(part);
    return read.verbIndex(form) < read.words.length;
  };
  const verbPart = Math.max(
    0,
    parts.findIndex((part) => hasVerb(part) && !/^(?:who|which) /.test(part)),
  );
  const subject = parts.slice(0, verbPart).filter((part) => !opensAside(part));
  // "shall not, and shall not permit anyone to" is settled by its first half.
  const rest = parts
    .slice(verbPart + 1)
    .filter(
      (part, index, all) =>
        index === all.length - 1 &&
        (index > 0 || /^(?:except|other than) /.test(part)) &&
        /^(?:not|be|to|have|except|other|\w+ (?:\w+ )*to$)/.test(part) &&
        !/^(?:and|or|nor) /.test(part),
    );
  return [[...subject, parts[verbPart]].join(', '), ...rest]
    .join(' ')
    .replace(/ (?:and|or|nor) (?:shall|will|must|may|agrees?)\b.*/, '');
}

/** "During the Term the Reseller" and "This week we" without what stands before the subject. */
function bareSubject(phrase: string | undefined): string | undefined {
  if (phrase === undefined) return undefined;
  const pronoun = /(?<=\w )(?:I|we|you|he|she|they)$/i.exec(phrase)?.[0];
  if (pronoun && !/\b(?:and|or|nor|of) \w+$/i.test(phrase)) return pronoun;
  if (!opensAside(phrase)) return phrase.replace(/^(?:and|then) /i, '');
  return /^.*\S (?<!\b(?:of|to|in|and|or|under|during|for|by|with) )((?:the|each|either|neither|no|an?|any|all) .*)$/i.exec(
    phrase,
  )?.[1];
}

/** Reads the words after the subject. Undefined if they are complete, and leave nothing to continue. */
function readPredicate(text: string, start: LeadIn, item: ItemStart): LeadIn | undefined {
  const read = new LeadInWords(text.replace(FILLER, '').replace(/\s+/g, ' ').trim());
  const { words } = read;
  const form = item.form === 'predicate' ? 'infinitive' : item.form;
  let { subject, stance } = start;
  let modal: string | undefined;
  const settle = (): void => {
    if (!modal) return;
    const head = subject
      ?.toLowerCase()
      .replace(/ (?:of|and|nor|or) .*/, '')
      .split(' ')
      .at(-1)
      ?.replace(/s$/, '');
    // A list of things that may not be done is a list of rules.
    const value = valueOfModal(modal, stance.negated, () => ({
      ...item,
      subject: head,
      citesRule: item.verb !== 'be',
    }));
    stance = { ...inside(stance, value, stance.negated), modal, tense: 'future' };
    modal = undefined;
  };
  for (let index = 0; index < words.length; index++) {
    const word = words[index];
    const to = words.findIndex(
      (each, at) =>
        at > index &&
        /^(?:to|from|for|of|on)$/.test(each) &&
        ((each !== 'of' && each !== 'for' && each !== 'on') || at === words.length - 1),
    );
    const isLast = index === words.length - 1;
    const governorClass =
      /^(?:be|do)$/.test(word) || (AUXILIARIES.has(word) && words[index + 1] !== 'to')
        ? undefined
        : (classOf(word, form) ?? classOf(word, 'infinitive'));
    if (spelledOutModal(word)) modal = spelledOutModal(word);
    if (/^(?:not|n't|never|no|cannot)$/.test(word))
      stance = { ...stance, negated: !stance.negated };
    else if (/^(?:except|other)$/.test(word))
      return { subject, stance: inside(stance, 'possible') };
    else if (/^(?:grants?|gives?)$/.test(word)) {
      const right = words.findLastIndex((each) => /^(?:the|a)$/.test(each));
      subject = read.slice(index + 1 + Number(words[index + 1] === 'to'), right) ?? subject;
      return { subject, stance: inside(stance, 'possible') };
    } else if (
      governorClass &&
      (to > 0 || isLast || words[index + 1] === 'not' || /^(?:let|make|help)s?$/.test(word))
    ) {
      if (modal === undefined || word !== modal) settle();
      const end = to > 0 ? to : words.length;
      const isDenied = words[end - 1] === 'not' && end - 1 > index;
      subject = read.slice(index + 1, end - Number(isDenied)) ?? subject;
      const inner = implied(stance, governorClass);
      stance = {
        ...inner,
        negated: inner.negated !== isDenied,
        modal: stance.modal ?? (/^ha/.test(word) ? 'have to' : undefined),
      };
      index = end;
    } else if (
      !AUXILIARIES.has(word) &&
      !/^(?:the|an?|to|please|best|all|its|their|reasonable|use|always)$/.test(word)
    ) {
      // "shall protect the site by:" and "uses the data to:" go on; "shall obey these rules:" does not.
      const last = words[words.length - 1];
      if (!/^(?:to|by)$/.test(last))
        return opensAside(word) ? (settle(), { subject, stance }) : undefined;
      settle();
      return {
        subject,
        stance:
          last === 'by'
            ? stance
            : {
                ...inside(stance, stance.negated ? 'fact' : 'intended', stance.negated),
                modal: stance.negated ? stance.modal : undefined,
              },
      };
    }
  }
  settle();
  return { subject, stance };
}

function readOne(leadIn: string, outer: LeadIn | undefined, item: ItemStart): LeadIn | undefined {
  const form = item.form === 'predicate' ? 'clause' : item.form;
  const bare = leadIn.replace(/[\s:–—-]+$/, '');
  const condition = CONDITION.exec(bare);
  if (
    condition &&
    !/,/.test(condition[1] ?? '') &&
    (item.form === 'predicate' || item.form === 'clause')
  ) {
    const subject = /\bfollowing\b/.test(condition[1] ?? '') ? undefined : condition[1];
    return item.form === 'clause' && subject
      ? undefined
      : { subject, stance: inside(FACT, 'conditional') };
  }
  if (outer && opensAside(bare) && !bare.includes(', ')) return outer;
  // "agrees that it will not" starts anew.
  const [, frame, inner] = /^(.*) that,?(?: |$)(.*)$/.exec(bare) ?? [];
  const clause = new LeadInWords(mainClauseOf(inner || (frame ?? bare), form));
  const verb = clause.verbIndex(form);
  const subject = bareSubject(clause.slice(0, verb));
  if (item.form === 'clause') {
    const isSaying = inner === '' && subject !== undefined;
    return isSaying && /\b(?:shall|must) (?:ensure|procure)/.test(frame)
      ? { stance: inside(FACT, 'required') }
      : isSaying && !PRONOUN.test(subject.toLowerCase()) && verb < clause.words.length
        ? { stance: { ...inside(FACT, 'reported'), source: subject } }
        : undefined;
  }
  if (outer && (verb === 0 || verb === clause.words.length))
    return readPredicate(clause.slice(0, clause.words.length) ?? '', outer, item);
  if (verb === clause.words.length) {
    const isSubject =
      item.form === 'predicate' &&
      subject &&
      (PRONOUN.test(subject.toLowerCase()) ||
        /^(?:[Tt]he|[Ee]ach) (?:[A-Z]|team|party|company)/.test(subject));
    return isSubject ? { subject, stance: FACT } : undefined;
  }
  const isNobody = /^(?:no|neither|nobody|none)\b/i.test(subject ?? '');
  const start = {
    subject: /^it$/i.test(subject ?? '') && clause.words[verb] === 'is' ? undefined : subject,
    stance: inside(FACT, verb === 0 ? 'required' : 'fact', isNobody),
  };
  return readPredicate(clause.slice(verb, clause.words.length) ?? '', start, item);
}

/** "Prohibited uses:" and "The following are forbidden:" have no verb to continue, and still forbid. */
const FORBIDS = /(?<!\bnot )\b(?:prohibited|forbidden|banned|not (?:allowed|permitted))\b/i;

/** What a list's lead-ins, outermost first, give to an item. Undefined if it stands alone. */
export function readLeadIns(leadIns: readonly string[], item: ItemStart): LeadIn | undefined {
  let leadIn: LeadIn | undefined;
  for (const [level, text] of leadIns.entries()) {
    const isLast = level === leadIns.length - 1;
    leadIn = readOne(text, leadIn, isLast ? item : { form: 'infinitive' });
    if (item.form === 'gerund' && FORBIDS.test(text) && !/\bfrom\b/.test(text))
      leadIn = { stance: inside(FACT, 'required', true) };
  }
  return leadIn;
}
