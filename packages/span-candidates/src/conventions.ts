/** Whose relation labels a tree uses. `conll` is CoNLL-2009's English set: SBJ, OBJ, VC, PMOD. */
export type TreeConvention = 'ud' | 'stanford' | 'conll' | 'other';

function labels(list: string): ReadonlySet<string> {
  return new Set(list.split(/\s+/));
}

const SHARED = `root dep punct nsubj csubj iobj ccomp xcomp advcl advmod amod appos aux cop mark
  det cc conj expl parataxis discourse goeswith vocative dobj nsubjpass csubjpass auxpass neg mwe`;

// Version 1 of UD counts as UD, and spaCy's English labels as Stanford's: the heads are the same.
const RELATIONS = {
  ud: labels(`${SHARED} obj obl nmod nummod acl case compound fixed flat list orphan clf
    dislocated reparandum name foreign remnant`),
  stanford: labels(`${SHARED} prep pobj pcomp nn num number poss possessive prt rcmod partmod
    infmod vmod tmod npadvmod quantmod predet preconj acomp attr agent complm purpcl rel abbrev
    relcl dative oprd intj meta acl case compound nmod nummod`),
  conll: labels(`root dep p sbj obj vc im sub pmod nmod amod adv coord conj oprd prd tmp loc mnr
    dir ext prp lgs dtv bnf put prt appo name title posthon suffix hmod hyph prn extr voc gap`),
};

const KNOWN_CONVENTIONS = ['ud', 'stanford', 'conll'] as const;

/** A relation without its subtype or case: `nsubj:pass` is `nsubj`, `LOC-PRD` is `loc`. */
export function baseRelation(relation: string): string {
  return relation.toLowerCase().split(/[:_-]/, 1)[0];
}

/** The convention that knows most of the labels; undefined when several fit equally well. */
export function treeConvention(relations: Iterable<string>): TreeConvention | undefined {
  const seen = [...new Set([...new Set(relations)].map(baseRelation))];
  const counts = KNOWN_CONVENTIONS.map(
    (convention) => seen.filter((relation) => RELATIONS[convention].has(relation)).length,
  );
  const most = Math.max(...counts);
  if (most < seen.length * (2 / 3)) return 'other';
  const best = KNOWN_CONVENTIONS.filter((_, index) => counts[index] === most);
  return best.length === 1 ? best[0] : undefined;
}
