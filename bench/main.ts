import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { SemroleError } from '@semrole/core';
import { encoder } from './benchmarks/encoder.js';
import { extremes } from './benchmarks/extremes.js';
import { fineTuning } from './benchmarks/fine-tuning.js';
import { label } from './benchmarks/label.js';
import { lattice } from './benchmarks/lattice.js';
import { memory } from './benchmarks/memory.js';
import { python } from './benchmarks/python.js';
import { server } from './benchmarks/server.js';
import { startUp } from './benchmarks/start-up.js';
import { step } from './benchmarks/step.js';
import { table } from './benchmarks/table.js';
import { training } from './benchmarks/training.js';
import { workers } from './benchmarks/workers.js';
import { isUnavailable, type Benchmark } from './support/benchmark.js';
import { readPlan, usage, type Plan } from './support/plan.js';

// Those that start processes come first, while this one is small and quick to fork.
const BENCHMARKS = [
  startUp,
  extremes,
  server,
  table,
  workers,
  memory,
  training,
  fineTuning,
  python,
  label,
  encoder,
  lattice,
  step,
];

async function run(benchmark: Benchmark, { scale, repeats, model }: Plan): Promise<void> {
  console.log(`\n${benchmark.name}: ${benchmark.title}`);
  const scratch = mkdtempSync(join(tmpdir(), 'semrole-bench-'));
  try {
    await benchmark.run({
      scaled: (size) => Math.max(1, Math.round(size * scale)),
      repeats: repeats ?? benchmark.repeats,
      scratch,
      model,
    });
  } catch (error) {
    if (!isUnavailable(error)) throw error;
    console.log(`  skipped: ${error.message}`);
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

try {
  const plan = readPlan(process.argv.slice(2), BENCHMARKS);
  if (plan.help) console.log(usage(BENCHMARKS));
  else {
    console.log(
      `Node ${process.version}, ${cpus().length} × ${cpus()[0].model}, scale ${plan.scale}`,
    );
    console.log('Each figure is a median, with the lowest and highest in brackets.');
    for (const benchmark of plan.chosen) await run(benchmark, plan);
  }
} catch (error) {
  if (!(error instanceof SemroleError)) throw error;
  console.error(error.message);
  process.exitCode = 2;
}
