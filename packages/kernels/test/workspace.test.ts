import { expect, test } from '@jest/globals';
import { addScaled, Workspace } from '@semrole/kernels';
import { rowsOf } from './plain-loops.js';

test('matrices and kernels still work after the memory grows', () => {
  const workspace = new Workspace();
  const early = workspace.matrix(1, 3, [1, 2, 3]);
  const staleView = early.data;
  const late = workspace.matrix(1_000_000, 3).rowRange(999_999, 1_000_000);
  expect(staleView).toHaveLength(0);
  addScaled(late, early, 2);
  expect([...early.data, ...late.data]).toEqual([1, 2, 3, 2, 4, 6]);
});

test('a scope gives its memory back, even when it throws, and new matrices are zero', () => {
  const workspace = new Workspace();
  const pointer = workspace.scoped(() => workspace.matrix(1, 2, [7, 8]).pointer);
  const failing = () => {
    workspace.matrix(1, 2, [7, 8]);
    throw new Error('stop');
  };
  expect(() => workspace.scoped(failing)).toThrow('stop');
  const next = workspace.matrix(1, 2);
  expect(next.pointer).toBe(pointer);
  expect(rowsOf(next)).toEqual([[0, 0]]);
});

test('ranges are views, and clearing one leaves its neighbours', () => {
  const matrix = new Workspace().matrix(3, 3, [1, 2, 3, 4, 5, 6, 7, 8, 9]);
  matrix.rowRange(1, 3).columnRange(1, 2).clear();
  expect([...matrix.data]).toEqual([1, 2, 3, 4, 0, 6, 7, 0, 9]);
});

test('more than 2 GiB is refused, and the workspace stays usable', () => {
  const workspace = new Workspace();
  expect(() => workspace.matrix(2 ** 20, 2 ** 10)).toThrow('one network needs more than 2 GiB');
  expect(rowsOf(workspace.matrix(1, 1, [5]))).toEqual([[5]]);
});
