import type { LabelOptions, Sentence } from '@semrole/pipeline';

export interface ModelSummary {
  /** The name of the user's file; absent for the English model. */
  file?: string;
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

/** What the page asks of the worker. Without a file, `load` means the English model. */
export type Request = { type: 'load'; file?: File } | LabelRequest;

export type Reply =
  | { type: 'downloading'; loaded: number; total?: number }
  | { type: 'loaded'; model: ModelSummary }
  | { type: 'load-failed'; message: string }
  | { type: 'labelled'; job: number; sentences: Sentence[]; total: number }
  | { type: 'label-failed'; job: number; message: string };
