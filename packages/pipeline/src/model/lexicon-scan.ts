import { hashText, SemroleError } from '@semrole/core';

// A stored lexicon is JSON without white space, a row for each frame:
//
//     [["sell.01",["ARG0","+PAG","ARG1","+PPT"],["sell","v","sale","n"]],["sell.02",…]]
//        name       roles and their kinds        lemmas and their parts of speech

const STRING = String.raw`"[^"\\\0-\x1f]*(?:\\(?:["\\bfnrt]|u[\da-f]{4})[^"\\\0-\x1f]*)*"`;
const PAIRS = `(?:${STRING},${STRING}(?:,${STRING},${STRING})*)?`;
const ROW_START = new RegExp(String.raw`\[(${STRING}),\[${PAIRS}\],\[(?!,)`, 'y');
const UNIT = new RegExp(`(?:(?<=\\[)|(?<="),)(${STRING}),${STRING}`, 'y');

/** Lists rows under the hashes of strings, in flat arrays. Strings with one hash share a list. */
class RowsByHash {
  /** Threes of a hash, a row, and the place of the bucket's entry before. 0 is no place. */
  private readonly entries: number[] = [0];
  private readonly latest = new Int32Array(1 << 15);

  add(text: string, row: number): void {
    const hash = hashText(text);
    const bucket = hash & (this.latest.length - 1);
    this.latest[bucket] = this.entries.push(hash >> 2, row, this.latest[bucket]) - 3;
  }

  /** In order, and each once. */
  find(text: string): number[] {
    const { entries, latest } = this;
    const hash = hashText(text);
    const rows: number[] = [];
    for (let at = latest[hash & (latest.length - 1)]; at > 0; at = entries[at + 2]) {
      if (entries[at] === hash >> 2 && rows.at(-1) !== entries[at + 1]) rows.push(entries[at + 1]);
    }
    return rows.reverse();
  }
}

export interface LexiconScan {
  /** Where each row starts, and lastly the length of the text. One character follows each row. */
  starts: number[];
  names: RowsByHash;
  lemmas: RowsByHash;
  /** The lemmas of several words. */
  phrases: string[];
}

function unquote(quoted: string): string {
  return quoted.includes('\\') ? (JSON.parse(quoted) as string) : quoted.slice(1, -1);
}

/** Finds the rows of a stored lexicon and checks their form, with no object made for any. */
export function scanLexicon(json: string): LexiconScan {
  const scan: LexiconScan = {
    starts: [],
    names: new RowsByHash(),
    lemmas: new RowsByHash(),
    phrases: [],
  };
  let at = 1;
  const take = (pattern: RegExp): string | undefined => {
    pattern.lastIndex = at;
    const match = pattern.exec(json);
    if (match) at = pattern.lastIndex;
    return match ? unquote(match[1]) : undefined;
  };
  for (let name = take(ROW_START), start = 1; name !== undefined; name = take(ROW_START)) {
    const row = scan.starts.push(start) - 1;
    scan.names.add(name, row);
    for (let lemma = take(UNIT); lemma !== undefined; lemma = take(UNIT)) {
      scan.lemmas.add(lemma, row);
      if (lemma.includes(' ')) scan.phrases.push(lemma);
    }
    if (!json.startsWith(']]', at)) break;
    start = at += ']],'.length;
  }
  if (json !== '[]' && !(at === json.length && json.endsWith(']]]'))) {
    throw new SemroleError(
      'BAD_MODEL',
      'its lexicon is damaged',
      'copy the file again, or train it anew',
    );
  }
  scan.starts.push(json.length);
  return scan;
}
