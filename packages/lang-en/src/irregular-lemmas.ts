import { wordSet } from './word-set.js';

/** English verbs as `lemma:past,participle`. A treebank is too small to show them all. */
const VERBS = `
be:was,were,been bear:bore,borne,born beat:beaten become:became begin:began,begun bend:bent
beget:begat,begot,begotten beseech:besought bid:bade,bid,bidden bind:bound bite:bit,bitten bleed:bled blow:blew,blown
break:broke,broken breed:bred bring:brought build:built burn:burnt buy:bought catch:caught
choose:chose,chosen cleave:clove,cloven,cleft cling:clung clothe:clad come:came creep:crept
deal:dealt dig:dug dive:dove do:did,done draw:drew,drawn dream:dreamt drink:drank,drunk
drive:drove,driven dwell:dwelt eat:ate,eaten fall:fell,fallen feed:fed feel:felt fight:fought
find:found flee:fled fling:flung fly:flew,flown forsake:forsook,forsaken freeze:froze,frozen
get:got,gotten give:gave,given go:went,gone grind:ground grow:grew,grown hang:hung have:had
hear:heard hew:hewn hide:hid,hidden hold:held keep:kept kneel:knelt know:knew,known lay:laid
lead:led lean:leant leap:leapt learn:learnt leave:left lend:lent lie:lay,lain light:lit lose:lost
make:made mean:meant meet:met mow:mown pay:paid plead:pled prove:proven ride:rode,ridden
ring:rang,rung rise:rose,risen run:ran saw:sawn say:said see:saw,seen seek:sought sell:sold
send:sent sew:sewn shake:shook,shaken shave:shaven shear:shorn shine:shone shoe:shod shoot:shot
show:shown shrink:shrank,shrunk,shrunken sing:sang,sung sink:sank,sunk,sunken sit:sat
slay:slew,slain sleep:slept slide:slid sling:slung slink:slunk smell:smelt smite:smote,smitten
sneak:snuck sow:sown speak:spoke,spoken speed:sped spell:spelt spend:spent spill:spilt spin:spun
spit:spat spoil:spoilt spring:sprang,sprung stand:stood steal:stole,stolen stick:stuck sting:stung
stink:stank,stunk strew:strewn stride:strode,stridden strike:struck,stricken string:strung
strive:strove,striven swear:swore,sworn sweep:swept swell:swollen swim:swam,swum swing:swung
take:took,taken teach:taught tear:tore,torn tell:told think:thought thrive:throve
throw:threw,thrown tread:trod,trodden wake:woke,woken wear:wore,worn weave:wove,woven weep:wept
win:won wind:wound wring:wrung write:wrote,written
bet:bet burst:burst cast:cast cost:cost cut:cut hit:hit hurt:hurt let:let put:put quit:quit
read:read rid:rid set:set shed:shed shut:shut slit:slit split:split spread:spread thrust:thrust`;

/** Regular verbs whose spelling misleads rules about endings. */
const ODD_SPELLINGS = `
belie:belied,belies,belying die:died,dies,dying dye:dyed,dyes frolic:frolicked,frolicking
lie:lied,lies,lying mimic:mimicked,mimicking panic:panicked,panicking picnic:picnicked,picnicking
quiz:quizzed,quizzes,quizzing singe:singed ski:skied tie:tied,ties,tying
traffic:trafficked,trafficking untie:untied,unties,untying vie:vied,vies,vying`;

const PLURALS = `
alumnus:alumni analysis:analyses antenna:antennae appendix:appendices axis:axes
bacterium:bacteria cactus:cacti calf:calves child:children corpus:corpora crisis:crises
criterion:criteria curriculum:curricula diagnosis:diagnoses dwarf:dwarves elf:elves
emphasis:emphases focus:foci foot:feet formula:formulae fungus:fungi genus:genera goose:geese
half:halves hoof:hooves hypothesis:hypotheses index:indices knife:knives larva:larvae leaf:leaves
life:lives loaf:loaves louse:lice man:men matrix:matrices memorandum:memoranda
millennium:millennia mouse:mice nucleus:nuclei oasis:oases ox:oxen parenthesis:parentheses
phenomenon:phenomena radius:radii scarf:scarves self:selves sheaf:sheaves shelf:shelves
stimulus:stimuli stratum:strata synopsis:synopses thesis:theses thief:thieves tooth:teeth
vertebra:vertebrae vertex:vertices wharf:wharves wife:wives wolf:wolves woman:women`;

/** What can stand before an irregular verb: "overtook", "re-laid", "arose". */
const VERB_PREFIX =
  /^(?:[a-z]+-|a|be|fore?|in|inter|mis|off|out|over|par|pre|re|un|under|up|with)$/;

/** The plurals that end compounds: "firemen", "grandchildren", "bookshelves". */
const COMPOUND_PLURAL = /(?:men|children|wives|knives|shelves|wolves|teeth|feet|mice)$/;

/** "hoped" is from "hope", since "hop" would have doubled its consonant. */
const SILENT_E = /^((?:s?qu|[^aeiou-]{1,3})[aeiou][bcdfgklmnprtvz])(?:ed|ing)$/;

/** Pasts that are also verbs of their own. Any other is a past, whatever tense a tagger gives it. */
const ALSO_PRESENT = wordSet('bore bound fell felt found ground lay rebound saw smelt wound');

const LONGEST_PREFIX = 8;

function lemmasByForm(table: string): Map<string, string> {
  const lemmas = new Map<string, string>();
  for (const entry of table.trim().split(/\s+/)) {
    const [lemma, ...forms] = entry.split(/[:,]/);
    for (const form of forms) lemmas.set(form, lemma);
  }
  return lemmas;
}

const VERB_LEMMAS = lemmasByForm(VERBS);
const ODD_LEMMAS = lemmasByForm(ODD_SPELLINGS);
const SINGULARS = lemmasByForm(PLURALS);

function irregularVerb(word: string): string | undefined {
  for (let cut = 0; cut <= LONGEST_PREFIX; cut++) {
    const [prefix, lemma] = [word.slice(0, cut), VERB_LEMMAS.get(word.slice(cut))];
    if (lemma === undefined) continue;
    if (cut === 0 || VERB_PREFIX.test(prefix)) return prefix + lemma;
  }
  return undefined;
}

function irregularPlural(word: string): string | undefined {
  const ending = SINGULARS.has(word) ? word : COMPOUND_PLURAL.exec(word)?.[0];
  return ending && word.slice(0, -ending.length) + SINGULARS.get(ending);
}

/** The lemma of a lower-case English word, if its Penn tag and spelling settle it. */
export function irregularLemma(word: string, xpos: string): string | undefined {
  if (xpos === 'NNS') return irregularPlural(word);
  if (/^(?:VBP?|MD)$/.test(xpos)) return ALSO_PRESENT.has(word) ? undefined : irregularVerb(word);
  if (!/^VB[DGNZ]$/.test(xpos)) return undefined;
  const isPast = xpos === 'VBD' || xpos === 'VBN';
  const listed = ODD_LEMMAS.get(word) ?? (isPast ? irregularVerb(word) : undefined);
  return listed ?? (SILENT_E.test(word) ? word.replace(SILENT_E, '$1e') : undefined);
}
