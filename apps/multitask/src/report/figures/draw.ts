import { escapeTerminal } from '@semrole/render';
import { parse, View } from 'vega';
import { compile, type Config, type TopLevelSpec } from 'vega-lite';
import type { Summary } from '../summary.js';
import { learningCurves, shareCurve } from './curves.js';
import { embeddingMap } from './embedding-map.js';

export const FIGURES = [
  'learning-curves',
  'share-curve',
  'frame-embeddings',
  'role-embeddings',
] as const;

/** The SVG of each figure that has something to show. */
export type Drawings = Partial<Record<(typeof FIGURES)[number], string>>;

/** Each is dark enough for text on white. */
const COLOURS = [
  '#0b5cad',
  '#b8430b',
  '#187a3c',
  '#8e3aa8',
  '#7a6200',
  '#c2185b',
  '#00757f',
  '#4d4d4d',
];
const FONT_SIZES = { labelFontSize: 12, titleFontSize: 12 };
const CONFIG: Config = {
  font: 'Helvetica, Arial, sans-serif',
  background: 'white',
  padding: 10,
  range: { category: COLOURS },
  mark: { color: COLOURS[0] },
  axis: { ...FONT_SIZES, gridColor: '#ececec' },
  legend: { ...FONT_SIZES, labelLimit: 260, symbolOpacity: 1 },
};

async function toSvg(spec: TopLevelSpec): Promise<string> {
  const view = new View(parse(compile(spec, { config: CONFIG }).spec), { renderer: 'none' });
  try {
    // Vega escapes markup, but lets through the control characters that XML forbids.
    return escapeTerminal(await view.toSVG());
  } finally {
    view.finalize();
  }
}

export async function drawFigures({
  systems,
  shareCurve: curve,
  embeddings,
}: Summary): Promise<Drawings> {
  const drawings: Drawings = {};
  if (systems.some(({ experts }) => experts.length > 0)) {
    drawings['learning-curves'] = await toSvg(learningCurves(systems));
  }
  if (curve?.points.some(({ runs }) => runs.length > 0)) {
    drawings['share-curve'] = await toSvg(shareCurve(curve));
  }
  const [scored = ''] = systems.find(({ name }) => name === embeddings?.system)?.tasks ?? [];
  if (embeddings?.frames.length) {
    drawings['frame-embeddings'] = await toSvg(
      embeddingMap(embeddings.frames, scored, 'Related to'),
    );
  }
  if (embeddings?.roles.length) {
    drawings['role-embeddings'] = await toSvg(embeddingMap(embeddings.roles, scored, 'Frame'));
  }
  return drawings;
}
