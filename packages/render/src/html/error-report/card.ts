import { originNote, piecesText } from '../../labels.js';
import { directionOf } from '../direction.js';
import { markedText } from '../marked-text.js';
import { markup, type Markup } from '../markup.js';
import { noteMarkup } from '../sentence.js';
import { sideOf, type ErrorCase, type RoleError } from './case.js';
import { describeMistake, flagsOf, mistakesOf, type Mistake } from './mistakes.js';
import { readingMarkup } from './reading.js';

const SIDE_NAMES = { missed: 'Gold', excess: 'Predicted' };

function sideMarkup(errorCase: ErrorCase, mistakes: Mistake[], kind: RoleError['kind']): Markup {
  const { sentence, proposition } = sideOf(errorCase, kind);
  const { frame, meaning, predicate, arguments: given = [] } = proposition ?? {};
  const body = predicate
    ? readingMarkup(sentence, predicate, given, flagsOf(mistakes, kind))
    : noteMarkup('no predicate here');
  return markup`<section class="semrole-predicate"><h3>${SIDE_NAMES[kind]} <code>${frame}</code> <small>${meaning}</small></h3><div>${body}</div></section>`;
}

function mistakeMarkup(mistake: Mistake): Markup {
  const errors = JSON.stringify(mistake.map(({ role, stage }) => ({ role, stage })));
  const stages = [...new Set(mistake.map(({ stage }) => stage))].join(', ');
  return markup`<li data-errors="${errors}">${describeMistake(mistake)} <span class="stage">stage: ${stages}</span></li>`;
}

/** One predicate's mistakes, below its plain sentence and above both sides' readings. */
export function cardMarkup(errorCase: ErrorCase, number: number): Markup {
  const { sentence, proposition } = sideOf(errorCase, errorCase.gold ? 'missed' : 'excess');
  const predicates = proposition ? [proposition.predicate] : [];
  const words = predicates.map(({ spans }) => piecesText(sentence, spans));
  const mistakes = mistakesOf(errorCase);
  return markup`<article class="semrole-sentence case" id="case-${number}" data-id="${errorCase.sentence.id}">
<h2><a href="#case-${number}">#${number}</a> <bdi>${words}</bdi> <small>${originNote(errorCase.sentence)}</small></h2>
<p class="plain" dir="${directionOf(sentence.text)}">${markedText(sentence, predicates)}</p>
<ul>${mistakes.map(mistakeMarkup)}</ul>
${sideMarkup(errorCase, mistakes, 'missed')}${sideMarkup(errorCase, mistakes, 'excess')}
</article>
`;
}
