/** Hue, saturation and lightness. Each is dark enough for text on white. */
const FIRST_COLOURS = [
  [210, 88, 36],
  [19, 89, 38],
  [142, 67, 29],
  [286, 49, 44],
  [48, 100, 24],
  [336, 78, 43],
  [185, 100, 25],
  [0, 0, 30],
  [250, 60, 26],
  [85, 85, 22],
];
/** Steps of this many degrees never come back to a hue, and fill the widest gap first. */
const GOLDEN_ANGLE = 137.508;
const LIGHTNESS_IN_THE_DARK = 40;

export const PAPER = 'white';
export const GRID = '#ececec';

/** As many different colours as are asked for. */
export function seriesColours(count: number): string[] {
  return Array.from({ length: count }, (_, index) => {
    const later = index - FIRST_COLOURS.length;
    const [hue, saturation, lightness] = FIRST_COLOURS[index] ?? [
      Math.round((165 + later * GOLDEN_ANGLE) % 360),
      60,
      22 + 7 * (later % 3),
    ];
    return `hsl(${hue}, ${saturation}%, ${lightness}%)`;
  });
}

/** For each colour of a drawing, what stands in for it on a dark page. */
export function darkCounterparts(svg: string): Map<string, string> {
  const series = [...svg.matchAll(/(hsl\(\d+, \d+%), (\d+)%\)/g)].map(
    ([colour, tone, lightness]) =>
      [colour, `${tone}, ${Math.min(Number(lightness) + LIGHTNESS_IN_THE_DARK, 72)}%)`] as const,
  );
  return new Map([
    [PAPER, 'none'],
    [GRID, 'var(--line)'],
    // Vega's own colours for a plot's frame and for text.
    ['#ddd', 'var(--line)'],
    ['#000', 'var(--ink)'],
    ['black', 'var(--ink)'],
    ...series,
  ]);
}
