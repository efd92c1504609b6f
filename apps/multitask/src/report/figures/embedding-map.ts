import type { TopLevelSpec } from 'vega-lite';
import type { MapPoint } from '../embeddings/embeddings.js';
import { LABEL_FONT_SIZE, placeLabels } from './labels.js';

const WIDE = { width: 760, height: 460 };
const NARROW_WIDTH = 340;
/** A narrow map has room for about one label a line. */
const NARROW_HEIGHT_A_POINT = 26;
/** The share of each side that is left for the labels of the outermost points. */
const MARGIN = { x: 0.14, y: 0.07 };
/** A label further than this from its point is tied to it by a line. */
const TIE_DISTANCE = 12;

function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

function inPixels(points: readonly MapPoint[], plot: typeof WIDE): MapPoint[] {
  const scale = (axis: 'x' | 'y', size: number): ((value: number) => number) => {
    const values = points.map((point) => point[axis]);
    const least = Math.min(...values);
    const range = Math.max(...values) - least || 1;
    return (value) => size * (MARGIN[axis] + ((value - least) / range) * (1 - 2 * MARGIN[axis]));
  };
  const [toX, toY] = [scale('x', plot.width), scale('y', plot.height)];
  return points.map((point) => ({ ...point, x: toX(point.x), y: toY(point.y) }));
}

/** One half of Figure 3. The first task's labels are bold, where the paper's are boxed. */
export function embeddingMap(
  mapPoints: readonly MapPoint[],
  boldTask: string,
  groupTitle: string,
  isNarrow: boolean,
): TopLevelSpec {
  const height = Math.max(WIDE.height, NARROW_HEIGHT_A_POINT * mapPoints.length);
  const plot = isNarrow ? { width: NARROW_WIDTH, height } : WIDE;
  // Only nearness has meaning, so on a phone the map is turned upright.
  const turned = mapPoints.map((point) => ({ ...point, x: point.y, y: point.x }));
  const points = inPixels(isNarrow ? turned : mapPoints, plot);
  const legend = isNarrow
    ? ({ orient: 'bottom', direction: 'vertical', labelLimit: NARROW_WIDTH / 2 } as const)
    : {};
  const labels = placeLabels(points, plot).map((box, index) => {
    const point = points[index];
    const tieX = clamp(point.x, box.x, box.x + box.width);
    const tieY = clamp(point.y, box.y, box.y + box.height);
    const isFar = Math.hypot(tieX - point.x, tieY - point.y) > TIE_DISTANCE;
    const align = tieX === box.x ? 'left' : tieX === point.x ? 'center' : 'right';
    const weight = point.task === boldTask ? 'bold' : 'normal';
    const labelX = align === 'center' ? box.x + box.width / 2 : tieX;
    return { ...point, tieX, tieY, isFar, align, weight, labelX, labelY: box.y + box.height / 2 };
  });
  const pixels = (field: string) =>
    ({ field, type: 'quantitative', scale: null, axis: null }) as const;
  return {
    ...plot,
    data: { values: labels },
    encoding: { color: { field: 'group', type: 'nominal', sort: null, title: groupTitle, legend } },
    layer: [
      {
        transform: [{ filter: 'datum.isFar' }],
        mark: { type: 'rule', opacity: 0.45 },
        encoding: { x: pixels('x'), y: pixels('y'), x2: { field: 'tieX' }, y2: { field: 'tieY' } },
      },
      {
        mark: { type: 'point', filled: true, size: 70, opacity: 0.9 },
        encoding: {
          x: pixels('x'),
          y: pixels('y'),
          shape: {
            field: 'task',
            type: 'nominal',
            sort: [boldTask],
            title: 'Task',
            legend,
            scale: { range: ['square', 'circle', 'triangle', 'diamond', 'cross'] },
          },
        },
      },
      {
        mark: {
          type: 'text',
          fontSize: LABEL_FONT_SIZE,
          align: { expr: 'datum.align' },
          fontWeight: { expr: 'datum.weight' },
        },
        encoding: { x: pixels('labelX'), y: pixels('labelY'), text: { field: 'label' } },
      },
    ],
  };
}
