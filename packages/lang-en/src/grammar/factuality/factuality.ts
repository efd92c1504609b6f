import { extended } from '@semrole/core';
import {
  attachmentOf,
  carrierOf,
  clauseHeadOf,
  finiteWordOf,
  isNoun,
  isPerfectClause,
  isVerb,
  lemmaAt,
  markerOfClause,
  tagAt,
  type Attachment,
  type Labelled,
} from '../clauses.js';
import { speakerOf } from '../subjects.js';
import { dependents, hasSubject, wordAt } from '../words.js';
import { REPORTING } from './governors.js';
import { isCommand, isQuestion, modalClauseOf, polarityOf } from './marks.js';
import { valueOfModal } from './modality.js';
import { modifiersSay } from './modifiers.js';
import { FACT, inside, isAsserted, type Factuality, type KnownStance } from './stance.js';
import { surroundingsOf } from './surroundings.js';

/*
 * Factuality is worked out from the top of the sentence down. A clause starts from its surroundings,
 * which its governor or its marker gives, and then its own modal, negation and adverbs are applied.
 */

/** These stand beside their host, and are no part of it. */
const SIDE_BY_SIDE = /^(?:parataxis|list|discourse|appos|dep)$/;

/** Where a clause stands. */
interface Setting {
  stance: KnownStance;
  /** Whether it can ask or command, as a main clause or a quotation can. */
  isFree: boolean;
  /** Whether its marker settles its value, as "if" does whatever the modal. */
  isSettled?: boolean;
}

/** Gives the stance of each predicate of a sentence. */
export class StanceReader {
  private quotationMarks?: number[];
  private readonly stances = new Map<number, KnownStance>();

  /** `leadIn` is what the lead-in of a list gives to the main clause of an item that continues it. */
  constructor(
    private readonly sentence: Labelled,
    private readonly leadIn?: KnownStance,
  ) {}

  of(predicate: number): KnownStance {
    const head = clauseHeadOf(this.sentence, predicate);
    let stance = this.stances.get(head);
    if (!stance) {
      // Roles can hold one another in a circle, which a tree cannot.
      this.stances.set(head, FACT);
      stance = this.withOwnWords(head, this.settingOf(head));
      this.stances.set(head, stance);
    }
    return stance;
  }

  private settingOf(head: number): Setting {
    const { sentence } = this;
    const attachment = attachmentOf(sentence, head);
    if (!attachment) return this.mainSetting(head);
    const { relation, host, marker } = attachment;
    if (relation === 'conj' && !this.hasOwnMarker(head, attachment)) return this.settingOf(host);
    if (SIDE_BY_SIDE.test(relation) && !(isNoun(sentence, head) && !hasSubject(sentence, head))) {
      if (this.isReporting(head)) return { stance: FACT, isFree: false };
      if (this.isReporting(host, head)) return { stance: this.saidBy(host, FACT), isFree: true };
      const { stance, isFree } = this.settingOf(host);
      return { stance: isFree || stance.source ? stance : FACT, isFree: true };
    }
    const stance = surroundingsOf({
      sentence,
      head,
      host,
      marker,
      span: attachment.span,
      relation: relation === 'conj' ? 'advcl' : relation,
      outer: this.of(host),
    });
    const isQuoted =
      relation === 'ccomp' && marker === '' && this.isInQuotes(head) && !this.isInQuotes(host);
    if (stance.factuality === 'fact' && this.isInQuotes(head))
      return { stance: { ...stance, ...this.quoteAround(host) }, isFree: false };
    return {
      stance,
      isFree: isQuoted,
      isSettled:
        /\b(?:if|unless|whether)\b/.test(marker) ||
        (relation === 'advcl' && stance.factuality === 'conditional'),
    };
  }

  /** "and if it fails" and "or to rent it" do not take the first conjunct's surroundings blindly. */
  private hasOwnMarker(head: number, { marker, host }: Attachment): boolean {
    return (
      /^(?:if|unless|whether)$/.test(marker) &&
      marker !== markerOfClause(this.sentence, host) &&
      !isNoun(this.sentence, head)
    );
  }

  private mainSetting(head: number): Setting {
    const { sentence, leadIn } = this;
    if (leadIn) return { stance: leadIn, isFree: false };
    const marker = markerOfClause(sentence, head);
    if (/^(?:if|unless)$/.test(marker))
      return { stance: inside(FACT, 'conditional'), isFree: false, isSettled: true };
    if (marker.endsWith('to') && !isNoun(sentence, head)) {
      return {
        stance: {
          ...inside(FACT, hasSubject(sentence, head) ? 'future' : 'intended'),
          tense: 'future',
        },
        isFree: false,
      };
    }
    // A term that is being defined stands in quotation marks too.
    const isTerm = isNoun(sentence, head) && !hasSubject(sentence, head);
    const isQuotation = this.isInQuotes(head) && !isTerm && !this.isReporting(head);
    return { stance: isQuotation ? inside(FACT, 'reported') : FACT, isFree: true };
  }

  /** Whether a clause is the "she said" of "The mill, she said, is closed". */
  private isReporting(head: number, beside?: number): boolean {
    const { sentence } = this;
    const complements = dependents(sentence, head, /^(?:[cx]comp|obj)/);
    const isTelling =
      lemmaAt(sentence, head) === 'tell' && !complements.some((each) => isVerb(sentence, each));
    if (beside !== undefined && beside > head && !this.isInQuotes(beside)) return false;
    return (
      REPORTING.test(lemmaAt(sentence, head)) &&
      hasSubject(sentence, head) &&
      (complements.length === 0 || isTelling)
    );
  }

  private saidBy(verb: number, outer: KnownStance): KnownStance {
    return {
      ...inside(outer, 'reported', outer.negated),
      source: speakerOf(this.sentence, verb) ?? outer.source,
    };
  }

  /** In a quotation, even what is taken for granted is the speaker's. */
  private quoteAround(host: number): Partial<KnownStance> {
    const { source } = this.of(host);
    return source ? { factuality: 'reported', source } : {};
  }

  private isInQuotes(index: number): boolean {
    const { tokens } = this.sentence;
    const marks = (this.quotationMarks ??= [...tokens.keys()].filter((at) =>
      /^(?:["“”]|``|'')$/.test(tokens[at].text),
    ));
    if (marks.length === 0) return false;
    const opens = (at: number): boolean =>
      /^(?:“|``)$/.test(tokens[at].text) ||
      (tokens[at].text === '"' && (at === 0 || tagAt(this.sentence, at) === '``'));
    const [before, after] = [marks.findLast((at) => at < index), marks.find((at) => at > index)];
    return before === undefined ? after !== undefined && !opens(after) : opens(before);
  }

  private withOwnWords(head: number, { stance: around, isFree, isSettled }: Setting): KnownStance {
    const { sentence } = this;
    const carrier = carrierOf(sentence, head);
    const reporting = dependents(sentence, carrier, /^parataxis/).find((each) =>
      this.isReporting(each),
    );
    const outer = reporting === undefined ? around : this.saidBy(reporting, around);
    const { negated, modal } = polarityOf(sentence, head);
    const { value, source, hasCondition } = modifiersSay(sentence, head);

    let factuality = value ?? outer.factuality;
    if (value === 'reported' && !isAsserted(outer)) factuality = outer.factuality;
    if (modal) factuality = this.underModal(head, modal, negated, extended(outer, { factuality }));
    if (isFree && isQuestion(sentence, head)) factuality = 'asked';
    if (isFree && isCommand(sentence, head) && (factuality !== 'asked' || modal))
      factuality = 'required';
    if (hasCondition && !/^(?:required|possible|asked)$/.test(factuality))
      factuality = 'conditional';
    if (isSettled) factuality = outer.factuality;
    return {
      factuality,
      negated: negated !== outer.negated,
      modal: modal ?? outer.modal,
      source: source ?? outer.source,
      tense: this.tenseOf(carrier, factuality, outer),
    };
  }

  private underModal(
    head: number,
    modal: string,
    negated: boolean,
    outer: KnownStance,
  ): Factuality {
    const value = valueOfModal(modal, negated, () => modalClauseOf(this.sentence, head));
    if (value === 'fact') return outer.factuality;
    // "said it would sell" only shifts "will" into the past.
    const isShifted =
      modal === 'would' &&
      outer.factuality === 'reported' &&
      outer.tense === 'past' &&
      !this.isInQuotes(head) &&
      !modalClauseOf(this.sentence, head).hasAspect;
    if (isShifted) return 'future';
    // "doubts that it will sell" and "will probably sell" foretell nothing.
    const isHedged = value === 'future' && /^(?:possible|intended|asked)$/.test(outer.factuality);
    return isHedged ? outer.factuality : value;
  }

  private tenseOf(head: number, factuality: Factuality, outer: KnownStance): KnownStance['tense'] {
    const { sentence } = this;
    if (factuality === 'future') return 'future';
    const finite = finiteWordOf(sentence, head);
    if (isPerfectClause(sentence, head)) return 'past';
    if (finite === undefined)
      return factuality === 'required' && outer.factuality === 'fact' ? 'future' : outer.tense;
    if (tagAt(sentence, finite) === 'VBD') return 'past';
    return tagAt(sentence, finite) === 'MD' && !/^(?:could|would)$/.test(wordAt(sentence, finite))
      ? 'future'
      : undefined;
  }
}
