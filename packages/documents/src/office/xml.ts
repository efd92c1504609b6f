import { SaxesParser } from 'saxes';

/** An element, without the prefixes of its own and its attributes' names. */
export interface XmlElement {
  name: string;
  /** The name of the element that holds it. */
  parent: string;
  attributes: Partial<Record<string, string>>;
  children: XmlElement[];
  text: string;
}

const DEEPEST = 500;
/** In one paragraph, row or style, which is held whole. */
const MOST_ELEMENTS = 2 ** 20;

const localName = (name: string): string => name.slice(name.indexOf(':') + 1);

/** The outermost elements of the wanted names, as they end. Nothing else of the XML is kept. */
export async function* elementsOf(
  xml: AsyncIterable<string>,
  wanted: readonly string[],
): AsyncGenerator<XmlElement[]> {
  const parser = new SaxesParser<{ xmlns: false; position: false }>({
    xmlns: false,
    position: false,
  });
  const names: string[] = [];
  const open: XmlElement[] = [];
  const ended: XmlElement[] = [];
  let count = 0;
  parser.on('opentag', (tag) => {
    const [name, parent = ''] = [localName(tag.name), names.at(-1)];
    if (names.push(name) > DEEPEST) throw new Error('its elements are nested too deep');
    if (open.length === 0 && !wanted.includes(name)) return;
    count = open.length === 0 ? 0 : count + 1;
    if (count > MOST_ELEMENTS) throw new Error('a paragraph or a row has too many parts');
    const element: XmlElement = { name, parent, attributes: {}, children: [], text: '' };
    for (const key in tag.attributes) element.attributes[localName(key)] = tag.attributes[key];
    open.at(-1)?.children.push(element);
    open.push(element);
  });
  parser.on('closetag', () => {
    names.pop();
    const element = open.pop();
    if (element && open.length === 0) ended.push(element);
  });
  const addText = (text: string): void => {
    if (open.length > 0) open[open.length - 1].text += text;
  };
  parser.on('text', addText);
  parser.on('cdata', addText);
  for await (const piece of xml) {
    parser.write(piece);
    yield ended.splice(0);
  }
  parser.close();
}

/** The first element down a path of names. */
export function child(element: XmlElement | undefined, ...path: string[]): XmlElement | undefined {
  return path.reduce((at, name) => at?.children.find((each) => each.name === name), element);
}

export function valueOf(element: XmlElement | undefined, ...path: string[]): string | undefined {
  return child(element, ...path)?.attributes.val;
}

/** Whether a switch such as `<strike/>` is on; undefined if it is not there. */
export function switchOf(properties: XmlElement | undefined, name: string): boolean | undefined {
  const element = child(properties, name);
  return element && !/^(?:0|false|off)$/.test(element.attributes.val ?? '');
}
