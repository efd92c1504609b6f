import { SemroleError, type Document } from '@semrole/core';
import { Blocks } from '../blocks.js';
import type { DocumentOptions } from '../formats.js';
import { damaged } from '../limits.js';
import { OfficeArchive } from './archive.js';
import { WordParagraphs } from './word-paragraphs.js';
import { WordStyles } from './word-styles.js';
import type { XmlElement } from './xml.js';

function paragraphsIn(element: XmlElement): XmlElement[] {
  return element.name === 'p' ? [element] : element.children.flatMap(paragraphsIn);
}

/** The body of a Word file, and then its footnotes and endnotes. */
export async function* readWord(bytes: Uint8Array, options: DocumentOptions): Document {
  try {
    const archive = await OfficeArchive.open(bytes);
    const [main, relations] = await archive.mainPart();
    const pathOf = (wanted: string): string | undefined =>
      relations.find(({ type }) => type === wanted)?.path;
    if (pathOf('worksheet')) throw new Error('it is a workbook');
    const styles = await archive.all(pathOf('styles'), 'style');
    const numbering = await archive.all(pathOf('numbering'), 'abstractNum', 'num');
    const paragraphs = new WordParagraphs(new WordStyles(styles, numbering));
    const blocks = new Blocks(options);
    for await (const batch of archive.elements(main, 'p')) {
      for (const paragraph of batch) yield* blocks.of(paragraphs.read(paragraph));
    }
    yield* blocks.of(paragraphs.end());
    for (const kind of ['footnote', 'endnote']) {
      for (const note of await archive.all(pathOf(`${kind}s`), kind)) {
        if (!paragraphs.notes.has(`${kind} ${note.attributes.id}`)) continue;
        for (const paragraph of paragraphsIn(note)) yield* blocks.of(paragraphs.read(paragraph));
      }
    }
    if (pathOf('aFChunk')) {
      const problem = 'part of its text is a file within it, which only Word can merge';
      throw new SemroleError('BAD_FILE', problem, 'open it in Word and save it again');
    }
  } catch (error) {
    throw damaged('Word file', error, options.file);
  }
}
