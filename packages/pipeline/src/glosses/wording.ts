import {
  baseRole,
  isNumberedRole,
  type Argument,
  type Frame,
  type FrameLexicon,
} from '@semrole/core';
import type { TaskModel } from '../model/task-model.js';
import { isEnglish } from '../labelling/language.js';
import { TAG_GLOSSES } from './function-tags.js';
import type { Glosses } from './glosses.js';

export interface WordingSources {
  lexicon?: FrameLexicon;
  glosses?: Glosses;
}

/** One frame in words. Each field is there only if a source has it. */
export interface FrameWording {
  meaning?: string;
  ofRole: (role: string) => Pick<Argument, 'gloss' | 'core'> | undefined;
}

/** The glosses speak of English PropBank and FrameNet, so not of a namesake in another inventory. */
function glossedFrame(name: string, task: TaskModel, glosses?: Glosses): Frame | undefined {
  const frame = isEnglish(task.language) ? glosses?.frame(task.scheme, name) : undefined;
  if (!frame) return undefined;
  if (task.scheme === 'propbank' && !task.settings.roles.some(isNumberedRole)) return undefined;
  const own = task.lexicon?.frame(name);
  const isShared = (role: string): boolean => !own || own.roles.some((each) => each.name === role);
  return frame.roles.every((role) => !role.core || isShared(role.name)) ? frame : undefined;
}

/** A modifier's tag in words; else the frame file's description, or failing that its tag in words. */
function glossOf(role: string, frame?: Frame): string | undefined {
  if (role.startsWith('ARGM-')) return TAG_GLOSSES.get(role.slice('ARGM-'.length));
  const defined = frame?.roles.find(({ name }) => name === role);
  if (!defined) return undefined;
  return defined.description || (TAG_GLOSSES.get(defined.functionTag ?? '') ?? 'participant');
}

/** From the first that knows the frame: the user's lexicon, the glosses, the model's own lexicon. */
export function wordingOf(
  name: string,
  task: TaskModel,
  { lexicon, glosses }: WordingSources,
): FrameWording {
  const frame =
    (lexicon?.scheme === task.scheme ? lexicon.frame(name) : undefined) ??
    glossedFrame(name, task, glosses) ??
    task.lexicon?.frame(name);
  const ofRole: FrameWording['ofRole'] = (role) => {
    const base = baseRole(role);
    if (task.scheme === 'framenet') {
      const defined = frame?.roles.find((each) => each.name === base);
      if (!defined) return undefined;
      const { core, unexpressed = false, description: gloss } = defined;
      return { ...(gloss && { gloss }), core: core || unexpressed };
    }
    const gloss = glossOf(base, frame);
    return gloss === undefined ? undefined : { gloss };
  };
  return { meaning: frame?.description || undefined, ofRole };
}
