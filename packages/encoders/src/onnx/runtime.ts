import { createRequire } from 'node:module';
import { isMainThread } from 'node:worker_threads';
import { SemroleError } from '@semrole/core';
import type { InferenceSession, Tensor } from 'onnxruntime-common';
import type { EngineChoice } from '../engine-choice.js';

type Runtime = Pick<typeof import('onnxruntime-common'), 'env' | 'InferenceSession' | 'Tensor'>;

const PACKAGE = 'onnxruntime-node';

/** Inputs by name. A shape is a vector's unless it is given. */
export type Inputs = Record<string, [Float32Array | Uint8Array | BigInt64Array, shape?: number[]]>;

/** A loaded graph with one output. */
export interface Session {
  run(inputs: Inputs): Promise<Float32Array>;
  close(): Promise<void>;
}

function unavailable(what: string, error: unknown, remedy: string): SemroleError {
  const [cause] = (error as Error).message.split(/\.?\s*\n/);
  return new SemroleError('ENGINE_UNAVAILABLE', `${what} (${cause})`, remedy);
}

function loadRuntime(): Runtime {
  // Without this, ONNX Runtime reports to Microsoft. A worker's `process.env` is only a copy.
  if (isMainThread) process.env.ORT_DISABLE_TELEMETRY ??= '1';
  if (process.env.ORT_DISABLE_TELEMETRY === undefined) {
    throw new SemroleError(
      'ENGINE_UNAVAILABLE',
      "a worker thread cannot turn ONNX Runtime's telemetry off",
      "set process.env.ORT_DISABLE_TELEMETRY to '1' before you start the thread",
    );
  }
  try {
    return createRequire(import.meta.url ?? process.execPath)(PACKAGE) as Runtime;
  } catch (error) {
    throw unavailable(
      `the onnx engine needs ${PACKAGE}, which did not load`,
      error,
      `run \`npm install --ignore-scripts ${PACKAGE}\` where semrole is installed ` +
        '(with --global if it is global), or `npm run setup:onnx` in a clone',
    );
  }
}

/** Loads ONNX Runtime with its telemetry off. Call it before starting threads that will use it. */
export function prepareOnnx(): void {
  loadRuntime();
}

/** It runs on the calling thread alone: more cores are used by more workers. */
export async function openSession(
  model: Uint8Array,
  device: EngineChoice['device'] = 'cpu',
): Promise<Session> {
  const runtime = loadRuntime();
  // It would print the errors that it throws.
  runtime.env.logLevel = 'fatal';
  let session: InferenceSession;
  try {
    session = await runtime.InferenceSession.create(model, {
      executionProviders: [device],
      intraOpNumThreads: 1,
      // Higher levels fuse a sum and a normalisation into one operator, which is slower than the two.
      graphOptimizationLevel: 'basic',
      // It would keep a plan for every count of rows.
      enableMemPattern: false,
    });
  } catch (error) {
    throw unavailable(
      `ONNX Runtime cannot run the encoder on ${device}`,
      error,
      device === 'cuda'
        ? `that needs Linux, NVIDIA's CUDA and cuDNN, and ${PACKAGE} installed without --ignore-scripts`
        : `update ${PACKAGE}, or use the wasm engine`,
    );
  }
  return {
    async run(inputs) {
      const feeds = Object.entries(inputs).map(([name, [data, shape]]): [string, Tensor] => [
        name,
        new runtime.Tensor(data, shape),
      ]);
      const outputs = await session.run(Object.fromEntries(feeds));
      return outputs[session.outputNames[0]].data as Float32Array;
    },
    close: () => session.release(),
  };
}
