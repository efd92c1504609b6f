import type { DescribedEvent } from '../describe.js';
import type { SentenceEvent } from '../event.js';
import { joinNames, type DescribedRole } from '../roles.js';

const EVENT_COLUMNS = [
  ...['file', 'line', 'page', 'id', 'lemma', 'frame'],
  ...['factuality', 'negated', 'modal', 'said_by'],
];
const ID_COLUMNS = ['event_id', 'parent_event'];

/** PropBank's and FrameNet's roles for each column, in lower case. */
const ROLES_OF_COLUMN = {
  ...Object.fromEntries(['arg0', 'arg1', 'arg2', 'arg3', 'arg4'].map((name) => [name, [name]])),
  time: ['argm-tmp', 'time'],
  place: ['argm-loc', 'place'],
  manner: ['argm-mnr', 'manner'],
  cause: ['argm-cau', 'cause', 'explanation', 'reason'],
  purpose: ['argm-prp', 'argm-pnc', 'purpose'],
};

const COLUMN_OF_ROLE = new Map(
  Object.entries(ROLES_OF_COLUMN).flatMap(([column, roles]) => roles.map((role) => [role, column])),
);

/** One row an event. A model's own roles stand before `roles`, or take their place. */
export const EVENT_LAYOUT = {
  before: EVENT_COLUMNS,
  roles: [
    ...['arg0', 'arg0_name', 'arg1', 'arg1_name', 'arg2', 'arg3', 'arg4'],
    ...['time', 'place', 'manner', 'cause', 'purpose', 'other'],
  ],
  after: ['event_date', 'confidence', ...ID_COLUMNS, 'sentence'],
};

/** One row a role. */
export const ROLE_LAYOUT = [
  ...EVENT_COLUMNS,
  ...['role', 'gloss', 'text', 'participants', 'marker', 'start', 'end', 'confidence'],
  ...['predicate', 'predicate_start', 'event_confidence', 'event_date', ...ID_COLUMNS],
  ...['offset', 'sentence'],
];

function fieldsOf(event: SentenceEvent, names: readonly string[]): [string, unknown][] {
  return names.map((name) => [name, event[name]]);
}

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

/** The cells of an event's row. `ownColumns` has the column of each of a model's own roles. */
export function eventRow(
  { event, roles }: DescribedEvent,
  ownColumns: ReadonlyMap<string, string>,
): [string, unknown][] {
  const cells = new Map<string, string>();
  for (const described of roles) {
    const own = ownColumns.get(described.role.role);
    const [column, text] = own ? [own, described.markedText] : columnAndText(described);
    cells.set(column, cells.has(column) ? `${cells.get(column)}; ${text}` : text);
  }
  const { before, after } = EVENT_LAYOUT;
  return [...fieldsOf(event, [...before, 'arg0_name', 'arg1_name', ...after]), ...cells];
}

/** The cells of a row for each role, or of one row for an event that has none. */
export function roleRows({ event }: DescribedEvent): [string, unknown][][] {
  const shared: [string, unknown][] = [
    ...fieldsOf(event, [...EVENT_COLUMNS, 'event_date', ...ID_COLUMNS, 'offset', 'sentence']),
    ['predicate', event.text],
    ['predicate_start', event.start],
    ['event_confidence', event.confidence],
  ];
  if (event.roles.length === 0) return [shared];
  return event.roles.map(({ role, gloss, text, marker, start, end, confidence, participants }) => [
    ...shared,
    ...Object.entries({ role, gloss, text, marker, start, end, confidence }),
    ['participants', joinNames(participants)],
  ]);
}
