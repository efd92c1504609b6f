/** In pixels, from the top left. */
export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

export const LABEL_FONT_SIZE = 12;
/** Wide enough for bold text, since no font is at hand to measure. */
const CHARACTER_WIDTH = 0.68 * LABEL_FONT_SIZE;
const LINE_HEIGHT = LABEL_FONT_SIZE + 5;
const MARKER_SIZE = 12;
const GAPS = Array.from({ length: 32 }, (_, ring) => 8 + 9 * ring);
/** Right, left, above and below first; then the ways between. */
const ANGLES = [0, 6, 9, 3, 11, 1, 7, 5, 10, 2, 8, 4].map((hour) => (hour * Math.PI) / 6);

function overlaps(first: Box, second: Box): boolean {
  return (
    first.x < second.x + second.width &&
    second.x < first.x + first.width &&
    first.y < second.y + second.height &&
    second.y < first.y + first.height
  );
}

/** The boxes around a point, nearest first. */
function placesAround({ x, y }: Point, width: number): Box[] {
  return GAPS.flatMap((gap) =>
    ANGLES.map((angle) => {
      const [across, down] = [Math.cos(angle), Math.sin(angle)];
      const side = Math.abs(across) < 0.1 ? 0 : Math.sign(across);
      return {
        x: x + gap * across + ((side - 1) * width) / 2,
        y: y + gap * down + ((down - 1) * LINE_HEIGHT) / 2,
        width,
        height: LINE_HEIGHT,
      };
    }),
  );
}

/** Gives each label the nearest box in the plot that covers no point and no earlier label. */
export function placeLabels(
  points: readonly (Point & { label: string })[],
  plot: Pick<Box, 'width' | 'height'>,
): Box[] {
  const taken = points.map(({ x, y }) => ({
    x: x - MARKER_SIZE / 2,
    y: y - MARKER_SIZE / 2,
    width: MARKER_SIZE,
    height: MARKER_SIZE,
  }));
  const isFree = (box: Box): boolean =>
    Math.min(box.x, box.y, plot.width - box.x - box.width, plot.height - box.y - box.height) >= 0 &&
    !taken.some((other) => overlaps(box, other));
  return points.map((point) => {
    const places = placesAround(point, point.label.length * CHARACTER_WIDTH);
    const box = places.find(isFree) ?? places[0];
    taken.push(box);
    return box;
  });
}
