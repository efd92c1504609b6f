// The ordered half of the document components.
import type { Component, DocumentComponent, LocatedRecord, TokenUpdate } from '@semrole/core';

/** What each document component noted of one sentence, which starts at this token of its record. */
export interface SentenceNotes {
  firstToken: number;
  notes: unknown[];
}

/** A result of labelling. `json` is `record` as text, where a thread has written that already. */
export interface LabelledRecord extends LocatedRecord {
  json?: string;
}

/** A labelled record that is yet to be linked to those before it. */
export interface ObservedRecord extends LabelledRecord {
  sentences?: SentenceNotes[];
  /** Each noted token's index in the record, if tokens of white space were left out. */
  places?: number[];
}

export function isDocumentComponent(component: Component): component is DocumentComponent {
  return 'observe' in component;
}

function updated(observed: ObservedRecord, updates: readonly TokenUpdate[]): LabelledRecord {
  const { record, location, continues, places } = observed;
  const tokens = [...(record.tokens ?? [])];
  for (const { token: noted, ...fields } of updates) {
    const token = places?.[noted] ?? noted;
    // The new fields come last, and replace none that the input gave.
    tokens[token] = Object.assign({}, tokens[token], fields, tokens[token]);
  }
  return { record: { ...record, tokens }, location, ...(continues && { continues }) };
}

/** Takes the records of a stream in order, and remembers a window of the present document. */
export class Linker {
  /** For each component, its notes on the latest sentences. */
  private windows: unknown[][] = [];
  private readonly components: readonly DocumentComponent[];

  constructor(components: readonly Component[]) {
    this.components = components.filter(isDocumentComponent);
  }

  link(batch: readonly ObservedRecord[]): LabelledRecord[] {
    return batch.map((observed) => {
      if (!observed.continues) this.windows = [];
      const updates = observed.sentences?.flatMap((each) => this.updatesOf(each)) ?? [];
      // A record from a thread is parsed only if it is read.
      if (updates.length > 0) return updated(observed, updates);
      delete observed.sentences;
      delete observed.places;
      return observed;
    });
  }

  private updatesOf({ firstToken, notes }: SentenceNotes): TokenUpdate[] {
    return this.components.flatMap((component, index) => {
      const earlier = (this.windows[index] ??= []);
      const updates = component.link(notes[index], earlier);
      if (earlier.push(notes[index]) > component.window) earlier.shift();
      return updates.map((update) => ({ ...update, token: firstToken + update.token }));
    });
  }
}
