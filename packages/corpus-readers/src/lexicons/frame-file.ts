import {
  canonicalRole,
  type Frame,
  type FrameRole,
  type LexicalUnit,
  type Scheme,
} from '@semrole/core';
import { defined } from '../fields.js';
import { plainName } from '../file-names.js';
import { roleGloss } from './role-gloss.js';
import { xmlStream, type Attributes, type XmlHandlers } from '../xml.js';

export interface FrameFile {
  scheme: Scheme;
  frames: Frame[];
}

function addUnit({ units }: Frame, written: string, pos: string): void {
  const unit: LexicalUnit = {
    lemma: written
      .toLowerCase()
      .replace(/[_\s]+/g, ' ')
      .trim(),
    pos,
  };
  const isKnown = units.some((other) => other.lemma === unit.lemma && other.pos === pos);
  if (unit.lemma !== '' && !isKnown) units.push(unit);
}

/** Without aliases, only the path tells nouns: NomBank, CoNLL-2009's `nb_frames`, `sale-n.xml`. */
function partOfSpeech(file: string): string {
  const name = plainName(file);
  if (/-j\.xml$/.test(name)) return 'a';
  return /-n\.xml$|(nombank|nb_frames)[^/]*\/(frames\/)?[^/]+$/.test(name) ? 'n' : 'v';
}

/** `<frameset>`, in the schemas of releases 3.1 and 3.4, and of earlier ones without aliases. */
function propbankHandlers(frames: Frame[], usualPos: string): XmlHandlers {
  let [lemma, pos] = ['', 'v'];

  function addRole(frame: Frame, { n: number = '', f: tag, descr }: Attributes): void {
    const functionTag = tag?.trim().toUpperCase() || undefined;
    const isModifier = number.toUpperCase() === 'M';
    const name = canonicalRole(`ARG${number}${isModifier && functionTag ? `-${functionTag}` : ''}`);
    if (frame.roles.some((role) => role.name === name)) return;
    const description = descr?.trim() || undefined;
    frame.roles.push(defined({ name, core: !isModifier, functionTag, description }));
  }

  return {
    open(name, attributes) {
      const frame = frames.at(-1);
      if (name === 'predicate') lemma = attributes.lemma ?? '';
      else if (name === 'alias') pos = attributes.pos?.toLowerCase() ?? 'v';
      else if (name === 'role' && frame) addRole(frame, attributes);
      else if (name === 'roleset' && attributes.id) {
        const description = attributes.name?.trim() || undefined;
        frames.push(defined({ name: attributes.id, description, roles: [], units: [] }));
      }
    },
    close(name, text) {
      const frame = frames.at(-1);
      if (name === 'alias' && frame) addUnit(frame, text, pos === 'j' ? 'a' : pos);
      else if (name === 'roleset' && frame?.units.length === 0) addUnit(frame, lemma, usualPos);
    },
  };
}

/** A definition's first sentence, without its mark-up and examples. */
function summarise(definition: string): string {
  const [prose] = definition.split('<ex>', 1);
  const plain = prose.replace(/<[^<>]*>/g, '').replace(/\s+/g, ' ');
  return plain.split(/(?<=\.) (?=[A-Z'"])/, 1)[0].trim();
}

/** `<frame>`. Its own definition comes first, and then each role's, and each unit's. */
function framenetHandlers(frame: Frame): XmlHandlers {
  let role: FrameRole | undefined;
  return {
    open(element, { name = '', coreType }) {
      if (element === 'FE') {
        const unexpressed = coreType === 'Core-Unexpressed' || undefined;
        role = defined({ name, core: coreType === 'Core', unexpressed });
        frame.roles.push(role);
      }
      if (element !== 'lexUnit') return;
      // A unit's name may carry a hint: `strike_(a bargain).v`, `take [time].v`.
      const [, lemma = name, pos = ''] = /^(.*)\.(\w+)$/.exec(name) ?? [];
      addUnit(frame, lemma.replace(/\([^()]*\)+|\[[^[\]]*\]/g, ''), pos.toLowerCase());
    },
    close(element, text) {
      if (element === 'FE') role = undefined;
      if (element !== 'definition') return;
      if (role) role.description = roleGloss(role.name, summarise(text));
      else frame.description ??= summarise(text);
    },
  };
}

/** The frames of one PropBank or FrameNet frame file; undefined for any other XML. */
export function parseFrameFile(xml: string, file?: string): FrameFile | undefined {
  let found: FrameFile | undefined;
  let handlers: XmlHandlers | undefined;
  let isRoot = true;

  function openRoot(element: string, { name }: Attributes): void {
    isRoot = false;
    if (element === 'frameset') {
      found = { scheme: 'propbank', frames: [] };
      handlers = propbankHandlers(found.frames, partOfSpeech(file ?? ''));
    } else if (element === 'frame' && name !== undefined) {
      found = { scheme: 'framenet', frames: [{ name, roles: [], units: [] }] };
      handlers = framenetHandlers(found.frames[0]);
    }
  }

  const stream = xmlStream(
    {
      open: (name, attributes, line) =>
        isRoot ? openRoot(name, attributes) : handlers?.open(name, attributes, line),
      close: (name, text) => handlers?.close(name, text),
    },
    file,
  );
  stream.write(xml.trimStart());
  stream.close();
  // The parser's strings are slices that would keep the whole file in memory.
  return structuredClone(found);
}
