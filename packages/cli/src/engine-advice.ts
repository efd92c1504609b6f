import type { Batches } from '@semrole/io';
import { engineOf, type EngineChoice, type Model } from '@semrole/pipeline';
import { note, warn } from './terminal/messages.js';

/** Of the processor's time, so that waiting for input does not count. */
const LONG_RUN_MICROSECONDS = 30e6;

/** Says if the engine is not used, and says once how a long run could go faster. */
export async function* withEngineAdvice(
  batches: Batches,
  { hasTransformer }: Pick<Model, 'hasTransformer'>,
  choice: EngineChoice,
): Batches {
  const isNative = engineOf(choice) === 'onnx';
  if (isNative && !hasTransformer)
    warn('the onnx engine runs transformers, and this model has none: it stays on wasm');
  let couldBeFaster = hasTransformer && !isNative;
  for await (const batch of batches) {
    if (couldBeFaster && process.cpuUsage().user > LONG_RUN_MICROSECONDS) {
      couldBeFaster = false;
      note(
        'To go faster, add --engine onnx, which needs the npm package onnxruntime-node, ' +
          'or --model english-fast, which is less accurate.',
      );
    }
    yield batch;
  }
}
