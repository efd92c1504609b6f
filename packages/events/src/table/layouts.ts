import type { DescribedEvent } from '../events.js';
import type { DescribedRole } from '../roles.js';

/** The columns of a table before the user's own, and the rows that an event gives. */
export interface Layout {
  columns: readonly string[];
  rowsOf(described: DescribedEvent): Record<string, unknown>[];
}

const EVENT_COLUMNS = ['file', 'line', 'id', 'lemma', 'frame', 'negated', 'modal'];
const NUMBERED_COLUMNS = ['arg0', 'arg1', 'arg2', 'arg3', 'arg4'];

/** PropBank's and FrameNet's roles for each column, in lower case. */
const MODIFIER_COLUMNS = {
  time: ['argm-tmp', 'time'],
  place: ['argm-loc', 'place'],
  manner: ['argm-mnr', 'manner'],
  cause: ['argm-cau', 'cause', 'explanation', 'reason'],
  purpose: ['argm-prp', 'argm-pnc', 'purpose'],
};

const COLUMN_OF_ROLE = new Map([
  ...NUMBERED_COLUMNS.map((column) => [column, column] as const),
  ...Object.entries(MODIFIER_COLUMNS).flatMap(([column, roles]) =>
    roles.map((role) => [role, column] as const),
  ),
]);

function columnAndText({
  role: { role, gloss, text },
  markedText,
}: DescribedRole): [string, string] {
  const column = COLUMN_OF_ROLE.get(role.toLowerCase());
  if (column === 'arg0' || column === 'arg1') return [column, text];
  if (column) return [column, markedText];
  // Other schemes name their roles in words.
  const name = role.startsWith('ARG') ? (gloss ?? role) : role;
  return ['other', `${name}: ${markedText}`];
}

const events: Layout = {
  columns: [
    ...EVENT_COLUMNS,
    ...NUMBERED_COLUMNS,
    ...Object.keys(MODIFIER_COLUMNS),
    ...['other', 'confidence', 'sentence'],
  ],
  rowsOf({ event, roles }) {
    const cells: Record<string, string> = {};
    for (const [column, text] of roles.map(columnAndText)) {
      cells[column] = column in cells ? `${cells[column]}; ${text}` : text;
    }
    return [{ ...event, ...cells }];
  },
};

const roles: Layout = {
  columns: [
    ...EVENT_COLUMNS,
    ...['role', 'gloss', 'text', 'marker', 'start', 'end', 'confidence'],
    ...['predicate', 'predicate_start', 'event_confidence', 'offset', 'sentence'],
  ],
  rowsOf({ event }) {
    const shared = {
      ...Object.fromEntries(
        [...EVENT_COLUMNS, 'offset', 'sentence'].map((name) => [name, event[name]]),
      ),
      predicate: event.text,
      predicate_start: event.start,
      event_confidence: event.confidence,
    };
    return event.roles.length === 0
      ? [shared]
      : event.roles.map((role) => ({ ...shared, ...role }));
  },
};

export const LAYOUTS = { events, roles };
