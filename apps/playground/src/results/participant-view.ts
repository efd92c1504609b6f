import { element } from '../elements.js';
import { EventsTable, type FoundEvent } from './events-table.js';

/** The events of each name, the busiest first. */
function byParticipant(found: readonly FoundEvent[]): Map<string, FoundEvent[]> {
  const groups = new Map<string, FoundEvent[]>();
  for (const each of found) {
    const participants = each.event.roles.flatMap((role) => role.participants);
    for (const name of new Set(participants.map((participant) => participant.name))) {
      if (!groups.get(name)?.push(each)) groups.set(name, [each]);
    }
  }
  return new Map([...groups].sort(([, one], [, other]) => other.length - one.length));
}

/** Lets the user pick a name, and shows every event that it takes part in. */
export class ParticipantView {
  private readonly picker = element<HTMLSelectElement>('participant');
  private readonly table = new EventsTable(element('participant-events'));
  private groups = new Map<string, FoundEvent[]>();

  constructor() {
    this.picker.addEventListener('change', () => this.draw());
  }

  show(found: readonly FoundEvent[]): void {
    const chosen = this.picker.value;
    this.groups = byParticipant(found);
    this.picker.replaceChildren();
    for (const [name, { length }] of this.groups) {
      this.picker.add(new Option(`${name} (${length})`, name, false, name === chosen));
    }
    this.draw();
  }

  private draw(): void {
    this.table.show(this.groups.get(this.picker.value) ?? []);
  }
}
