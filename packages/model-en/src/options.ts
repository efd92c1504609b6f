import type { EngineChoice, LabellerOptions } from '@semrole/pipeline';
import { checkLabellerOptions } from '@semrole/pipeline/options';
import * as v from 'valibot';
import { checkedName, type EnglishModel } from './names.js';

/** The options of `loadEnglish`. A browser always encodes on WebAssembly, whatever `engine` says. */
export interface EnglishOptions extends LabellerOptions, EngineChoice {
  /** `english` by default. */
  model?: EnglishModel;
  /** In Node: a model file, such as your own, or a copy of the package's `model` folder. */
  path?: string | URL;
  /** In a browser: where the model file is served, if the bundler does not carry it along. */
  url?: string | URL;
  /** In a browser: makes each download, in place of the global `fetch`. */
  fetch?: (url: string | URL) => Promise<Response>;
  /** In a browser: told the model's bytes that have arrived, and their total if the server gives it. */
  onProgress?: (loaded: number, total: number | undefined) => void;
}

/** `path` is a copy of the `model` folder, and `url` the address of its `glosses.jsonl`. */
export type GlossesOptions = Pick<EnglishOptions, 'path' | 'url' | 'fetch'>;

const ADDRESS = v.message(
  v.union([v.pipe(v.string(), v.nonEmpty()), v.instance(URL)]),
  'give a string or a URL',
);
const CALLBACK = v.function('give a function');

/** Code that runs in both Node and a browser may give the options of both. */
const RULES = {
  model: v.string("give a bundled model's name"),
  path: ADDRESS,
  engine: v.string('give wasm or onnx'),
  device: v.string('give cpu or cuda'),
  url: ADDRESS,
  fetch: CALLBACK,
  onProgress: CALLBACK,
};

/** Checks all the options before anything is loaded, and gives those that are the labeller's. */
export function labellerOptions(options: EnglishOptions): LabellerOptions {
  checkLabellerOptions(options, RULES);
  checkedName(options.model);
  return Object.fromEntries(Object.entries(options).filter(([name]) => !(name in RULES)));
}
