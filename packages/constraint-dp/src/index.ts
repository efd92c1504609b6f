export { Lattice } from './lattice.js';
export type { Assignment, Constraints, LatticeProblem } from './problem.js';
