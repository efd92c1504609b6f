import { markup, type Content, type Markup } from '@semrole/render';
import type { NeighbourTable } from '../embeddings/neighbours.js';
import type { Drawings } from '../figures/draw.js';
import { formatPercent } from '../measures.js';
import type { Summary } from '../summary.js';
import { figure, note, table } from './blocks.js';

const ROWS_IN_VIEW = 15;

export function learningSection(drawings: Drawings): Content {
  const drawn = figure(
    drawings['learning-curves'],
    'One line for each expert, with a mark at the epoch that was kept. Frames are given here and the decoding is not tuned, so these figures can differ from those in the tables.',
  );
  return drawn && markup`<h2>Learning curves</h2>${drawn}`;
}

export function shareSection({ shareCurve }: Summary, drawings: Drawings): Content {
  if (!shareCurve || !drawings['share-curve']) return undefined;
  const { system, task, points } = shareCurve;
  const lines = points.map(({ share, runs, mean, deviation }) => [
    `${Number((100 * share).toFixed(2))}%`,
    formatPercent(mean, 2),
    formatPercent(deviation, 2),
    runs.length,
  ]);
  return markup`<h2>F1 against the share of ${task} data</h2>
${figure(drawings['share-curve'], `Single models of "${system}" on dev, after the paper's Figure 4. The line is the mean, and each ring a seed.`)}
${table(undefined, ['Share', 'F1', 'Deviation', 'Seeds'], lines)}`;
}

function neighbourTables({ from, to, frames, agreement }: NeighbourTable): Markup {
  const lines = frames.map(({ frame, count, nearest }) => [
    frame,
    count,
    nearest.map(
      ({ frame: other, cosine, sharesWord }) =>
        markup`<span class="neighbour">${sharesWord ? markup`<strong>${other}</strong>` : other} <small>${cosine.toFixed(2)}</small></span> `,
    ),
  ]);
  const header = [`Frame of ${from}`, 'Predicates', `Nearest in ${to}`];
  const rest = lines.slice(ROWS_IN_VIEW);
  return markup`<h3>From ${from} to ${to}</h3>
${agreement && markup`<p>Of the ${agreement.frames} frames that share a word with some candidate, the nearest is such a one for ${formatPercent(agreement.observed)}%. Chance would give ${formatPercent(agreement.chance)}%.</p>`}
${table(undefined, header, lines.slice(0, ROWS_IN_VIEW), 'words')}
${rest.length > 0 && markup`<details><summary>The other ${rest.length}</summary>${table(undefined, header, rest, 'words')}</details>`}`;
}

export function embeddingsSection({ embeddings }: Summary, drawings: Drawings): Content {
  if (!embeddings) return undefined;
  const { system, unseen, neighbours } = embeddings;
  return markup`<h2>Embeddings</h2>
<p>From the first expert of "${system}", after the paper's Figure 3. Frames were picked by name or by the words that they share in the lexicons, and not for lying close. In a t-SNE map only nearness has meaning.</p>
${figure(drawings['frame-embeddings'], 'Frame embeddings, centred within each task and scaled to length 1.')}
${figure(drawings['role-embeddings'], "Frame-role embeddings of each frame's commonest roles, scaled to length 1.")}
${unseen.length > 0 && note(`Not drawn, because training never met them: ${unseen.join(', ')}.`)}
${
  neighbours.length > 0 &&
  markup`<h2>Nearest frames</h2>
<p>By the cosine of the same frame embeddings. The candidates are the commoner half of the other task's frames. Bold ones share a word with the frame.</p>
${neighbours.map(neighbourTables)}`
}`;
}
