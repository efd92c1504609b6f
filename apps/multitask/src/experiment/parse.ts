import { safeParse } from 'valibot';
import type { JsonSource } from './json-source.js';
import { ReferenceCheck } from './references.js';
import { schemaFault } from './schema-faults.js';
import { experimentSchema, type ExperimentFile, type Row } from './schema.js';

export type Settings = ExperimentFile & { rows: Row[] };

/** A row for each system's single models, and then one for each product. */
function defaultRows({ systems, experts }: ExperimentFile): Row[] {
  const names = Object.keys(systems);
  return [
    ...names.map((system) => ({ name: system, system, product: false })),
    ...names
      .filter((system) => !systems[system].init && (systems[system].experts ?? experts) > 1)
      .map((system) => ({ name: `${system}, PoE`, system, product: true })),
  ];
}

/** The checked settings of an experiment file, with their defaults. No data is looked at. */
export function parseSettings(source: JsonSource, experts?: number): Settings {
  const parsed = safeParse(experimentSchema, source.value);
  if (!parsed.success) throw schemaFault(source, parsed.issues);
  const file = parsed.output;
  for (const system of Object.values(file.systems)) system.init ??= file.init;
  // Fewer experts must not take away a row that the file's comparisons name.
  const { rows = defaultRows({ ...file, experts: Math.max(file.experts, experts ?? 1) }) } = file;
  const settings = { ...file, rows, experts: experts ?? file.experts };
  new ReferenceCheck(source, settings).run();
  return settings;
}
