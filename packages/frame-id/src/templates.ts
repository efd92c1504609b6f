/** Keeps each kind of feature's keys apart from the others'. Stored weights depend on the numbers. */
export const SHAPE = {
  bias: 1,
  tag: 2,
  wordClass: 3,
  relation: 4,
  relationAndHeadTag: 5,
  relationAndTag: 6,
  nextTag: 7,
  previousTag: 8,
  nextTwoTags: 9,
  childRelation: 10,
  childClass: 11,
  childMarker: 12,
  complements: 13,
} as const;

export const WORDS = {
  form: 20,
  headLemma: 21,
  nextLemma: 22,
  previousLemma: 23,
  lemmaAfterNext: 24,
  lemmaBeforePrevious: 25,
  nextLemmaAndTag: 26,
  childLemma: 27,
} as const;

export const TOPIC = {
  attachedLemma: 30,
  childSuffix: 31,
  siblingRelation: 32,
  copulaSibling: 33,
  nearbyLemma: 34,
} as const;

export const EVIDENCE = {
  matchAndClass: 40,
  matchAndCount: 41,
  countAndRivals: 42,
  share: 43,
  listedAndFamiliar: 44,
  match: 45,
  particleAttached: 46,
  particleTag: 47,
  particleForm: 48,
  particleAndFrame: 49,
  likenessShortfall: 50,
  firstSense: 51,
} as const;

export const UNIT = {
  listedAndTag: 60,
  listedAsVerb: 61,
  listedAndRelation: 62,
  lemmaSuffix: 63,
  formSuffix: 64,
  letterCase: 65,
  unitAndClass: 66,
  unit: 67,
  frame: 68,
  /** Each of these two has a number for the unit as its part of speech, and the next for any. */
  rate: 70,
  rateAndListed: 72,
  lastRelation: 74,
  lastRelationAndListed: 75,
  lastRelationAndUnit: 76,
  lastTagAndGap: 77,
} as const;
