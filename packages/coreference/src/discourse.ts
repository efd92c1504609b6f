import type { Gender } from '@semrole/lang-en/names';
import { newEntity, participantOf, type Entity } from './entity.js';
import { ORGANIZATION, PERSON, PLACE, type ReadMention } from './mentions/mention.js';
import { KnownNames, type UsedName } from './names/known-names.js';
import type { Note } from './note.js';
import { candidatesFor } from './ranker/candidates.js';
import { isBacked } from './ranker/patterns.js';
import { isGendered, questionOf, type Heard, type Question } from './ranker/features.js';
import { Speakers } from './speakers.js';

/** How many mentions a pronoun looks back over. */
const WINDOW = 120;
const MOST_ODDS = 4;
const THIRD_PERSON = /^(?:he|she|it|they)$/;
const DEFINITE = /^(?:the|this|that|these|those|nmod:poss|)$/;

/** Whom a mention most likely stands for. */
export interface Link {
  mention: ReadMention;
  /** As it was then: its name may grow later. */
  entity: Entity;
  by: 'ranker' | 'name' | 'speaker' | 'writer';
  /** The ranker's probability, before it is calibrated. */
  odds: number;
  /** Whether a pattern of the grammar backs the ranker's choice. */
  isBacked?: boolean;
  /** For an "I" whose speaker is a pronoun: the link of that one. */
  through?: Link;
}

function guessedKind({ kinds }: ReadMention): UsedName['kind'] {
  if (kinds[PERSON] === 0) return 'unknown';
  if (kinds[PLACE] > 0.7) return 'place';
  if (kinds[PERSON] + kinds[ORGANIZATION] < 0.4) return 'thing';
  return kinds[PERSON] > kinds[ORGANIZATION] ? 'person' : 'body';
}

/** One document as far as it has been read: its latest mentions, its names and who is speaking. */
export class Discourse {
  private readonly earlier: Heard[] = [];
  private readonly names: KnownNames;
  private readonly speakers = new Speakers<Pick<Link, 'entity' | 'through'>>();
  private sentence = 0;

  constructor(
    private readonly rank?: (question: Question) => readonly number[],
    givenNames: ReadonlyMap<string, Gender> = new Map(),
  ) {
    this.names = new KnownNames(givenNames);
  }

  /** Takes in the next sentence, and links its pronouns and short names. */
  next(note: Note<ReadMention>): Link[] {
    const { earlier, speakers } = this;
    speakers.begin(note);
    const writer = note.writer
      ? this.names.entityOf({ name: note.writer, kind: 'person' })
      : undefined;
    const heard = note.mentions.map((mention, rank): Heard => ({
      mention,
      sentence: this.sentence,
      rank: mention.members?.[0] ?? rank,
      isQuoted: speakers.isQuoted(mention.token),
      isSpeaker:
        note.quoting.marks.length > 0 &&
        note.quoting.sayings.some(
          ({ speaker, token }) => speaker === rank && !speakers.isQuoted(token),
        ),
      odds: [],
    }));
    const links: Link[] = [];
    for (const each of heard) if (!each.mention.pronoun) links.push(...this.name(each, heard));

    const inOrder = heard.toSorted((one, other) => placeOf(one.mention) - placeOf(other.mention));
    inOrder.forEach((each, at) => {
      const { type, name, offset, pronoun, lemma, describes } = each.mention;
      if (pronoun && !THIRD_PERSON.test(lemma)) return;
      if (pronoun) links.push(...this.resolve(each, inOrder.slice(at + 1)));
      const subject =
        describes === undefined
          ? undefined
          : heard.find(({ mention }) => mention.token === describes);
      // A pronoun takes the words of the latest phrase before it.
      if (type === 'common') Object.assign(each.odds[0][0], { name, offset });
      if (subject && each.mention.type === 'common' && subject.odds[0]?.[1] > 0.5)
        each.odds = subject.odds;
      earlier.push(each);
    });
    earlier.splice(0, earlier.length - WINDOW);
    this.sentence++;
    return [...links, ...this.firstPersons(heard, links, writer)];
  }

  /** Gives a noun phrase its entity. A name that has a fuller form is linked to that. */
  private name(heard: Heard, sentence: readonly Heard[]): Link[] {
    const { mention } = heard;
    const { type, name, offset, gender, alias, determiner } = mention;
    const entity =
      type === 'proper'
        ? this.names.entityOf({
            name,
            offset,
            gender,
            alias,
            kind: guessedKind(mention),
            hasArticle: determiner === 'the',
          })
        : Object.assign(this.repeated(mention, sentence) ?? newEntity(name, offset, false), {
            gender,
            isGenderStated: gender !== undefined,
          });
    const members = mention.members?.map((member) => sentence[member].odds.at(0)?.[0]);
    if (members)
      entity.members = members.flatMap((member) => (member ? participantOf(member, 1) : []));
    entity.mentions++;
    entity.phrases++;
    entity.personSum += mention.kinds[PERSON];
    heard.odds = [[entity, 1]];
    return type === 'proper' && entity.name !== name
      ? [{ mention, entity: { ...entity }, by: 'name', odds: 1 }]
      : [];
  }

  /** "The mill" after "an old mill" is the same mill. */
  private repeated(mention: ReadMention, sentence: readonly Heard[]): Entity | undefined {
    if (mention.type !== 'common' || !DEFINITE.test(mention.determiner)) return undefined;
    const isSame = ({ mention: other, odds }: Heard): boolean =>
      other.lemma === mention.lemma &&
      other.type === 'common' &&
      other.isPlural === mention.isPlural &&
      other.describes === undefined &&
      odds.length > 0 &&
      other.name.toLowerCase().includes(mention.name.toLowerCase());
    return (sentence.findLast(isSame) ?? this.earlier.findLast(isSame))?.odds[0][0];
  }

  /** Sums the ranker's odds by entity, through the pronouns among the candidates. */
  private resolve(heard: Heard, later: readonly Heard[]): Link[] {
    const { mention } = heard;
    if (!this.rank) return [];
    const candidates = candidatesFor(mention, this.earlier, later);
    if (candidates.length === 0) return [];
    const probabilities = this.rank(questionOf(heard, candidates));
    const sums = new Map<Entity, number>();
    candidates.forEach(({ odds }, at) => {
      for (const [entity, share] of odds)
        sums.set(entity, (sums.get(entity) ?? 0) + share * probabilities[at + 1]);
    });
    heard.odds = [...sums].sort((one, other) => other[1] - one[1]).slice(0, MOST_ODDS);
    for (const [entity, share] of heard.odds) {
      entity.mentions += share;
      entity.pronouns[mention.lemma as keyof Entity['pronouns']] += share;
    }
    return heard.odds.slice(0, 1).map(([entity, odds]) => ({
      mention,
      entity: { ...entity },
      by: 'ranker',
      odds,
      isBacked: isBacked(heard, candidates),
    }));
  }

  /** Links each "I" to the speaker of its quotation, or else to the writer. */
  private firstPersons(
    heard: readonly Heard[],
    links: readonly Link[],
    writer: Entity | undefined,
  ): Link[] {
    const { speakers } = this;
    const whoIs = (at: number): Pick<Link, 'entity' | 'through'> | undefined => {
      const { mention, odds } = heard[at];
      if (mention.lemma === 'i')
        return writer && !heard[at].isQuoted ? { entity: writer } : undefined;
      const isPerson =
        !this.rank ||
        isGendered(mention) ||
        mention.kinds[PERSON] > (mention.type === 'proper' ? 0.1 : 0.5);
      if (mention.isPlural || !isPerson || odds.length === 0) return undefined;
      return {
        entity: odds[0][0],
        through: links.find((link) => link.by === 'ranker' && link.mention === mention),
      };
    };
    const found = heard.flatMap(({ mention, isQuoted }): Link[] => {
      if (mention.pronoun?.person !== 'i') return [];
      const speaker = isQuoted
        ? speakers.speakerAt(mention.token, whoIs)
        : writer && { entity: writer };
      return speaker
        ? [
            {
              mention,
              ...speaker,
              entity: { ...speaker.entity },
              by: isQuoted ? 'speaker' : 'writer',
              odds: 1,
            },
          ]
        : [];
    });
    speakers.end(whoIs);
    return found;
  }
}

/** A list counts as mentioned once its last member is. */
function placeOf({ type, token, last }: ReadMention): number {
  return type === 'list' ? last + 0.5 : token;
}
