import { gatherRows, lstmStep, lstmStepBackward, type LstmStep } from '../index.js';
import type { Tape } from './tape.js';
import type { TimeSteps } from './time-steps.js';
import { Variable } from './variable.js';
import type { Linear, Weights } from './weights.js';

const GATES = 4;

/** A step's rows, of which the first `continuing` follow on from the rows at `previousStart`. */
interface StepRows {
  start: number;
  end: number;
  previousStart: number;
  continuing: number;
}

function stepsInOrder({ starts }: TimeSteps, isReversed: boolean): StepRows[] {
  const ranges = starts.slice(1).map((end, step) => ({ start: starts[step], end }));
  if (isReversed) ranges.reverse();
  return ranges.map(({ start, end }, index) => {
    const previous = index === 0 ? { start: 0, end: 0 } : ranges[index - 1];
    const continuing = Math.min(end - start, previous.end - previous.start);
    return { start, end, previousStart: previous.start, continuing };
  });
}

/** The recurrent half of a bidirectional LSTM. The caller adds its own inputs to the gates. */
export class BiLstm {
  readonly gateColumns: number;
  private readonly directions: Linear[];

  /** `width` is that of one direction. */
  constructor(
    weights: Weights,
    name: string,
    private readonly width: number,
  ) {
    this.gateColumns = 2 * GATES * width;
    this.directions = ['rightward', 'leftward'].map((direction) =>
      weights.linear(`${name}.${direction}`, width, GATES * width),
    );
  }

  /** Zeroed gates, a row for each token by step. The backward pass leaves their gradient in place. */
  newGates(tape: Tape, steps: TimeSteps): Variable {
    const gates = tape.workspace.matrix(steps.rows.length, this.gateColumns);
    return new Variable(gates, () => gates);
  }

  /** Both directions' states side by side, by step. */
  run(tape: Tape, gates: Variable, steps: TimeSteps): Variable {
    const { width } = this;
    const states = tape.zeros(gates.value.rows, 2 * width);
    this.directions.forEach((recurrent, direction) => {
      runDirection(
        tape,
        recurrent,
        gates.columns(direction * GATES * width, GATES * width),
        states.columns(direction * width, width),
        stepsInOrder(steps, direction === 1),
      );
    });
    return states;
  }
}

function runDirection(
  tape: Tape,
  recurrent: Linear,
  { value: gates }: Variable,
  states: Variable,
  steps: readonly StepRows[],
): void {
  const { rows, columns: width } = states.value;
  const cells = tape.workspace.matrix(rows, width);
  const matricesOf = ({ start, end, previousStart, continuing }: StepRows): LstmStep => ({
    gates: gates.rowRange(start, end),
    cells: cells.rowRange(start, end),
    previous: cells.rowRange(previousStart, previousStart + continuing),
  });

  for (const step of steps) {
    const { start, end, previousStart, continuing } = step;
    recurrent.forward(
      gates.rowRange(start, start + continuing),
      states.value.rowRange(previousStart, previousStart + continuing),
    );
    lstmStep(states.value.rowRange(start, end), matricesOf(step));
  }

  tape.record(() => {
    const dStates = states.gradient;
    const dCells = tape.workspace.matrix(rows, width);
    const previousRows = new Int32Array(rows).fill(-1);
    for (const step of steps.toReversed()) {
      const { start, end, previousStart, continuing } = step;
      lstmStepBackward(dStates.rowRange(start, end), dCells, matricesOf(step));
      recurrent.learning?.addInputGradient(
        dStates.rowRange(previousStart, previousStart + continuing),
        gates.rowRange(start, start + continuing),
      );
      for (let row = 0; row < continuing; row++) previousRows[start + row] = previousStart + row;
    }
    const previousStates = tape.workspace.matrix(rows, width);
    gatherRows(previousStates, states.value, previousRows);
    recurrent.learning?.addWeightGradient(gates, previousStates);
  });
}
