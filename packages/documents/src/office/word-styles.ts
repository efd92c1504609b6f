import { child, switchOf, valueOf, type XmlElement } from './xml.js';

const LONGEST_CHAIN = 20;

/** An item's place in Word's numbering. */
export interface Numbering {
  id: string;
  level: number;
  /** `bullet`, `decimal` and so on; `none` for a paragraph that only lines up with the items. */
  format: string;
}

/** What a Word file's styles and numbering say of its paragraphs and runs. */
export class WordStyles {
  private readonly styles: Map<string | undefined, XmlElement>;
  private readonly levels = new Map<string | undefined, XmlElement[]>();

  constructor(styles: readonly XmlElement[], numbering: readonly XmlElement[]) {
    this.styles = new Map(styles.map((style) => [style.attributes.styleId, style]));
    const abstract = new Map(numbering.map((each) => [each.attributes.abstractNumId, each]));
    for (const list of numbering.filter(({ name }) => name === 'num')) {
      const levels = abstract.get(valueOf(list, 'abstractNumId'))?.children ?? [];
      this.levels.set(list.attributes.numId, levels);
    }
  }

  /** In lower case, and in English in every language's Word: `heading 1`, `toc 2`. */
  nameOf(paragraph: XmlElement): string {
    const id = valueOf(paragraph, 'pPr', 'pStyle');
    return (valueOf(this.chain(id)[0], 'name') ?? id ?? '').toLowerCase();
  }

  isHeading(paragraph: XmlElement): boolean {
    const level = this.inherited(paragraph, 'outlineLvl');
    return /^(?:heading ?\d|(?:sub)?title)$/.test(this.nameOf(paragraph)) || Number(level) < 9;
  }

  isIndented(paragraph: XmlElement): boolean {
    const { left, start } = child(paragraph, 'pPr', 'ind')?.attributes ?? {};
    return Number(left ?? start) > 0 || /^list (?:paragraph|continue)/.test(this.nameOf(paragraph));
  }

  numberingOf(paragraph: XmlElement): Numbering | undefined {
    const id = this.inherited(paragraph, 'numPr', 'numId');
    if (id === undefined || id === '0') return undefined;
    const level = this.inherited(paragraph, 'numPr', 'ilvl') ?? '0';
    const shape = this.levels.get(id)?.find(({ attributes }) => attributes.ilvl === level);
    const isBlank = valueOf(shape, 'lvlText')?.replaceAll(' ', '') === '';
    return {
      id,
      level: Number(level),
      format: isBlank ? 'none' : (valueOf(shape, 'numFmt') ?? 'bullet'),
    };
  }

  /** Whether a run is hidden or struck out, by its own properties or else by its styles. */
  isUnread(run: XmlElement, paragraph: XmlElement): boolean {
    const styles = [valueOf(run, 'rPr', 'rStyle'), valueOf(paragraph, 'pPr', 'pStyle')];
    // "Click here to enter text", in a form's empty field.
    if (valueOf(this.chain(styles[0])[0], 'name') === 'Placeholder Text') return true;
    const properties = [run, ...styles.flatMap((id) => this.chain(id))].map((each) =>
      child(each, 'rPr'),
    );
    return ['vanish', 'strike', 'dstrike'].some((name) =>
      properties.map((each) => switchOf(each, name)).find((isOn) => isOn !== undefined),
    );
  }

  private inherited(paragraph: XmlElement, ...path: string[]): string | undefined {
    return [paragraph, ...this.chain(valueOf(paragraph, 'pPr', 'pStyle'))]
      .map((each) => valueOf(each, 'pPr', ...path))
      .find((value) => value !== undefined);
  }

  /** A style and those that it is based on. */
  private chain(id: string | undefined): XmlElement[] {
    const chain: XmlElement[] = [];
    for (let next = id; next !== undefined && chain.length < LONGEST_CHAIN;) {
      const style = this.styles.get(next);
      if (style) chain.push(style);
      next = valueOf(style, 'basedOn');
    }
    return chain;
  }
}
