import { FrameLexicon, type Frame, type Proposition, type Sentence } from '@semrole/core';
import { parsed, proposition } from '../../../../test/support/sentences.js';

const name = (text: string, arc: string) => `${text}/NNP/${arc}/${text}/PROPN`;
const noun = (text: string, arc: string) => `${text}/NN/${arc}/${text}/NOUN`;
const verb = (text: string, arc: string, lemma: string) => `${text}/VBD/${arc}/${lemma}/VERB`;
const article = (text: string, head: number) => `${text}/DT/${head}/det/${text.toLowerCase()}/DET`;
const mark = (text: string, head: number) => `${text}/${text}/${head}/punct/${text}/PUNCT`;
const sentence = (words: string[], ...propositions: Proposition[]) => ({
  ...parsed(words.join(' ')),
  propositions,
});

/** One sentence of each shape that the toy models learn. */
// prettier-ignore
export function shapes(first: string, second: string, thing: string) {
  return {
    ditransitive: sentence(
      [name(first, '1/nsubj'), verb('sold', '-/root', 'sell'), name(second, '1/iobj'),
        article('a', 4), noun(thing, '1/obj'), mark('.', 1)],
      proposition('sell.01', 1, 'ARG0:0-1 ARG2:2-3 ARG1:3-5'),
    ),
    modified: sentence(
      [name(first, '1/nsubj'), verb('bought', '-/root', 'buy'), article('the', 3),
        noun(thing, '1/obj'), noun('today', '1/obl:tmod'), mark('.', 1)],
      proposition('buy.01', 1, 'ARG0:0-1 ARG1:2-4 ARGM-TMP:4-5'),
    ),
    intransitive: sentence(
      [article('The', 1), noun(thing, '2/nsubj'), verb('broke', '-/root', 'break'), mark('.', 2)],
      proposition('break.01', 2, 'ARG1:0-2'),
    ),
    auxiliary: sentence(
      [name(first, '2/nsubj'), 'has/VBZ/2/aux/have/AUX', 'bought/VBN/-/root/buy/VERB',
        article('a', 4), noun(thing, '2/obj'), mark('.', 2)],
      proposition('have.01', 1),
      proposition('buy.01', 2, 'ARG0:0-1 ARG1:3-5'),
    ),
    relative: sentence(
      [article('The', 1), noun(thing, '4/nsubj'), 'that/WDT/3/nsubj/that/PRON',
        verb('broke', '1/acl:relcl', 'break'), verb('fell', '-/root', 'fall'), mark('.', 4)],
      proposition('break.01', 3, 'ARG1:0-2 R-ARG1:2-3'),
      proposition('fall.01', 4, 'ARG1:0-4'),
    ),
    interrupted: sentence(
      [article('The', 1), noun(thing, '6/nsubj'), mark(',', 4), name(first, '4/nsubj'),
        verb('said', '6/parataxis', 'say'), mark(',', 4), verb('fell', '-/root', 'fall'), mark('.', 6)],
      proposition('say.01', 4, 'ARG1:0-2 ARG0:3-4 C-ARG1:6-7'),
      proposition('fall.01', 6, 'ARG1:0-2'),
    ),
    nominal: sentence(
      [article('The', 1), noun('sale', '5/nsubj'), 'of/IN/4/case/of/ADP', article('the', 4),
        noun(thing, '1/nmod'), verb('fell', '-/root', 'fall'), mark('.', 5)],
      proposition('sell.01', 1, 'ARG1:2-5'),
      proposition('fall.01', 5, 'ARG1:0-5'),
    ),
    repeated: sentence(
      [name(first, '1/nsubj'), verb('called', '-/root', 'call'), article('the', 3), noun('vet', '1/obj'),
        'after/IN/6/mark/after/SCONJ', name(second, '6/nsubj'), verb('called', '1/advcl', 'call'),
        'him/PRP/6/obj/he/PRON', mark('.', 1)],
      proposition('call.01', 1, 'ARG0:0-1 ARG1:2-4 ARGM-TMP:4-8'),
      proposition('call.01', 6, 'ARG0:5-6 ARG1:7-8'),
    ),
    verbless: sentence(
      ['Two/CD/1/nummod/two/NUM', 'coffees/NNS/-/root/coffee/NOUN', mark(',', 4), article('no', 4),
        noun('sugar', '1/conj'), mark('.', 1)],
    ),
  };
}

export const ADA = shapes('Ada', 'Bob', 'loom');

export const PROPBANK: Sentence[] = [
  ADA,
  shapes('Omar', 'Lena', 'bike'),
  shapes('Lena', 'Ada', 'kayak'),
].flatMap((each) => Object.values(each));

/** The same shapes, with other words. */
export const HELD_OUT: Sentence[] = Object.values(shapes('Ines', 'Tariq', 'cart'));

/** A frame from `Role[=TAG][?]` items, where `?` marks a role that is not core. */
export function frame(frameName: string, units: string, roles: string): Frame {
  return {
    name: frameName,
    units: [...units.matchAll(/(\w+)\.(\w+)/g)].map(([, lemma, pos]) => ({ lemma, pos })),
    roles: [...roles.matchAll(/(\w+)(?:=(\w+))?(\?)?/g)].map(([, role, functionTag, isOuter]) => ({
      name: role,
      core: !isOuter,
      functionTag,
    })),
  };
}

/** `lend.01` and `vanish.01` are not in the corpus. */
export const ROLESETS = new FrameLexicon('propbank', [
  frame('sell.01', 'sell.v sale.n', 'ARG0=PAG ARG1=PPT ARG2=GOL'),
  frame('lend.01', 'lend.v', 'ARG0=PAG ARG1=PPT ARG2=GOL'),
  frame('buy.01', 'buy.v', 'ARG0=PAG ARG1=PPT'),
  frame('break.01', 'break.v', 'ARG0=PAG ARG1=PPT'),
  frame('say.01', 'say.v', 'ARG0=PAG ARG1=PPT'),
  frame('call.01', 'call.v', 'ARG0=PAG ARG1=GOL'),
  frame('fall.01', 'fall.v', 'ARG1=PPT'),
  frame('vanish.01', 'vanish.v', 'ARG1=PPT'),
  frame('have.01', 'have.v', ''),
]);

export const FRAMES = new FrameLexicon('framenet', [
  frame('Selling', 'sell.v sale.n', 'Seller Goods Buyer Time?'),
  frame('Buying', 'buy.v', 'Buyer Goods Time?'),
  frame('Breaking', 'break.v', 'Whole Time?'),
  frame('Falling', 'fall.v', 'Theme Time?'),
  frame('Saying', 'say.v', 'Speaker Message Time?'),
  frame('Calling', 'call.v', 'Caller Addressee Time?'),
]);

/** The rolesets' arguments become the frames' roles in the order that both list them. */
function inFrameNet({ frame: rolesetName = '', predicate, arguments: roles = [] }: Proposition) {
  const lemma = rolesetName.split('.')[0];
  const numbered =
    lemma === 'break' ? ['ARG1'] : ROLESETS.frame(rolesetName)?.roles.map((role) => role.name);
  return FRAMES.framesOf(lemma).map((evoked): Proposition => {
    const rename = (role: string) =>
      role.replace(/ARG.*/, (base) => evoked.roles[numbered?.indexOf(base) ?? -1]?.name ?? 'Time');
    const kept = roles.filter(({ role }) => !role.startsWith('R-'));
    const renamed = kept.map(({ role, span }) => ({ role: rename(role), span }));
    return { scheme: 'framenet', frame: evoked.name, predicate, arguments: renamed };
  });
}

export const FRAMENET: Sentence[] = PROPBANK.map((each) => ({
  ...each,
  propositions: each.propositions?.flatMap(inFrameNet),
}));

export function renameRoles(
  corpus: readonly Sentence[],
  names: Record<string, string>,
): Sentence[] {
  return corpus.map((each) => ({
    ...each,
    propositions: each.propositions?.map((given) => ({
      ...given,
      arguments: given.arguments?.map(({ role, span }) => ({ role: names[role] ?? role, span })),
    })),
  }));
}

export function renameRelations(
  original: Sentence,
  rename: (relation: string) => string,
): Sentence {
  const tokens = original.tokens.map((token) => ({ ...token, deprel: rename(token.deprel ?? '') }));
  return { ...original, tokens };
}

export function withoutTree({ tokens, propositions }: Sentence) {
  return { tokens: tokens.map(({ text }) => text), propositions };
}

/** Each proposition as `frame@token ROLE:start-end ...`. */
export function outline({ propositions }: Pick<Sentence, 'propositions'>) {
  return propositions?.map(({ frame: frameName, predicate, arguments: roles = [] }) => {
    const spans = roles.map(({ role, span }) => `${role}:${span.join('-')}`);
    return [`${frameName}@${predicate.token}`, ...spans].join(' ');
  });
}
