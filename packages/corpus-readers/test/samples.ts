import type { CorpusFormat } from '@semrole/corpus-readers';
import { tabbed } from './support.js';

/** A small file of each format. The column files are spelt exactly as the writers spell them. */
export const SAMPLES: Record<CorpusFormat, string> = {
  text: 'Ada sang.\n\nBob left.\n',
  jsonl: '{"id":1,"tokens":["Ada","sang"],"predicates":[1]}\n{"text":"Bob left."}\n',
  allennlp:
    '{"verbs":[{"verb":"sang","description":"[ARG0: Ada] [V: sang]","tags":["B-ARG0","B-V"]}],"words":["Ada","sang"]}\n',
  conllu: tabbed(
    '# newdoc',
    '# sent_id = a-1',
    "# text = Ada didn't sing.",
    '1 Ada Ada PROPN NNP Number=Sing 4 nsubj 4:nsubj _',
    "2-3 didn't _ _ _ _ _ _ _ _",
    '2 did do AUX VBD _ 4 aux _ _',
    "3 n't not PART RB _ 4 advmod _ _",
    '4 sing sing VERB VB _ 0 root _ SpaceAfter=No',
    '4.1 sing sing VERB VB _ _ _ 4:conj _',
    '5 . . PUNCT . _ 4 punct _ _',
    '',
  ),
  up: tabbed(
    '# text = Ada gave up',
    '1 Ada Ada PROPN NNP _ 2 nsubj _ _ _ ARG0',
    '2 gave give VERB VBD _ 0 root _ _ give_up.07 V',
    '3 up up ADP RP _ 2 compound:prt _ _ _ C-V',
    '',
    '# text = Oh',
    '1 Oh oh INTJ UH _ 0 root _ _ _ ',
    '',
    '# text = Go',
    '1 Go go VERB VB _ 0 root _ _  ',
    '',
  ),
  conll2005: tabbed(
    '#\t#\t(S(NP*\t*\t-\t-\t(A1*',
    '5 CD *) * - - *)',
    'fell VBD (VP*) * 01 fall (V*)',
    'today NN *) (DATE*) - - (AM-TMP*)',
    '',
    'Oh UH (INTJ*) * - -',
    '',
  ),
  conll2009: tabbed(
    '1 Ada ada ada NNP NN _ _ 2 2 SBJ NMOD _ _ A0|A1',
    '2 washed wash wash VBD VBD _ _ 0 0 ROOT ROOT Y wash.01 _',
    '',
    '1 Oh oh oh UH UH _ _ 0 0 ROOT ROOT _ _',
    '',
  ),
  conll2012: tabbed(
    '#begin document (talk/one); part 002',
    'talk/one 2 0 -LRB- -LRB- (TOP(S* - - - Bob * (ARG0(ARGM-DIS*) -',
    'talk/one 2 1 Ada NNP (NP*) - - - Bob (PERSON) *) (7)',
    'talk/one 2 2 sang VBD (VP* sing 01 1 Bob * (V*) -',
    'talk/one 2 3 songs NNS (NP*)) song - 2 Bob * (ARG1*) -',
    'talk/one 2 4 /. . *)) - - - Bob * * -',
    '',
    '#end document',
  ),
  propbank: tabbed(
    'notes 3 0 Ada NNP (TOP(S(NP*) - - (ARG0*)',
    'notes 3 1 picked VBD (VP* pick pick_up.04 (V*)',
    'notes 3 2 #1 NN (NP*) - - (ARG1*)',
    'notes 3 3 up RP (PRT*)))) - - (C-V*)',
    '',
  ),
  framenet: `<?xml version="1.0" encoding="UTF-8"?>
<fullTextAnnotation>
  <sentence ID="7">
    <text> Ada ran off with R&amp;D 's loom</text>
    <annotationSet status="UNANN"><layer name="PENN"><label start="1" end="3" name="np"/></layer></annotationSet>
    <annotationSet frameName="Fleeing" status="MANUAL">
      <layer name="Target"><label start="5" end="11" name="Target"/></layer>
    </annotationSet>
    <annotationSet frameName="Theft" luName="run off.v" status="MANUAL">
      <layer rank="1" name="Target">
        <label start="9" end="11" name="Target"/><label start="5" end="7" name="Target"/>
      </layer>
      <layer rank="1" name="FE">
        <label start="25" end="27" name="Goods"/>
        <label start="13" end="16" name="Goods"/>
        <label start="1" end="3" name="Perpetrator"/>
        <label itype="INI" name="Source"/>
      </layer>
      <layer rank="2" name="FE"><label start="18" end="23" name="Victim"/></layer>
    </annotationSet>
    <annotationSet frameName="Gizmo" status="UNANN">
      <layer name="Target"><label start="25" end="28" name="Target"/></layer>
    </annotationSet>
    <annotationSet frameName="Giving" status="MANUAL"/>
  </sentence>
  <sentence ID="8"><text>Oh .</text></sentence>
</fullTextAnnotation>
`,
};
