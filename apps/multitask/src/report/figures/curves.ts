import type { TopLevelSpec } from 'vega-lite';
import type { SystemSetup } from '../setup.js';
import type { ShareCurve } from '../share-curve.js';

/** A long name is wrapped, since two that were cut short could read the same. */
const WRAPPED_LABEL = String.raw`split(trim(replace(datum.label, regexp('(.{1,38}(?:\\s|$)|.{38})', 'g'), '$1\n')), '\n')`;
const LEGEND = {
  orient: 'bottom',
  direction: 'vertical',
  labelExpr: WRAPPED_LABEL,
  labelBaseline: 'middle',
  rowPadding: 4,
} as const;
const SYSTEM = {
  field: 'system',
  type: 'nominal',
  sort: null,
  title: 'System',
  legend: LEGEND,
} as const;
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

/** A line for each expert, with a mark at the epoch that was kept. Its shape backs up the colour. */
export function learningCurves(systems: readonly SystemSetup[]): TopLevelSpec {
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
      color: SYSTEM,
    },
    layer: [
      {
        mark: { type: 'line', strokeWidth: 1.3, opacity: 0.75 },
        encoding: { detail: { field: 'seed' } },
      },
      {
        transform: [{ filter: 'datum.isKept' }],
        mark: { type: 'point', filled: true, opacity: 1, size: 70 },
        encoding: { shape: { ...SYSTEM, scale: { range: SHAPES } } },
      },
    ],
  };
}

/** Figure 4: a line through the means, and a ring for each seed. */
export function shareCurve({ task, points }: ShareCurve): TopLevelSpec {
  const values = points.flatMap(({ share, runs }) => runs.map((f1) => ({ share, f1 })));
  return {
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
