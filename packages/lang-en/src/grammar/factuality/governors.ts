import type { Factuality } from './stance.js';

/*
 * What each governing word implies of its complement, when the word is affirmed and when it is
 * denied (Karttunen 1971; Nairn, Condoravdi and Karttunen 2006). An entry is a roleset, or a lemma
 * that stands for all of its rolesets and serves FrameNet too. A particle is joined on: `rule_out`.
 */

/**
 * `fact` means as real as the governor: "managed to" in "may have managed to". `granted` means a
 * fact whatever the governor is. `open` is what a cause leaves when it is denied: "did not force
 * him to sell" is `possible`, but "shall not force him to sell" still forbids.
 */
export type Implication = Factuality | `not ${Factuality}` | 'granted' | 'open';

/** "to sell" or "sell"; "selling" or "of selling"; "that it sold"; "the sale" or "of the sale". */
export type ComplementForm = 'infinitive' | 'gerund' | 'clause' | 'noun';

export interface GovernorClass extends Partial<Record<ComplementForm, string>> {
  affirmed: Implication;
  denied: Implication;
  /** Whether the governor's subject is the one on whose word the complement rests. */
  isSource?: true;
}

/** It did not come about, and to deny that leaves it open: "too late to sell", "vetoed the sale". */
export const MISSING: GovernorClass = { affirmed: 'not fact', denied: 'possible' };

/** The verbs that can be put beside what they report: "The mill, she said, is closed". */
export const REPORTING =
  /^(?:say|add|tell|write|report|claim|argue|explain|note|warn|insist|believe|think|state|announce|admit|reply|allege|suggest|show|find|conclude|continue|recall|estimate|suppose|guess)$/;

const HINDERING = `abandon avert avoid block call_off cancel cease deter escape evade foil forestall halt
  impede obviate omit preclude prevent prevention quit refrain resist scrap shelve shun skip spare stop thwart`;
const BANNING = `ban banned bar discourage disallow enjoin forbid forbidden outlaw prohibit prohibited
  prohibition proscribe restrain restrict`;
const PLANNING = `advocate consider.02 contemplate envisage favor favour intend intention mull plan
  plot postpone promise propose proposal schedule seek suggest threaten want`;
const ACCUSING = `accusation accuse allegation allege blame charge claim condemn confess criticise
  criticize indict report rumor rumour sue suspect suspicion`;

/** "a habit of lying", "years of fighting", "tired of waiting". */
const EXPERIENCE = `act burden business consequence course crime cycle day decade effect enjoyment
  experience fond habit history honor honour hour job labor labour memory minute misfortune mistake
  month photo picture pleasure point process record sick tired video week year`;

/** "was jailed for stealing" stole, but "may be fined for dumping" need not have dumped. */
const DESERTS = `award blast cheer discipline dismiss exchange expel famous fine fire imprison jail know notorious
  penalise penalize punish reason receive reward sack sentence suspend use`;

export const GOVERNOR_CLASSES: readonly GovernorClass[] = [
  {
    affirmed: 'fact',
    denied: 'not fact',
    infinitive: `begin bother care cause choose come.04 commence condescend continue contrive dare deign
      elect get grow happen hasten have.04 help live make manage opt proceed prove remember rush
      serve start tend turn use venture`,
    gerund: `be begin bother carry come commence complete consist continue end enjoy finish get go include
      involve keep lie mean persist practice practise remain result resume sit spend stand start stay succeed wind`,
    clause: 'case fact happen make true turn',
    noun: 'begin carry complete conduct finish perform start undergo',
  },
  {
    affirmed: 'fact',
    denied: 'open',
    infinitive: `bribe coax coerce compel convince drive entice feel force hear induce inspire lead
      listen motivate notice observe persuade prompt provoke see spur trick watch witness`,
    gerund: `bully catch coerce convict find hear leave notice observe photograph see show spot trick
      watch witness ${EXPERIENCE} ${DESERTS}`,
    clause: 'certain clear definite ensure evident mean obvious proof prove sure',
    noun: 'cause lead result trigger',
  },
  {
    affirmed: 'not fact',
    denied: 'fact',
    infinitive: `cease decline fail failure forget have.11 inability neglect omit pretend refusal refuse
      remain unable`,
    gerund: `${HINDERING} abstain desist dissuade fail far give incapable keep.04 miss protect save short`,
    clause: 'false impossible myth pretend untrue',
    noun: HINDERING,
  },
  {
    affirmed: 'granted',
    denied: 'granted',
    infinitive: `amaze amazed ashamed astonished delight delighted disappoint disappointed dismayed
      fortunate honored honoured lucky please pleased pride proud relieve relieved sad shock shocked sorry
      surprise surprised thrill thrilled`,
    gerund: `angry apologies apologise apologize apology appreciate ashamed aware commend congratulate dislike
      forget forgive grateful happy hate praise proud recall regret remember resent sorry thank thanks upset`,
    clause: `amaze amazed amazing angry annoy annoyed apologise apologize appreciate ashamed aware bother
      care delighted disappoint disappointed discover excited forget fortunate funny glad grateful happy hate
      interesting ironic know learn like love lucky matter mind notice odd pity please pleased proud realise
      realize recognise recognize regret relieved remember resent sad see shame shock shocked sorry strange
      surprise surprised surprising thankful unaware unfortunate upset`,
    noun: 'regret welcome',
  },
  { affirmed: 'fact', denied: 'not reported', gerund: 'guilty' },
  { affirmed: 'not reported', denied: 'possible', gerund: 'acquit clear exonerate innocent' },
  // "would love working here" has not worked here.
  { affirmed: 'fact', denied: 'fact', gerund: 'like love mind' },
  {
    affirmed: 'reported',
    denied: 'not reported',
    isSource: true,
    infinitive: `allege assume believe claim consider deem estimate fear find judge perceive presume
      profess purport report repute rumor rumour say suspect think understand`,
    clause: 'believe feel figure guess imagine reckon suppose think',
  },
  {
    affirmed: 'reported',
    denied: 'not reported',
    infinitive: 'appear seem',
    clause: 'appear seem',
  },
  {
    affirmed: 'reported',
    denied: 'possible',
    isSource: true,
    infinitive: 'know show',
    gerund: `${ACCUSING} acknowledge admit announce arrest boast complain confirm count credit describe
      disclose investigate investigation mention prosecute reveal trial`,
    clause: `accusation afraid allegation announcement argument assertion assumption belief claim
      complaint concern concerned conclusion confident convinced evidence fear feeling finding hypothesis
      idea impression indication news notion opinion report rumor rumour sign speculation statement
      suggestion suspicion theory view warning word worried`,
    noun: `${ACCUSING} admit`,
  },
  {
    affirmed: 'not reported',
    denied: 'possible',
    isSource: true,
    gerund: 'denial deny',
    clause: 'contest denial deny disagree dispute refute reject rule_out',
    noun: 'deny',
  },
  {
    affirmed: 'future',
    denied: 'not future',
    infinitive:
      'about be bind.02 bound certain destine due go.04 poise poised schedule set slate sure track',
    gerund: 'brink verge',
    noun: 'await pending',
  },
  {
    affirmed: 'future',
    denied: 'not future',
    isSource: true,
    infinitive: 'anticipate expect forecast predict project tip',
    gerund: 'anticipate expect foresee',
    noun: 'anticipate expect forecast foresee predict',
  },
  {
    affirmed: 'intended',
    denied: 'not intended',
    infinitive: `agree agreement aim ambition attempt bid campaign commitment deal decide decision desire
      effort goal hope intend intent intention like look love mean mission move objective offer plan
      pledge plot prefer prepare promise proposal propose purpose ready seek strategy target threat
      threaten try undertake vote vow want willing wish`,
    gerund: `${PLANNING} aim allocate commit committed dedicated defer delay dream earmark explore goal hope insist interested lend look
      negotiation prefer prepare purpose put_off ready step support think try view weigh work`,
    clause: 'hope hopeful intend pray propose',
    noun: `${PLANNING} attempt hope negotiate offer`,
  },
  {
    affirmed: 'not intended',
    denied: 'intended',
    infinitive: 'afraid hesitant hesitate loath reluctance reluctant unwilling',
    gerund: 'object oppose rule',
    noun: 'rule_out',
  },
  {
    affirmed: 'required',
    denied: 'not possible',
    infinitive: `bind compulsory crucial duty essential get.06 have imperative important mandate mandatory
      necessary need obligate obligated obligation oblige obliged require requirement responsibility
      responsible vital`,
    gerund: 'call.03 need require responsibility responsible task',
    clause: 'crucial demand essential imperative necessary require requirement vital',
    noun: 'demand need require',
  },
  {
    affirmed: 'required',
    denied: 'possible',
    infinitive: `advisable advise appeal ask beg call command direct encourage implore instruct instruction
      invite order petition press pressure recommend remind request tell urge warn`,
    gerund: 'advise recommend urge',
    clause: 'recommend recommendation request urge',
    noun: 'call.03 order recommend request urge',
  },
  { affirmed: 'required', denied: 'not required', infinitive: 'ought suppose supposed' },
  {
    affirmed: 'not required',
    denied: 'possible',
    infinitive: `${BANNING} illegal unlawful`,
    gerund: BANNING,
    noun: BANNING,
  },
  {
    affirmed: 'possible',
    denied: 'not required',
    infinitive: `allow authorise authorised authority authorize authorized eligible empower entitle
      entitled free legal let licence license permission permit right welcome`,
    gerund: 'allow permit',
    noun: 'allow authorise authorize permit',
  },
  {
    affirmed: 'possible',
    denied: 'not possible',
    infinitive: `ability able afford capacity chance difficult easy enable hard likely opportunity
      option possible potential power way`,
    gerund: 'capable chance close danger open possibility risk worth',
    clause: `chance conceivable danger likelihood likely look possibility possible probability
      probable risk sound`,
    noun: 'danger possibility risk warn',
  },
  {
    affirmed: 'not possible',
    denied: 'possible',
    infinitive: 'impossible unlikely',
    clause: 'improbable unlikely',
  },
  {
    affirmed: 'possible',
    denied: 'reported',
    clause: 'doubt doubtful question sceptical skeptical uncertain unclear unsure',
  },
  {
    affirmed: 'conditional',
    denied: 'conditional',
    gerund: 'imagine',
    clause: 'condition dream event wish',
  },
];

function indexed(form: ComplementForm): Map<string, GovernorClass> {
  const classes = new Map<string, GovernorClass>();
  for (const governorClass of GOVERNOR_CLASSES) {
    for (const entry of governorClass[form]?.split(/\s+/) ?? []) {
      classes.set(entry, governorClass);
      // Without a roleset, as in FrameNet, a lemma takes the first sense listed for it.
      const unknownSense = entry.replace(/\..*/, '.?');
      if (!classes.has(unknownSense)) classes.set(unknownSense, governorClass);
    }
  }
  return classes;
}

const CLASSES: Partial<Record<ComplementForm, Map<string, GovernorClass>>> = {};

/** The class of a word before such a complement, if it is listed. */
export function governorClassOf(
  form: ComplementForm,
  lemma: string,
  roleset?: string,
): GovernorClass | undefined {
  const classes = (CLASSES[form] ??= indexed(form));
  const bySense = roleset === undefined ? undefined : classes.get(roleset);
  return bySense ?? classes.get(lemma) ?? (roleset ? undefined : classes.get(`${lemma}.?`));
}
