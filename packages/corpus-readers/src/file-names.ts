import type { CorpusFormat } from './formats.js';

const FORMAT_ENDINGS: readonly [RegExp, CorpusFormat][] = [
  [/\.(jsonl|ndjson|json)$/, 'jsonl'],
  [/\.(conllu|conllup|conllx)$/, 'conllu'],
  [/\.allennlp$/, 'allennlp'],
  [/\.up$/, 'up'],
  [/\.(props|conll(20)?05)$/, 'conll2005'],
  [/\.conll(20)?0[89]$/, 'conll2009'],
  [/\.(conll(20)?12|v\d+_\w+_(conll|skel))$/, 'conll2012'],
  [/\.(propbank|gold_conll|gold_skel)$/, 'propbank'],
  [/\.(xml|framenet)$/, 'framenet'],
  [/\.(txt|text)$/, 'text'],
];

/** The path in lower case, with forward slashes and without `.gz`: fit for matching. */
export function plainName(path: string): string {
  return path.toLowerCase().replaceAll('\\', '/').replace(/\.gz$/, '');
}

/** The format that a file's name suggests, if any. */
export function formatOfName(path: string): CorpusFormat | undefined {
  const name = plainName(path);
  return FORMAT_ENDINGS.find(([ending]) => ending.test(name))?.[1];
}

/** A FrameNet document's name: its file's, without folder and ending. */
export function documentName(path: string): string {
  return path.replace(/^.*[/\\]/s, '').replace(/(\.xml)?(\.gz)?$/i, '');
}
