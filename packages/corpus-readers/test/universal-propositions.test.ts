import { describe, expect, test } from '@jest/globals';
import { formatCorpus, joinTrees, parseCorpus } from '@semrole/corpus-readers';
import { collect, read, roles, tabbed, wellFormed, words } from './support.js';

describe('Universal Propositions 1.0', () => {
  const GREETING = ['# sent_id s1/de', '1 Hallo hallo INTJ ITJ _ 0 root _ _', ''];
  const WALK = [
    '# sentence-text: Ada geht zum Markt',
    '1 Ada Ada PROPN NE _ 2 nsubj _ _ A0',
    '2 geht gehen VERB VVFIN _ 0 root Y go.02 _',
    '3-4 zum _ _ _ _ _ _ _ _',
    '3 zu zu ADP APPR _ 5 case _ _ _',
    '4 dem der DET ART _ 5 det _ _ _',
    '5 Markt Markt NOUN NN _ 2 nmod _ _ AM-GOL',
    '',
  ];

  test('a flag, the roleset and the roles follow the relation', () => {
    const [record] = read(tabbed(...WALK));
    expect(roles(record)).toEqual(['go.02@1 V:1-2 ARG0:0-1 ARGM-GOL:4-5']);
    expect(record).toMatchObject({ text: 'Ada geht zu dem Markt', surface: 'Ada geht zum Markt' });
    expect(Object.keys(record.tokens?.[1] ?? {})).not.toEqual(expect.arrayContaining(['misc']));
    expect(read(formatCorpus([record], 'up'))).toEqual([record]);
  });

  test.each([
    ['after a flagged sentence', [...WALK, ...GREETING], undefined, []],
    ['in a file of the release', [...GREETING, ...WALK], 'de-up-dev.conllu', []],
    ['in a treebank', GREETING, 'de-ud-dev.conllu', undefined],
  ])('a sentence without predicates %s', (_, lines, file, propositions) => {
    const greeting = read(tabbed(...lines), { file }).find(({ id }) => id === 's1/de');
    expect(words(greeting ?? { text: '' })).toEqual(['Hallo']);
    expect(greeting?.propositions).toEqual(propositions);
  });

  test('Portuguese has them in the last column', () => {
    const [record] = read(
      tabbed(
        '1 Ada Ada PROPN _ _ 2 nsubj _ SRL=_|Roleset=_|Args=A0/A0',
        '2 quer querer VERB _ _ 0 root _ SRL=Y|Roleset=want.01|Args=_/_',
        '3 sair sair VERB _ _ 2 xcomp _ SpaceAfter=No|SRL=Y|Roleset=leave.01|Args=A1/_',
        '4 . . PUNCT _ _ 2 punct _ SRL=_|Roleset=_|Args=_/_',
      ),
    );
    expect(record.text).toBe('Ada quer sair.');
    expect(roles(record)).toEqual([
      'want.01@1 V:1-2 ARG0:0-1 ARG1:2-3',
      'leave.01@2 V:2-3 ARG0:0-1',
    ]);
  });
});

test('a contraction whose words share its letters is written with a range line', () => {
  const tokens = ['bis', 'zu', { text: 'm', fullForm: 'dem' }, '!'];
  const [record] = read(JSON.stringify({ text: 'bis zum!', tokens }));
  expect(formatCorpus([record], 'conllu')).toBe(
    tabbed(
      '# text = bis zum!',
      '1 bis _ _ _ _ _ _ _ _',
      '2-3 zum _ _ _ _ _ _ _ SpaceAfter=No',
      '2 zu _ _ _ _ _ _ _ _',
      '3 dem _ _ _ _ _ _ _ _',
      '4 ! _ _ _ _ _ _ _ _',
      '',
    ),
  );
});

describe('CoNLL-U Plus', () => {
  test('columns are found by name, and others are kept and are no roles', () => {
    const [first, second] = read(
      tabbed(
        '# global.columns = ID FORM HEAD DEPREL UPOS PARSEME:MWE',
        '1 gave 0 root VERB 1:VPC.full',
        '2 up 1 compound:prt ADP 1',
        '',
        '1 Oh 0 root INTJ _',
      ),
    );
    expect(first).not.toHaveProperty('propositions');
    expect(first).not.toHaveProperty('comments');
    expect(first.tokens?.[1]).toMatchObject({
      upos: 'ADP',
      head: 0,
      columns: { 'PARSEME:MWE': '1' },
    });
    expect(second.tokens).toEqual([
      { text: 'Oh', start: 0, end: 2, upos: 'INTJ', head: null, deprel: 'root' },
    ]);
  });

  test('a line with other columns than those declared fails', () => {
    const [{ failure }] = parseCorpus(tabbed('# global.columns = ID FORM', '1 Oh INTJ'));
    expect(failure?.message).toMatch(/^line 2: the line has 3 columns, and global.columns names 2/);
  });
});

describe('Universal Propositions 2.0', () => {
  const annotation = (id: string, cells: string) =>
    parseCorpus(
      tabbed(
        '# global.columns = ID UP:PRED UP:ARGHEADS UP:ARGSPANS',
        `# sent_id = ${id}`,
        '# text = _ _ _',
        ...['1 _ _ _', '2 _ _ _', `3 sleep.01 ${cells}`],
      ),
    );
  const treebank = parseCorpus(
    tabbed(
      ...['# sent_id = a', '1 Oui oui INTJ _ _ 0 root _ _', ''],
      ...['# sent_id = b', "# text = L'ours dort", "1 L' le DET _ _ 2 det _ SpaceAfter=No"],
      ...['2 ours ours NOUN _ _ 3 nsubj _ _', '3 dort dormir VERB _ _ 0 root _ _', ''],
      ...['# sent_id = c', '1 Non non INTJ _ _ 0 root _ _', ''],
    ),
  );

  test('takes its words from the sentence of its id, and has spans and heads', async () => {
    const [record] = wellFormed(await collect(joinTrees(annotation('b', 'A0:2 A0:1-2'), treebank)));
    expect(record.text).toBe("L'ours dort");
    expect(record.propositions?.[0]).toMatchObject({
      frame: 'sleep.01',
      arguments: [{ role: 'ARG0', span: [0, 2], head: 1 }],
    });
  });

  test('a head outside its span stands alone', () => {
    expect(roles(annotation('b', 'A0:2 A0:1-1')[0].record)).toEqual(['sleep.01@2 V:2-3 ARG0:1-2']);
  });

  test('an id that the treebank lacks is named', async () => {
    await expect(collect(joinTrees(annotation('z', '_ _'), treebank))).rejects.toThrow(
      'the trees lack the sentence "z"',
    );
  });

  test.each(['A0:4 _', 'A0 _', 'A0:1 A0:2-1'])('%s is refused with its line', (cells) => {
    expect(annotation('b', cells)[0].failure).toMatchObject({
      code: 'BAD_SPAN',
      location: { line: 6 },
    });
  });
});
