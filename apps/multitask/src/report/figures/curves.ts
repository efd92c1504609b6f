import type { TopLevelSpec } from 'vega-lite';
import type { SystemSetup } from '../setup.js';
import type { ShareCurve } from '../share-curve.js';

export interface CurvesSize {
  width: number;
  height: number;
  /** The characters in a line of the legend. */
  nameLength: number;
}

const SHAPES = [
  'circle',
  'square',
  'triangle',
  'diamond',
  'cross',
  'triangle-down',
  'triangle-left',
];
const DEV_F1 = {
  field: 'f1',
  type: 'quantitative',
  title: 'F1 on dev',
  scale: { zero: false },
  axis: { format: '.2~f' },
} as const;

/** A long name is wrapped, since two that were cut short could read the same. */
function wrappingLabels(nameLength: number): string {
  const line = String.raw`regexp('(.{1,${nameLength}}(?:\\s|$)|.{${nameLength}})', 'g')`;
  return String.raw`split(trim(replace(datum.label, ${line}, '$1\n')), '\n')`;
}

/** A line for each expert, with a mark at the epoch that was kept. Its shape backs up the colour. */
export function learningCurves(
  systems: readonly SystemSetup[],
  { width, height, nameLength }: CurvesSize,
): TopLevelSpec {
  const labelExpr = wrappingLabels(nameLength);
  const legend = { orient: 'bottom', direction: 'vertical', labelExpr, rowPadding: 4 } as const;
  const system = { field: 'system', type: 'nominal', sort: null, title: 'System', legend } as const;
  const values = systems.flatMap(({ name, experts }) =>
    experts.flatMap(({ seed, keptEpoch, history }) =>
      history.map(({ epoch, devF1 }) => ({
        system: name,
        seed,
        epoch,
        f1: devF1,
        isKept: epoch === keptEpoch,
      })),
    ),
  );
  return {
    width,
    height,
    data: { values },
    encoding: {
      x: {
        field: 'epoch',
        type: 'quantitative',
        title: 'Epoch',
        scale: { zero: false, nice: false, padding: 12 },
        axis: { tickMinStep: 1, format: 'd' },
      },
      y: DEV_F1,
      color: system,
    },
    layer: [
      {
        mark: { type: 'line', strokeWidth: 1.3, opacity: 0.75 },
        encoding: { detail: { field: 'seed' } },
      },
      {
        transform: [{ filter: 'datum.isKept' }],
        mark: { type: 'point', filled: true, opacity: 1, size: 70 },
        encoding: { shape: { ...system, scale: { range: SHAPES } } },
      },
    ],
  };
}

/** Figure 4: a line through the means, and a ring for each seed. */
export function shareCurve(
  { task, points }: ShareCurve,
  { width, height }: CurvesSize,
): TopLevelSpec {
  const values = points.flatMap(({ share, runs }) => runs.map((f1) => ({ share, f1 })));
  return {
    width,
    height,
    data: { values },
    encoding: {
      x: {
        field: 'share',
        type: 'quantitative',
        title: `Share of the ${task} training sentences`,
        scale: { domain: [-0.03, 1.03], nice: false },
        axis: { format: '.0%', values: points.map(({ share }) => share) },
      },
    },
    layer: [
      { mark: { type: 'point', color: '#767676' }, encoding: { y: DEV_F1 } },
      {
        mark: { type: 'line', point: { size: 70 } },
        encoding: { y: { ...DEV_F1, aggregate: 'mean' } },
      },
    ],
  };
}
