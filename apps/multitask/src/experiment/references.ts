import { gridSize, MOST_GRID_POINTS } from './grid.js';
import type { JsonPath, JsonSource } from './json-source.js';
import { DEV, type ExperimentFile, type Row, type SystemEntry } from './schema.js';

/** Checks what a schema cannot: that every name refers to something, and that the parts agree. */
export class ReferenceCheck {
  constructor(
    private readonly source: JsonSource,
    private readonly experiment: ExperimentFile & { rows: Row[] },
  ) {}

  run(): void {
    const { systems, tests, published } = this.experiment;
    if (Object.keys(systems).length === 0) {
      throw this.source.fault(['systems'], 'there is no system', 'name at least one');
    }
    if (DEV in tests) {
      throw this.source.fault(['tests', DEV], `a test set is called "${DEV}"`, 'rename it');
    }
    for (const [name, system] of Object.entries(systems)) {
      this.checkTasks(['systems', name], system);
      this.checkGrid(['systems', name], system);
    }
    this.checkRows();
    this.checkFigures();
    published.forEach(({ scores }, index) => {
      for (const set of Object.keys(scores)) {
        this.requireAmong(['published', index, 'scores', set], 'set', set, [
          DEV,
          ...Object.keys(tests),
        ]);
      }
    });
  }

  private checkTasks(path: JsonPath, { tasks: names, shares }: SystemEntry): void {
    const { tasks, systems } = this.experiment;
    const pathOf = (index: number): JsonPath => [...path, 'tasks', index];
    names.forEach((name, index) =>
      this.requireAmong(pathOf(index), 'task', name, Object.keys(tasks)),
    );
    this.requireDistinct(pathOf, 'task', names);
    for (const name of Object.keys(shares)) {
      this.requireAmong([...path, 'shares', name], 'task of this system', name, names);
    }
    const [scored] = names;
    if (shares[scored] === 0) {
      const problem = `the task that is scored, "${scored}", has a share of 0`;
      throw this.source.fault([...path, 'shares', scored], problem, 'give more than 0');
    }
    const kind = tasks[Object.values(systems)[0].tasks[0]].task;
    if (tasks[scored].task !== kind) {
      throw this.source.fault(
        pathOf(0),
        `this system is scored on ${tasks[scored].task}, and the first on ${kind}`,
        'list first the task that the dev and test sets belong to',
      );
    }
  }

  private checkGrid(path: JsonPath, { grid, gridFrom }: SystemEntry): void {
    if (grid && gridSize(grid) > MOST_GRID_POINTS) {
      const problem = `the grid has ${gridSize(grid)} points, over the limit of ${MOST_GRID_POINTS}`;
      throw this.source.fault([...path, 'grid'], problem, 'list fewer values');
    }
    if (gridFrom === undefined) return;
    const place = [...path, 'gridFrom'];
    if (grid) throw this.source.fault(place, 'both grid and gridFrom are given', 'remove one');
    const searching = Object.entries(this.experiment.systems).filter(([, system]) => system.grid);
    const names = searching.map(([name]) => name);
    this.requireAmong(place, 'system with a grid', gridFrom, names);
  }

  private checkRows(): void {
    const { rows, comparisons } = this.experiment;
    const names = rows.map(({ name }) => name);
    this.requireDistinct((index) => ['rows', index, 'name'], 'row', names);
    rows.forEach(({ system, product, frameModel }, index) => {
      if (!this.requireSystem(['rows', index], system).init || !(product || frameModel)) return;
      const key = product ? 'product' : 'frameModel';
      throw this.source.fault(
        ['rows', index, key],
        `"${system}" has "init", and so whole models with no "${key}" to choose`,
        'remove it',
      );
    });
    comparisons.forEach((pair, index) => {
      const pathOf = (side: number): JsonPath => ['comparisons', index, side];
      pair.forEach((name, side) => this.requireAmong(pathOf(side), 'row', name, names));
      this.requireDistinct(pathOf, 'row', pair);
    });
  }

  private checkFigures(): void {
    const { shareCurve, embeddings } = this.experiment;
    if (shareCurve) {
      const [, ...added] = this.requireSystem(['shareCurve'], shareCurve.system).tasks;
      const kind = `second or later task of "${shareCurve.system}"`;
      this.requireAmong(['shareCurve', 'task'], kind, shareCurve.task, added);
    }
    if (!embeddings) return;
    const { potential, init } = this.requireSystem(['embeddings'], embeddings.system);
    if (potential === 'neural' && !init) return;
    const problem = `the ${init ? 'fine-tuned' : 'linear'} system "${embeddings.system}" has no embeddings`;
    throw this.source.fault(['embeddings', 'system'], problem, 'name a neural system');
  }

  private requireSystem(owner: JsonPath, name: string): SystemEntry {
    const { systems } = this.experiment;
    this.requireAmong([...owner, 'system'], 'system', name, Object.keys(systems));
    return systems[name];
  }

  private requireAmong(path: JsonPath, kind: string, name: string, known: string[]): void {
    if (known.includes(name)) return;
    const choices = known.map((each) => JSON.stringify(each)).join(', ');
    const remedy = choices ? `use one of ${choices}` : 'add one';
    throw this.source.fault(path, `"${name}" is not a ${kind}`, remedy);
  }

  private requireDistinct(
    pathOf: (index: number) => JsonPath,
    kind: string,
    names: readonly string[],
  ): void {
    const repeat = names.findIndex((name, index) => names.indexOf(name) < index);
    if (repeat < 0) return;
    const problem = `the ${kind} "${names[repeat]}" is given twice`;
    throw this.source.fault(pathOf(repeat), problem, 'remove or rename one');
  }
}
