import type { Grid, Hyperparameters } from './schema.js';

export const MOST_GRID_POINTS = 1000;

export function gridSize(grid: Grid): number {
  return Object.values(grid).reduce((size, values) => size * values.length, 1);
}

/** Every combination of the values, with the last name changing fastest. */
export function gridPoints(grid: Grid): Hyperparameters[] {
  return Object.entries(grid).reduce<Hyperparameters[]>(
    (points, [name, values]) =>
      points.flatMap((point) => [...new Set(values)].map((value) => ({ ...point, [name]: value }))),
    [{}],
  );
}

export function describePoint(point: Hyperparameters): string {
  return Object.entries(point)
    .map(([name, value]) => `${name} ${value}`)
    .join(', ');
}
