import type { EnglishModel } from '@semrole/model-en';
import type { LabelOptions, Sentence } from '@semrole/pipeline';

export type ModelChoice = EnglishModel | File;

/** What is typed, or the content of a file. */
export interface Source {
  text: string;
  file?: string;
  textColumn?: string;
}

/** Each kind of request counts its own `job` up, and a newer job ends an older one. */
export interface LoadRequest {
  type: 'load';
  job: number;
  choice: ModelChoice;
}

export interface LabelRequest {
  type: 'label';
  job: number;
  source: Source;
  options: LabelOptions;
}

export type LoadReply =
  | { type: 'downloading'; loaded: number; total: number }
  | { type: 'loaded'; schemes: string[] }
  | { type: 'failed'; message: string };

export type LabelReply =
  { type: 'labelled'; sentences: Sentence[]; total: number } | { type: 'failed'; message: string };

export type Request = LoadRequest | LabelRequest | { type: 'stop' };

export type Reply =
  ({ to: 'load'; job: number } & LoadReply) | ({ to: 'label'; job: number } & LabelReply);
