import { SemroleError, type LocatedRecord, type SentenceRecord } from '@semrole/core';
import { documentName } from '../file-names.js';
import type { ParseOptions, RecordParser } from '../formats.js';
import { isBlank, type Line } from '../lines.js';
import { attempt, failed } from '../located.js';
import { quote } from '../wording.js';
import { xmlStream, type Attributes, type XmlHandlers, type XmlStream } from '../xml.js';
import { toRecord, type AnnotatedSentence, type AnnotationSet, type Label } from './annotation.js';

/** Reads a full-text file, or a lexical unit's file of exemplar sentences. */
export class FrameNetParser implements RecordParser, XmlHandlers {
  private readonly xml: XmlStream;
  private ready: LocatedRecord[] = [];
  private state: 'unread' | 'reading' | 'broken' = 'unread';
  private root?: string;
  /** An exemplar file names its frame and unit once, on its root. */
  private exemplar?: Attributes;
  private sentence?: AnnotatedSentence;
  private set?: AnnotationSet;
  /** Where the labels of the open layer go, if they are wanted. */
  private labels?: Label[];

  constructor(private readonly options: ParseOptions) {
    this.xml = xmlStream(this, options.file);
  }

  push(line: Line): LocatedRecord[] {
    if (this.state === 'unread' && isBlank(line)) return [];
    if (this.state === 'unread') this.state = 'reading';
    return this.advance(() => {
      if (line.fault) throw line.fault;
      this.xml.write(`${line.text}\n`);
    });
  }

  end(): LocatedRecord[] {
    return this.advance(() => this.xml.close());
  }

  open(name: string, attributes: Attributes, line: number): void {
    if (this.root === undefined) this.openRoot(name, attributes, line);
    else if (name === 'label') this.addLabel(attributes, line);
    else if (name === 'layer') this.openLayer(attributes);
    else if (name === 'annotationSet') this.openSet(attributes, line);
    else if (name === 'sentence') {
      const { file } = this.options;
      const document = file === undefined ? undefined : documentName(file);
      const isExemplar = this.exemplar !== undefined;
      this.sentence = { id: attributes.ID, document, text: '', sets: [], isExemplar, line };
    }
  }

  close(name: string, text: string): void {
    const { sentence } = this;
    if (!sentence) return;
    if (name === 'text') sentence.text = text;
    if (name !== 'sentence') return;
    const { file, onDefect } = this.options;
    const build = (given: AnnotatedSentence): SentenceRecord =>
      toRecord(given, (kind, line) => onDefect?.(kind, { file, line }));
    this.ready.push(
      attempt(
        { file, line: sentence.line },
        () => build(sentence),
        () => build({ ...sentence, sets: [] }),
      ),
    );
    this.sentence = undefined;
  }

  /** XML cannot be read past a fault, so the first one ends the file, with a failed record. */
  private advance(step: () => void): LocatedRecord[] {
    if (this.state !== 'reading') return [];
    try {
      step();
    } catch (error) {
      if (!(error instanceof SemroleError)) throw error;
      this.state = 'broken';
      const location = { file: this.options.file, line: error.location.line };
      this.ready.push(failed({ text: this.sentence?.text ?? '' }, error, location));
    }
    return this.ready.splice(0);
  }

  private openRoot(name: string, attributes: Attributes, line: number): void {
    this.root = name;
    if (name === 'lexUnit') this.exemplar = attributes;
    else if (name !== 'fullTextAnnotation') {
      throw new SemroleError(
        'BAD_XML',
        `the root element is ${quote(name)}, so the file holds no FrameNet sentences`,
        "give a file from the release's fulltext or lu folder",
        { line },
      );
    }
  }

  private openSet({ frameName, luName, status }: Attributes, line: number): void {
    const hasRoles = status !== 'UNANN';
    const { frame = frameName, name: unit = luName } = (hasRoles && this.exemplar) || {};
    this.set = { frame, unit, hasRoles, targets: [], roles: [], line };
    this.sentence?.sets.push(this.set);
  }

  private openLayer({ name, rank = '1' }: Attributes): void {
    if (name === 'Target') this.labels = this.set?.targets;
    else this.labels = name === 'FE' && rank === '1' ? this.set?.roles : undefined;
  }

  private addLabel({ name = '', start, end, itype }: Attributes, line: number): void {
    const isNullInstantiation = itype !== undefined || (start === undefined && end === undefined);
    if (isNullInstantiation) return;
    this.labels?.push({ name, start: Number(start), end: Number(end) + 1, line });
  }
}
