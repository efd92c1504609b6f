// The one place that chooses the encoder's engine.
import { unnestTensors } from '@semrole/core';
import { engineOf, type EngineChoice } from '@semrole/encoders';
import type { AsyncEncoder } from '../labelling/options.js';
import { lazy } from '../model/lazy.js';
import type { Model } from '../model/model.js';

/** Undefined stands for WebAssembly, which also runs every encoder that is no transformer. */
export async function chooseEngine(
  { tensors, language }: Model,
  choice: EngineChoice,
): Promise<AsyncEncoder | undefined> {
  const transformer = unnestTensors('parser.transformer', tensors);
  if (engineOf(choice) === 'wasm' || !transformer) return undefined;
  const { openOnnxEncoder, prepareOnnx } = await import('@semrole/encoders/onnx');
  prepareOnnx();
  // A labeller that only leads a pool never encodes, and so never builds the graph.
  const open = lazy(() => openOnnxEncoder(transformer, choice));
  const spell = (word: string): string => language.standardSpelling?.(word) ?? word;
  return async (sentences) => (await open()).encode(sentences.map((words) => words.map(spell)));
}
