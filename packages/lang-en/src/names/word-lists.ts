import { wordSet } from '../word-set.js';

export const ARTICLES = wordSet('a an the this that these those');

/** Words that stand for someone without saying who. */
export const NAMELESS = wordSet(`
  this that these those who whom whose which what whoever whatever there here one someone somebody
  something anyone anybody anything everyone everybody everything nobody nothing none`);

/** What stands before a person's name and is no part of it. */
export const TITLES = wordSet(`
  mr mrs ms mx miss mister madam madame mme mlle monsieur sir dame lord lady dr doctor prof professor
  rev reverend father sister brother aunt uncle president senator sen rep representative governor gov
  mayor minister chancellor secretary ambassador judge justice chairman chairwoman chair director
  ceo cfo cto coo executive officer founder manager spokesman spokeswoman spokesperson coach captain
  capt colonel col gen lieutenant lt sergeant sgt admiral inspector detective constable commissioner
  councillor nurse engineer bishop pope king queen prince princess`);

/** What ends a company's name, and may be left off it. */
export const LEGAL_FORMS = wordSet(`
  inc incorporated corp corporation co company ltd limited llc llp lp plc gmbh ag sa nv bv ab as asa
  oy spa pty`);

/** A name that ends in one of these is no person's. */
export const BODIES = wordSet(`
  academy agency airlines airways alliance association authority bank board brothers bureau capital
  center centre church club college commission committee congress council court department electric
  energy federation firm foods foundation fund group holdings hospital industries institute international
  laboratories labs league library logistics media ministry motors museum network office organisation
  organization parliament partners party pharma pharmaceuticals school senate service services
  society software solutions steel systems team technologies trust union university ventures works`);

/** Many people, and so no "he" or "she". */
export const COLLECTIVES = wordSet(`
  army audience band cabinet class community couple crew crowd family gang government jury management
  mob nation panel police population public squad staff workforce`);

/** A name that ends in one of these is a place's or a thing's, which its first word is not. */
export const PLACES = wordSet(`
  act agreement airport avenue award bay beach bridge building canal castle city county cup district
  hall harbour hotel house island islands kingdom lake mountains ocean park plan prize project
  province region report republic river road sea square state states station street tower treaty
  valley war`);

/** Small words inside a name: Ludwig van Beethoven. */
export const PARTICLES = wordSet(
  'al bin da de del della den der di dos du el ibn la le ten ter van von',
);

/** The key of a word in these lists. */
export function listed(word: string): string {
  return word.toLowerCase().replaceAll('.', '');
}

export type Gender = 'he' | 'she';

/** Titles and kin. No occupation belongs here, whoever is thought to hold it. */
const MEN = wordSet(`
  mr mister monsieur sir lord king prince duke earl baron emperor man boy gentleman guy lad father dad
  daddy papa son brother husband uncle nephew grandfather grandpa grandson stepfather stepson
  boyfriend widower`);
const WOMEN = wordSet(`
  mrs ms miss madam madame mme mlle dame lady queen princess duchess countess baroness empress woman
  girl lass mother mum mom mama mamma daughter sister wife aunt niece grandmother grandma granny
  granddaughter stepmother stepdaughter girlfriend widow bride`);

/** The pronoun that a word calls for by its very meaning. */
export function genderOfWord(word: string): Gender | undefined {
  if (MEN.has(word)) return 'he';
  return WOMEN.has(word) ? 'she' : undefined;
}

/** The lemmas of verbs whose subject is the speaker of a quotation. */
export const SAYING = wordSet(`
  acknowledge add admit agree announce answer argue ask assert begin boast claim comment complain
  concede conclude confess confirm continue cry declare demand deny exclaim explain insist joke laugh
  murmur mutter note observe plead post promise protest recall remark remember repeat reply report
  respond retort say scream shout sigh snap state stress suggest tell testify think tweet warn whisper
  write yell`);

/** The "it" of these stands for nothing. */
export const WEATHER = wordSet(
  'rain snow hail sleet drizzle thunder rainy sunny windy foggy cloudy',
);
