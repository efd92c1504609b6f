import { markup, type Content, type Markup } from '@semrole/render';
import type { Significance } from '@semrole/scoring';
import { DEV } from '../../experiment/schema.js';
import { ABSENT, formatPercent, MEASURES, measuresIn, type MeasureName } from '../measures.js';
import type { RowSummary } from '../rows.js';
import type { Summary } from '../summary.js';
import { formatChance, leaders, SIGNIFICANT, spellOut, verdict } from '../verdict.js';
import { note, table } from './blocks.js';

function setTitle(set: string): string {
  return set === DEV ? 'Development' : set;
}

/** The room for a deviation is kept even without one, so that a column lines up. */
function withSpread(text: string, spread?: string): Markup {
  return markup`${text}<small class="spread">${spread}</small>`;
}

function scoreCell({ scores }: RowSummary, set: string, measure: MeasureName): Markup {
  // All seeds share one frame identifier.
  const spread = measure === 'frameAccuracy' ? undefined : scores[set]?.deviation[measure];
  const shown = spread === undefined ? '' : `±${formatPercent(spread)}`;
  return withSpread(formatPercent(scores[set]?.mean[measure]), shown);
}

function modelsCell({ scores, product, experts, expectedModels }: RowSummary, set: string): string {
  if (product) return `K = ${experts}`;
  const done = scores[set]?.models.length ?? 0;
  return done === expectedModels ? String(done) : `${done} of ${expectedModels}`;
}

function resultsTable(summary: Summary, set: string): Markup {
  const { rows, published } = summary;
  const best = leaders(summary);
  const measures = measuresIn([{ f1: 0 }, ...rows.map(({ scores }) => scores[set]?.mean)]);
  const theirs = rows.map(({ name }) => published.find((row) => row.name === name)?.scores[set]);
  const beside = measuresIn(theirs).filter((measure) => measure.startsWith('f1'));
  const header = [
    'Method',
    ...measures.map((measure) => withSpread(MEASURES[measure])),
    'Seeds',
    ...beside.map((measure) => `Published ${MEASURES[measure]}`),
  ];
  const lines = rows.map((row, index) => [
    [
      best.includes(row.name) ? markup`<strong>${spellOut(row.name)}</strong>` : spellOut(row.name),
      row.beyondPaper.length > 0 && ' †',
    ],
    ...measures.map((measure) => scoreCell(row, set, measure)),
    modelsCell(row, set),
    ...beside.map((measure) => formatPercent(theirs[index]?.[measure])),
  ]);
  return table(setTitle(set), header, lines);
}

function rowNotes({ rows, sets }: Summary): Markup[] {
  return rows.flatMap(({ name, beyondPaper, scores }) => [
    ...(beyondPaper.length > 0
      ? [note(`† ${spellOut(name)} uses what the paper did not: ${beyondPaper.join(', ')}.`)]
      : []),
    ...sets.flatMap((set) => {
      const failed = scores[set]?.models[0].failed;
      return failed
        ? [
            note(
              `${spellOut(name)}: ${failed} of the sentences in ${set} were past a limit, and count as missed.`,
            ),
          ]
        : [];
    }),
  ]);
}

export function resultsSection(summary: Summary): Markup {
  const { sets, unopenedSets } = summary;
  const [headline, ...outcomes] = verdict(summary);
  return markup`<h2>Results</h2>
${headline && markup`<div class="verdict"><p><strong>${headline}</strong></p>${outcomes.map((line) => markup`<p>${line}</p>`)}</div>`}
${sets.map((set) => resultsTable(summary, set))}
${leaders(summary).length > 0 && note('In every table, bold marks the method with the best F1 on the development set. It is chosen there so that test figures play no part in the choice, and another row may beat it on test.')}
${note('Figures are in percent. P is precision and R recall. Comp. is the share of predicates whose roles are all right, those without arguments included, and Frames the accuracy of predicted frames. An expert is a model trained from one seed. A product of experts (PoE) labels with K of them together; any other row is their mean ± the sample deviation.')}
${rowNotes(summary)}
${unopenedSets.length > 0 && note(`Left unopened by --dev-only: ${unopenedSets.join(', ')}.`)}`;
}

function significanceCells(result?: Significance): Content[] {
  if (!result) return [ABSENT, ABSENT];
  const { difference, pValue } = result;
  const chance = formatChance(pValue);
  return [
    `${difference < 0 ? '−' : '+'}${formatPercent(Math.abs(difference), 2)}`,
    pValue < SIGNIFICANT ? markup`<strong>${chance}</strong>` : chance,
  ];
}

export function significanceSection({ comparisons, sets }: Summary): Content {
  if (comparisons.length === 0) return undefined;
  const tables = sets.map((set) =>
    table(
      setTitle(set),
      ['Rows', 'Δ F1', 'p', 'Δ Comp.', 'p'],
      comparisons.map(({ first, second, isTopPair, results }) => [
        markup`${spellOut(first)} <small>against</small> ${spellOut(second)}${isTopPair && markup` <small>(the best two on dev)</small>`}`,
        ...significanceCells(results[set]?.f1),
        ...significanceCells(results[set]?.complete),
      ]),
    ),
  );
  return markup`<h2>Significance</h2>${tables}
${note(`Δ is the first row's lead, and p the chance of a difference so large were neither row better. Paired bootstrap over sentences, one-sided towards the row that leads; bold is below ${SIGNIFICANT}. A single-model row enters with each sentence's counts averaged over its seeds, so p says nothing of the spread between seeds. There is no correction for the number of tests.`)}`;
}

export function publishedSection({ published, sets }: Summary): Content {
  const tables = sets.flatMap((set) => {
    const rows = published.filter(({ scores }) => set in scores);
    const measures = measuresIn(rows.map(({ scores }) => scores[set]));
    const lines = rows.map(({ name, scores }) => [
      spellOut(name),
      ...measures.map((measure) => formatPercent(scores[set][measure])),
    ]);
    return rows.length > 0
      ? [table(setTitle(set), ['Method', ...measures.map((measure) => MEASURES[measure])], lines)]
      : [];
  });
  return (
    tables.length > 0 &&
    markup`<h2>Published figures</h2><p>These are copied from the experiment file. They were not measured here.</p>${tables}`
  );
}
