import { wordSet } from '../word-set.js';

/** Prefixes that keep their hyphen, as in "re-laid". Every other hyphen is a token. */
export const BOUND_PREFIXES = wordSet(`
  agro ante anti arch bi bio co counter cross cyber de e eco ex extra inter intra macro mega micro
  mid mini multi neo non over pan para peri post pre pro pseudo psycho quasi re semi socio sub super
  tri ultra un uni vice`);

/** Abbreviations that stand before what they qualify, and so hardly ever end a sentence. */
export const LEADING_ABBREVIATIONS = wordSet(`
  Adm Amb Attn Brig Capt Cdr Cmdr Col Cpl Det Dr Drs Fr Gen Gov Hon Insp Lt Maj Messrs Mlle Mme Mr
  Mrs Ms Mt Mx Pres Prof Pvt Rep Reps Rev Sen Sens Sgt Supt mr mrs dr cf e.g eg i.e ie viz vs v
  E.g I.e Cf P.S p.s`);

/** Abbreviations in any letter case. */
export const ABBREVIATIONS = wordSet(`
  approx apr assn assoc aug ave blvd bros corp dec dept esp esq etc feb fri ft govt hwy inc incl
  intl jr jul ltd mfg nov oct ph.d resp sep sept sq sr st thu thur thurs tue tues univ`);

/** Abbreviations that are ordinary words in lower case. */
export const CAPITALISED_ABBREVIATIONS = wordSet(`
  Ala Ariz Ark Calif Co Colo Conn Fla Ga Ill Jun Kan Ky La Mar Md Mich Minn Mo Mon Neb Nev Okla
  Ore Oreg Pa Penn Rd Sat Tenn Tex Va Vt Wash Wed Wis Wisc Wyo Kans Nebr Mont`);

/** Abbreviations only before a number: "No. 5", "fig. 2". */
export const NUMBER_LABELS = wordSet(`
  art c ca ch chap eq eqs est ext fig figs jan no nos op p para pp pt ref sec sect sun
  tab tel vol vols`);

/** Abbreviations only where the sentence plainly goes on: "2 oz. of", "et al., who". */
export const MEDIAL_ABBREVIATIONS = wordSet(`
  al avg co doz ed eds gal hr hrs jan lb lbs max min mins misc oz pkg qt tbsp tsp yd yr yrs`);

/** Words written as one and counted as two, with the length of their first part. */
export const FUSED_WORDS: ReadonlyMap<string, number> = new Map(
  `can|not gon|na wan|na got|ta out|ta lem|me gim|me ai|nt are|nt ca|nt could|nt did|nt does|nt do|nt
  had|nt has|nt have|nt is|nt should|nt was|nt were|nt wo|nt would|nt i|m i|ve you|re you|ve they|re
  they|ve that|s there|s what|s he|s she|s a|lot`
    .split(/\s+/)
    .map((entry) => [entry.replace('|', ''), entry.indexOf('|')]),
);

/** Words that are capitalised only at the start of a sentence. */
export const SENTENCE_OPENERS = wordSet(`
  a after all also although an and another any are as at because before both but by can could did
  do does during each even every finally for from he her here his how however if in instead is it
  its later let many maybe meanwhile most my never nevertheless no not now of on once one only or
  other our perhaps please she since so some still such thank thanks that the their then there
  therefore these they this those though thus to today unfortunately was we what when where which
  while who why with would yes yesterday yet you your
  everybody everyone everything nobody none nothing several somebody someone something`);

/** Words that need something after them, so that a line which ends in one runs on. */
export const UNFINISHED_ENDINGS = wordSet(`
  , ; & ( [ “ ‘ - – — / 's ’s a about after against an and are as at because been before between
  but by for from had has have her his if in into is its my of on or our than that the their to
  under was were when which while who whose with your`);

/** Verbs that tie a speaker to the quotation before: "Why?" Ada asked. */
export const SPEECH_VERBS = wordSet(`
  added answered asked asks called cried demanded exclaimed inquired muttered replied said says
  screamed shouted snapped whispered wondered yelled`);

/** Words that a number often follows, which then opens no list item. */
export const NUMBERED_THINGS = wordSet(`
  annex appendix article chapter clause day exhibit figure floor grade item level line number option
  page paragraph part phase plan room rule schedule section stage step table type version vitamin`);

/** Words that end in "in" and have lost no g. */
export const WORDS_IN_IN = wordSet(`
  admin akin aspirin assassin basin begin bulletin cabin chin coffin cousin dolphin goblin grin
  herein insulin latin login margin muffin napkin origin penguin plugin protein pumpkin raisin resin
  ruin shin skin spin therein thin toxin twin violin virgin vitamin wherein within`);

/** Names in code, after which a full stop and a capital are no new sentence: "this.Close". */
export const CODE_NAMES = wordSet(`
  app args base cfg config context ctx db err fmt http io json obj opts os req res self strings sync`);

/** Words before a colon that name a field or a part of a text, and no speaker. */
export const FIELD_LABELS = wordSet(`
  abstract actual address agenda aim alert also analysis answer apologies approach author background
  bcc body bonus breaking bug budget caption case category cause caution caveat cc challenge change
  chapter context con contact cost credit danger date day deadline debug default detail disclaimer
  done due edit effect email error evidence example exclusive expected fact fault feature fee feedback
  figure finding fix fixed fixme followup from fwd fyi goal hint history id idea impact important
  incident info input issue item key keyword lesson link log message method name nb next note notice
  objective option outcome output overview owner part phone photo plan point present price pro problem
  progress proof proposal ps purpose quote rationale re reason recap reference remark reminder reply
  report request response result return review risk rule scope score sent setup source status step
  story subject summary symptom table tag takeaway task term test text theorem ticket time timeline
  tip title tldr to todo topic total type update url usage verdict version warning workaround
  monday tuesday wednesday thursday friday saturday sunday first second third`);

/** Words that show a short line without a stop to be a clause, and no heading. */
export const CLAUSE_WORDS = wordSet(`
  am are can could did do does had has have he her him i is it may me must not shall she should them
  they us was we were will would you hi hello dear thanks regards`);
