import type { EnglishModel } from '@semrole/model-en';
import type { LabelOptions, Sentence } from '@semrole/pipeline';

export type ModelChoice = EnglishModel | File;

export interface ModelSummary {
  /** The name of the user's file, or else that of the bundled model. */
  file?: string;
  bundled?: EnglishModel;
  id: string;
  schemes: string[];
}

export interface LabelRequest {
  type: 'label';
  /** Counts up. A newer job ends an older one. */
  job: number;
  text: string;
  options: LabelOptions;
}

/** What the page asks of the worker. */
export type Request = { type: 'load'; choice: ModelChoice } | LabelRequest;

export type Reply =
  | { type: 'downloading'; loaded: number; total?: number }
  | { type: 'loaded'; model: ModelSummary }
  | { type: 'load-failed'; message: string }
  | { type: 'labelled'; job: number; sentences: Sentence[]; total: number }
  | { type: 'label-failed'; job: number; message: string };
