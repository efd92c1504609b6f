import { ownFields, stringifyJson, type Sentence } from '@semrole/core';
import type { SentenceEvent } from '@semrole/events';
import { markup, originNote, type Markup } from '@semrole/render';
import { COLUMNS, wordsMarkup, type Column } from './event-rows.js';

/** Laying out all the rows of a long text at once would freeze the page. */
const PAGE_EVENTS = 200;

export interface FoundEvent {
  sentence: Sentence;
  event: SentenceEvent;
}

/** The sentence, with its place and the user's own columns. */
function sentenceRow(sentence: Sentence, columns: number): Markup {
  const own = Object.entries(ownFields(sentence))
    .filter(([, value]) => value !== '')
    .map(([name, value]) => `${name}: ${typeof value === 'string' ? value : stringifyJson(value)}`);
  const notes = [originNote(sentence), ...own].filter(Boolean).join(' · ');
  return markup`<tr class="sentence"><td colspan="${columns}"><div>${wordsMarkup(sentence.text)}</div><small>${notes}</small></td></tr>`;
}

/** On a phone a row is a card, and each cell says what it holds. */
function eventRow(event: SentenceEvent, columns: readonly Column[]): Markup {
  const cells = columns.map(
    ({ title, cell }) => markup`<td data-title="${title}">${cell(event)}</td>`,
  );
  return markup`<tr class="event">${cells}</tr>`;
}

function tableMarkup(found: readonly FoundEvent[]): Markup {
  const columns = COLUMNS.filter(({ cell }) => found.some(({ event }) => cell(event)));
  const heads = columns.map(
    ({ title, name }) => markup`<th scope="col">${title} <small>${name}</small></th>`,
  );
  const rows = found.map(({ sentence, event }, index) => [
    sentence !== found[index - 1]?.sentence && sentenceRow(sentence, columns.length),
    eventRow(event, columns),
  ]);
  return markup`<table><thead><tr>${heads}</tr></thead><tbody>${rows}</tbody></table>`;
}

/** Events under their sentences, without the columns that are empty. It says how many it holds back. */
export class EventsTable {
  private found: readonly FoundEvent[] = [];
  private limit = PAGE_EVENTS;

  constructor(private readonly box: HTMLElement) {
    box.addEventListener('click', ({ target }) => {
      if (!(target instanceof HTMLButtonElement)) return;
      this.limit += PAGE_EVENTS;
      this.draw();
    });
  }

  show(found: readonly FoundEvent[]): void {
    [this.found, this.limit] = [found, PAGE_EVENTS];
    this.draw();
  }

  private draw(): void {
    const { found, limit } = this;
    const more =
      found.length > limit &&
      markup`<button class="more" type="button">Show more events (${limit.toLocaleString('en')} of ${found.length.toLocaleString('en')} shown)</button>`;
    const table = found.length > 0 ? tableMarkup(found.slice(0, limit)) : markup`<p>No events.</p>`;
    this.box.innerHTML = markup`${table}${more}`.source;
  }
}
