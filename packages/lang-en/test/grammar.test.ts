import { describe, expect, test } from '@jest/globals';
import { DependencyTree, parseRecord, type Proposition } from '@semrole/core';
import { parsed, proposition } from '../../../test/support/sentences.js';
import { modalOf } from '../src/grammar/modals.js';
import { isNegated } from '../src/grammar/negation.js';
import type { Words } from '../src/index.js';

/** Words without tags or a tree, from `[ARG0 Ada] *sold it`, where the star marks the predicate. */
function bracketed(description: string): [Words, Proposition] {
  const tokens: string[] = [];
  let [predicate, roles] = [0, ''];
  for (const item of description.split(' ')) {
    if (item.startsWith('[')) roles += ` ${item.slice(1)}:${tokens.length}`;
    else tokens.push(item.replace(/^\*|\]$/g, ''));
    if (item.startsWith('*')) predicate = tokens.length - 1;
    if (item.endsWith(']')) roles += `-${tokens.length}`;
  }
  return [parseRecord({ tokens }), proposition('Frame', predicate, roles)];
}

/** Words with a tree, from `word/head/relation[/tag]` items, and a predicate that has no roles. */
function treeOnly(description: string): [Words, Proposition] {
  const predicate = description.split(' ').findIndex((item) => item.startsWith('*'));
  const items = description.split(' ').map((item) => {
    const [word, head, relation, tag = 'X'] = item.replace('*', '').split('/');
    return [word, tag, head, relation].join('/');
  });
  const { tokens } = parsed(items.join(' '));
  return [{ tokens, tree: DependencyTree.fromTokens(tokens) }, proposition('Frame', predicate)];
}

describe('negation', () => {
  test.each([
    'she did [ARGM-NEG nʼt] really want to , or *sell',
    'she has never even *sold it',
    'she cannot *sell it',
    'we no longer *sell it',
    'it *is not wool',
    'she chose not to *sell',
    'she left without *paying',
    '[ARG0 Nobody] *sold it',
    '[ARG0 No one] *sold it',
    '[ARG0 No - one] *sold it',
    '[ARG0 None of the weavers] *sold it',
    '[Seller Neither party] may *sell it',
    'she *sold [ARG1 absolutely nothing]',
    'she *sold [Goods no wool]',
    'it was *sold [ARG0 by nobody]',
    'she *agreed [ARG2 with no one]',
    '[ARGM-ADV In no event] shall she *sell',
  ])('%s is negated', (description) => {
    expect(isNegated(...bracketed(description))).toBe(true);
  });

  test.each([
    'she did not want to *sell',
    'she [ARGM-NEG not] only *sold it',
    'she has [ARGM-NEG no doubt] *sold it',
    'whether or not *sold',
    'she *said [ARG1 nobody came]',
    'she *said [ARG1 no refunds were given]',
    'she *said [ARG1 no]',
    '[ARG0 Nobody] who *sold it left',
    'she *paid [ARG3 no more than $ 5]',
    'she *paid [Time no later than May]',
    'she *sold [ARG1 nothing but wool]',
    'she *sold [ARG1 not one but two looms]',
    'she *sold it [ARG3 for nothing]',
    'she *sold it [Time in no time]',
    'she *sold [ARG1 a loom with no pedals]',
  ])('%s is not', (description) => {
    expect(isNegated(...bracketed(description))).toBe(false);
  });

  test.each([
    [true, "did/3/aux n't/3/advmod she/3/nsubj *sell/-/root"],
    [true, 'it/3/nsubj *is/3/cop not/3/advmod wool/-/root'],
    [true, 'nobody/1/nsubj *wove/-/root'],
    [true, 'neither/1/cc:preconj spun/-/root nor/3/cc *wove/1/conj'],
    [true, 'never/1/advmod spun/-/root/VBD or/3/cc *wove/1/conj/VBD'],
    [false, 'never/1/advmod spun/-/root/VBD but/3/cc *wove/1/conj/VBD'],
    [false, 'nobody/3/nsubj who/2/nsubj *wove/0/acl:relcl left/-/root'],
    [false, 'not/1/advmod surprisingly/3/advmod she/3/nsubj *wove/-/root'],
    [false, "she/1/nsubj *wove/-/root did/1/parataxis n't/2/advmod she/2/nsubj"],
  ])('by the tree it is %s in %s', (negated, description) => {
    expect(isNegated(...treeOnly(description))).toBe(negated);
  });
});

describe('modals', () => {
  test.each([
    ['will', "she [ARGM-MOD wo] n't *sell"],
    ['can', "she [ARGM-MOD Ca] n't *sell"],
    ['will', 'she ’ll never *sell'],
    ['shall', "she shan't *sell"],
    ['would', "she [ARGM-MOD 'd] *sell"],
    ['had better', "she [ARGM-MOD 'd] better *sell"],
    ['going to', 'she is [ARGM-MOD going] to *sell'],
    ['must', 'it must have been *sold'],
    [undefined, 'she has *sold it'],
    [undefined, 'she may want to *sell'],
  ])('%s in %s', (modal, description) => {
    expect(modalOf(...bracketed(description))).toBe(modal);
  });

  test.each([
    ['can', 'can/2/aux/MD she/2/nsubj *weave/-/root'],
    ['may', 'may/1/aux/MD spin/-/root/VB or/3/cc *weave/1/conj/VB'],
    [undefined, 'may/1/aux/MD spin/-/root/VB but/3/cc *weaves/1/conj/VBZ'],
    [undefined, "she/2/nsubj 'd/2/aux/VBD *woven/-/root/VBN"],
  ])('%s by the tree of %s', (modal, description) => {
    expect(modalOf(...treeOnly(description))).toBe(modal);
  });
});
