// One event as the page shows it: who did what to whom, and whether, before all else.
import { factualityInWords, type EventRole, type SentenceEvent } from '@semrole/events';
import { directionOf, markup, type Content, type Markup } from '@semrole/render';

export interface Column {
  title: string;
  /** Its name in the downloaded table. */
  name?: string;
  cell(event: SentenceEvent): Content;
}

/** The roles that have a column of their own. */
const [WHO, WHOM, THIRD, TIME] = [['ARG0'], ['ARG1'], ['ARG2'], ['ARGM-TMP', 'Time']];
/** "Whether" says these in words. */
const SHOWN_ELSEWHERE = [WHO, WHOM, THIRD, TIME, ['ARGM-NEG', 'ARGM-MOD']].flat();

export function wordsMarkup(text: string): Markup {
  return markup`<span dir="${directionOf(text)}">${text}</span>`;
}

/** A name is added where the words do not hold it, as a pronoun's do not. */
function roleMarkup({ role, marker, text, participants }: EventRole): Markup {
  const isPlain = !marker || [...WHO, ...WHOM].includes(role) || /^['’]/.test(marker);
  const names = participants.map(({ name }) => name).filter((name) => !text.includes(name));
  const named = names.length > 0 && markup` <i>= ${wordsMarkup(names.join('; '))}</i>`;
  return markup`${wordsMarkup(isPlain ? text : `${marker} ${text}`)}${named}`;
}

function lines(contents: readonly Content[]): Content {
  const kept = contents.filter(Boolean);
  return kept.length > 0 && kept.map((content) => markup`<div>${content}</div>`);
}

function rolesOf({ roles }: SentenceEvent, names: readonly string[]): Markup[] {
  return roles.filter(({ role }) => names.includes(role)).map(roleMarkup);
}

function whether(event: SentenceEvent): Content {
  const caveat = factualityInWords(event);
  const verdict = caveat
    ? markup`<strong class="semrole-caveat">${caveat}</strong>`
    : event.factuality;
  return lines([verdict, event.modal && markup`<small>${event.modal}</small>`]);
}

function otherRoles({ roles }: SentenceEvent): Content {
  const others = roles.filter(({ role }) => !SHOWN_ELSEWHERE.includes(role));
  const nameOf = ({ role, gloss }: EventRole): string => (role.startsWith('ARG') && gloss) || role;
  return lines(others.map((role) => markup`<small>${nameOf(role)}:</small> ${roleMarkup(role)}`));
}

export const COLUMNS: readonly Column[] = [
  { title: 'Who', name: 'arg0', cell: (event) => lines(rolesOf(event, WHO)) },
  {
    title: 'Did what',
    name: 'lemma',
    cell: ({ lemma, frame }) =>
      lines([markup`<b>${wordsMarkup(lemma)}</b>`, frame && markup`<small>${frame}</small>`]),
  },
  { title: 'To whom or what', name: 'arg1', cell: (event) => lines(rolesOf(event, WHOM)) },
  { title: 'Whether', name: 'factuality', cell: whether },
  { title: 'Third role', name: 'arg2', cell: (event) => lines(rolesOf(event, THIRD)) },
  {
    title: 'When',
    name: 'time',
    cell: (event) =>
      lines([
        ...rolesOf(event, TIME),
        event.event_date && markup`<small>${event.event_date}</small>`,
      ]),
  },
  { title: 'Other roles', cell: otherRoles },
];
