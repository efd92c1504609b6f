import { badRecord, isFields, type Fields } from '../interop/values.js';
import type { GivenMarks } from './marks.js';

/** A text with the user's own fields, and its marks unless nobody has annotated it yet. */
export interface Annotated {
  fields: Fields;
  marks?: GivenMarks;
}

function objectsIn(list: unknown): Fields[] {
  return Array.isArray(list) ? list.filter(isFields) : [];
}

/** `{"text":…,"propositions":[{"predicate":{"start":4,"end":8},"arguments":[{"role":…,"start":0,"end":3}]}]}` */
export function ownOffsets({ propositions, ...fields }: Fields): Annotated | undefined {
  if (!Array.isArray(propositions) || (fields.tokens && propositions.length === 0))
    return undefined;
  const marks: GivenMarks = { spans: [], links: [] };
  for (const proposition of propositions) {
    const {
      predicate,
      arguments: roles,
      ...rest
    } = isFields(proposition) ? proposition : ({} as Fields);
    const predicateOf = { ...rest, arguments: Array.isArray(roles) ? [] : undefined };
    const spans: GivenMarks['spans'] = [
      ...objectsIn([predicate]).map((span) => ({ ...span, label: 'predicate', predicateOf })),
      ...objectsIn(roles).map((span) => ({ ...span, label: span.role })),
    ];
    // Labelled records have both token indices and offsets, and the indices count.
    const hasOffsets = (span: Fields): boolean =>
      'start' in span && !(fields.tokens && ('span' in span || 'token' in span));
    if (spans.length === 0 || !spans.every(hasOffsets)) return undefined;
    const first = marks.spans.length;
    for (const span of spans) {
      const id = marks.spans.length;
      marks.spans.push({ ...span, id });
      if (id > first) marks.links.push({ from: first, to: id });
    }
  }
  return { fields, marks };
}

/**
 * `{"text":…,"label":[[0,3,"Party"]]}`, or with relations `{"entities":[{"id":1,"label":"Party",
 * "start_offset":0,"end_offset":3}],"relations":[{"from_id":1,"to_id":2,"type":…}]}`. Older
 * releases wrote `labels`, and `data` for the text.
 */
export function doccano(value: Fields): Annotated | undefined {
  const isSpan = (span: unknown): boolean =>
    Array.isArray(span) ? span.length === 3 : isFields(span) && 'start_offset' in span;
  const lists = ['entities', 'label', 'labels', 'annotations'].filter((key) => {
    const list = value[key];
    return Array.isArray(list) && list.every(isSpan);
  });
  const name = lists.find((key) => (value[key] as unknown[]).length > 0) ?? lists.at(0);
  if (name === undefined) return undefined;
  const { [name]: list, relations, data, ...fields } = value;
  const spans = (list as (unknown[] | Fields)[]).map((span) =>
    Array.isArray(span)
      ? { start: span[0], end: span[1], label: span[2] }
      : { id: span.id, start: span.start_offset, end: span.end_offset, label: span.label },
  );
  const links = objectsIn(relations).map((each) => ({
    from: each.from_id,
    to: each.to_id,
    label: each.type,
  }));
  return { fields: { text: data, ...fields }, marks: { spans, links } };
}

/** A project names its text as it likes, so it is the field that has the marked words, or the longest. */
function withText(data: Fields, spans: readonly Fields[]): Fields {
  if (typeof data.text === 'string') return data;
  const quoted = spans.find(({ text }) => typeof text === 'string')?.text as string | undefined;
  const texts = Object.values(data).filter((each) => typeof each === 'string');
  const fitting = texts.filter((each) => each.includes(quoted ?? ''));
  const [text] = (fitting.length > 0 ? fitting : texts).sort(
    (one, other) => other.length - one.length,
  );
  if (
    text === undefined ||
    (spans.length > 0 && /^(https?:\/\/|s3:\/\/|gs:\/\/|\/data\/)\S+$/.test(text))
  ) {
    throw badRecord(
      'the task does not hold its text',
      'import the texts themselves into Label Studio, not links to them',
    );
  }
  return { ...data, text };
}

/** A region with several labels gives a span for each. */
function regionSpans(regions: readonly Fields[]): Fields[] {
  return regions.flatMap(({ labels, ...region }) =>
    Array.isArray(labels) ? labels.map((label: unknown) => ({ ...region, label })) : [],
  );
}

/**
 * `{"data":{"text":…},"annotations":[{"result":[{"id":"a","value":{"start":0,"end":3,"labels":["Party"]}},
 * {"type":"relation","from_id":"a","to_id":"b","labels":[…]}]}]}`. Of several annotations it takes
 * the ground truth, or else the last. Predictions and skipped tasks teach nothing.
 */
export function labelStudio({ id, data, annotations }: Fields): Annotated | undefined {
  if (!isFields(data) || !Array.isArray(annotations)) return undefined;
  const done = objectsIn(annotations).filter((each) => !each.was_cancelled);
  const annotation = done.find((each) => each.ground_truth) ?? done.at(-1);
  const results = objectsIn(annotation?.result);
  const spans = regionSpans(results.map(({ id, value }) => ({ ...(value as Fields), id })));
  const links = results
    .filter(({ type }) => type === 'relation')
    .map((each) => ({ from: each.from_id, to: each.to_id, label: [each.labels].flat()[0] }));
  return { fields: { id, ...withText(data, spans) }, marks: annotation && { spans, links } };
}

/** Its JSON-MIN export: `{"text":…,"annotation_id":7,"label":[{"start":0,"end":3,"labels":["Party"]}]}` */
export function labelStudioMin(value: Fields): Annotated | undefined {
  const spans = regionSpans(Object.values(value).flatMap(objectsIn)).filter(
    (span) => 'start' in span,
  );
  if (spans.length === 0 && typeof value.annotation_id !== 'number') return undefined;
  const data = Object.fromEntries(
    Object.entries(value).filter(([name]) => !/^(?:annotator|(?:cre|upd)ated_at)$/.test(name)),
  );
  return { fields: withText(data, spans), marks: { spans, links: [] } };
}
