import type { Sentence, SentenceRecord, Token } from '@semrole/core';
import {
  compareSentence,
  countArguments,
  withFrame,
  type PropositionComparison,
} from './comparison.js';
import {
  addCounts,
  harmonicMean,
  measure,
  measureOutOf,
  noCounts,
  noSentenceCounts,
  percent,
  type Measure,
  type SentenceCounts,
} from './measure.js';
import { isSameSense } from './pairing.js';
import { formatHeadReport } from './reports/head-report.js';
import { Totals, type Scorer } from './scorer.js';
import type { DependencyScore, HeadScore } from './scores.js';

function pool(...measures: Measure[]): Measure {
  const total = noCounts();
  for (const part of measures) addCounts(total, part);
  return measure(total);
}

function dependencyScore(syntax: Measure, roles: Measure, predicates: Measure): DependencyScore {
  const semantics = pool(roles, predicates);
  const precision = (semantics.precision + syntax.precision) / 2;
  const recall = (semantics.recall + syntax.recall) / 2;
  const macro = { precision, recall, f1: harmonicMean(precision, recall) };
  return { syntax, arguments: roles, predicates, semantics, macro, micro: pool(syntax, semantics) };
}

/** Scores head words and senses, and the trees beside them, as `eval09.pl` does. */
export class HeadScorer implements Scorer<HeadScore> {
  private readonly totals = new Totals();
  private readonly arguments = noSentenceCounts();
  private readonly predicates = { system: 0, paired: 0, rightSense: 0 };
  private readonly tokens = { all: 0, rightHead: 0, rightRelation: 0, rightBoth: 0 };
  private readonly exactSentences = { syntax: 0, semantics: 0, overall: 0 };
  private mislabelledArguments = 0;

  add(gold: Sentence, system: SentenceRecord): SentenceCounts {
    const comparisons = compareSentence(gold, system, 'conll2009');
    const counts = this.totals.add(comparisons, (comparison) => this.addProposition(comparison));
    const isTreeExact = this.addTree(gold.tokens, system.tokens ?? []);
    const areRolesExact = counts.excess + counts.missed === 0;
    addCounts(this.exactSentences, {
      syntax: Number(isTreeExact),
      semantics: Number(areRolesExact),
      overall: Number(isTreeExact && areRolesExact),
    });
    return counts;
  }

  result(): HeadScore {
    const score = this.totals.score('conll2009');
    const { correct, excess, missed, structures, completeStructures } = this.arguments;
    const ofTokens = (right: number): Measure =>
      measureOutOf(right, this.tokens.all, this.tokens.all);
    const ofArguments = (right: number): Measure =>
      measureOutOf(right, correct + excess, correct + missed);
    const ofPredicates = (right: number): Measure =>
      measureOutOf(right, this.predicates.system, structures);
    return {
      ...score,
      withoutSenses: { ...ofArguments(correct), complete: percent(completeStructures, structures) },
      labelled: dependencyScore(
        ofTokens(this.tokens.rightBoth),
        ofArguments(correct),
        ofPredicates(this.predicates.rightSense),
      ),
      unlabelled: dependencyScore(
        ofTokens(this.tokens.rightHead),
        ofArguments(correct + this.mislabelledArguments),
        ofPredicates(this.predicates.paired),
      ),
      propositions: ofPredicates(score.counts.completeStructures),
      relations: ofTokens(this.tokens.rightRelation),
      exactSentences: { ...this.exactSentences },
    };
  }

  report(): string {
    return formatHeadReport(this.result());
  }

  private addProposition(comparison: PropositionComparison): SentenceCounts {
    const { gold, system, confused } = comparison;
    const isPaired = gold !== undefined && system !== undefined;
    const isSenseRight = isPaired && isSameSense(gold, system);
    const counts = countArguments(comparison);
    addCounts(this.arguments, counts);
    addCounts(this.predicates, {
      system: Number(system !== undefined),
      paired: Number(isPaired),
      rightSense: Number(isSenseRight),
    });
    this.mislabelledArguments += confused.length;
    return withFrame(counts, comparison, isSenseRight);
  }

  /** Returns whether the whole tree is right. Tokens without a gold head are not scored. */
  private addTree(gold: readonly Token[], system: readonly Token[]): boolean {
    let isExact = gold.some(({ head }) => head !== undefined);
    gold.forEach(({ head, deprel }, index) => {
      if (head === undefined) return;
      const isHeadRight = head === system.at(index)?.head;
      const isRelationRight = deprel === system.at(index)?.deprel;
      addCounts(this.tokens, {
        all: 1,
        rightHead: Number(isHeadRight),
        rightRelation: Number(isRelationRight),
        rightBoth: Number(isHeadRight && isRelationRight),
      });
      isExact &&= isHeadRight && isRelationRight;
    });
    return isExact;
  }
}
