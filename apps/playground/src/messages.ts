import type { EnglishModel } from '@semrole/model-en';
import type { Sentence } from '@semrole/core';
import type { LabelOptions } from '@semrole/pipeline';

export type ModelChoice = EnglishModel | File;

/** What is typed, or the bytes of a file. */
export interface Source {
  content: string | Uint8Array;
  file?: string;
  textColumn?: string;
}

/** Each kind of request counts its own `job` up, and a newer job ends an older one. */
export interface LoadRequest {
  type: 'load';
  job: number;
  choice: ModelChoice;
}

/** Asks whether a file is a model, which disturbs no download. */
export interface CheckRequest {
  type: 'check';
  job: number;
  file: File;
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

export type CheckReply = { type: 'accepted'; file: File } | { type: 'failed'; message: string };

export type LabelReply =
  | { type: 'labelled'; sentences: Sentence[]; total: number }
  | { type: 'done' }
  | { type: 'failed'; message: string };

export type Request = LoadRequest | CheckRequest | LabelRequest | { type: 'stop' };

export type Reply = { job: number } & (
  ({ to: 'load' } & LoadReply) | ({ to: 'check' } & CheckReply) | ({ to: 'label' } & LabelReply)
);
