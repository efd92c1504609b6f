import { escapeTerminal } from '@semrole/render';
import { parse, View } from 'vega';
import { compile, type Config, type TopLevelSpec } from 'vega-lite';
import type { MapPoint } from '../embeddings/embeddings.js';
import type { Summary } from '../summary.js';
import { GRID, PAPER, seriesColours } from './colours.js';
import { learningCurves, shareCurve, type CurvesSize } from './curves.js';
import { embeddingMap } from './embedding-map.js';

export const FIGURES = [
  'learning-curves',
  'share-curve',
  'frame-embeddings',
  'role-embeddings',
] as const;

export interface Drawing {
  svg: string;
  /** The same for a phone. */
  narrow: string;
}

/** Each figure that has something to show. */
export type Drawings = Partial<Record<(typeof FIGURES)[number], Drawing>>;

const WIDE_CURVES = { width: 560, height: 300, nameLength: 56 };
const NARROW_CURVES = { width: 270, height: 240, nameLength: 27 };
const FONT_SIZES = { labelFontSize: 12, titleFontSize: 12 };

function configOf(series: number): Config {
  return {
    font: 'Helvetica, Arial, sans-serif',
    background: PAPER,
    padding: 10,
    range: { category: seriesColours(series) },
    mark: { color: seriesColours(1)[0] },
    axis: { ...FONT_SIZES, gridColor: GRID },
    legend: { ...FONT_SIZES, labelLimit: 0, symbolLimit: 0, symbolOpacity: 1 },
  };
}

async function toSvg(spec: TopLevelSpec, series = 1): Promise<string> {
  const compiled = compile(spec, { config: configOf(series) }).spec;
  const view = new View(parse(compiled), { renderer: 'none' });
  try {
    // Vega escapes markup, but lets through the control characters that XML forbids.
    return escapeTerminal(await view.toSVG());
  } finally {
    view.finalize();
  }
}

async function draw(
  specOf: (isNarrow: boolean) => TopLevelSpec,
  series?: number,
): Promise<Drawing> {
  const [svg, narrow] = await Promise.all([false, true].map((each) => toSvg(specOf(each), series)));
  return { svg, narrow };
}

function drawCurves(specOf: (size: CurvesSize) => TopLevelSpec, series?: number): Promise<Drawing> {
  return draw((isNarrow) => specOf(isNarrow ? NARROW_CURVES : WIDE_CURVES), series);
}

function drawMap(points: MapPoint[], boldTask: string, title: string): Promise<Drawing> {
  const groups = new Set(points.map(({ group }) => group));
  return draw((isNarrow) => embeddingMap(points, boldTask, title, isNarrow), groups.size);
}

export async function drawFigures({
  systems,
  shareCurve: curve,
  embeddings,
}: Summary): Promise<Drawings> {
  const drawings: Drawings = {};
  if (systems.some(({ experts }) => experts.length > 0)) {
    drawings['learning-curves'] = await drawCurves(
      (size) => learningCurves(systems, size),
      systems.length,
    );
  }
  if (curve?.points.some(({ runs }) => runs.length > 0)) {
    drawings['share-curve'] = await drawCurves((size) => shareCurve(curve, size));
  }
  const [scored = ''] = systems.find(({ name }) => name === embeddings?.system)?.tasks ?? [];
  if (embeddings?.frames.length) {
    drawings['frame-embeddings'] = await drawMap(embeddings.frames, scored, 'Related to');
  }
  if (embeddings?.roles.length) {
    drawings['role-embeddings'] = await drawMap(embeddings.roles, scored, 'Frame');
  }
  return drawings;
}
