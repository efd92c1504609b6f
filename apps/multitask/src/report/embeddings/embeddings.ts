import { NeuralPotential } from '@semrole/nn-potentials';
import type { Planner } from '../../jobs/planner.js';
import { readTask } from '../../jobs/stored-task.js';
import { embedFrames, shareWord, type EmbeddedFrame } from './frames.js';
import { findNeighbours, type NeighbourTable } from './neighbours.js';
import { project } from './projection.js';
import type { Vector } from './vectors.js';

/** When the experiment names no frames, this many of the commonest are drawn. */
const USUAL_GROUPS = 6;
const ROLES_PER_FRAME = 6;

export interface MapPoint {
  label: string;
  task: string;
  /** What gives it its colour. */
  group: string;
  x: number;
  y: number;
}

/** Figure 3, and the neighbours of each frame, from the first expert of one system. */
export interface Embeddings {
  system: string;
  frames: MapPoint[];
  roles: MapPoint[];
  /** Frames that the experiment names and training never met. */
  unseen: string[];
  neighbours: NeighbourTable[];
}

function drawMap(items: (Omit<MapPoint, 'x' | 'y'> & { vector: Vector })[]): MapPoint[] {
  const places = project(items.map(({ vector }) => vector));
  return items.map(({ label, task, group }, index) => {
    const [x, y] = places[index];
    return { label, task, group, x, y };
  });
}

/** A frame that is named alone is joined by the commonest of other tasks that share a word with it. */
function chooseGroups(all: EmbeddedFrame[], named: string[][], size: number): EmbeddedFrame[][] {
  const taken = new Set<EmbeddedFrame>();
  const groups = named.map((names) => {
    const given = names.flatMap((name) => all.filter((frame) => frame.name === name));
    const isRelated = (other: EmbeddedFrame): boolean =>
      !taken.has(other) &&
      given.some((frame) => frame.task !== other.task && shareWord(frame, other));
    const related = names.length === 1 ? all.filter(isRelated).slice(0, size) : [];
    const group = [...new Set([...given, ...related])].filter((frame) => !taken.has(frame));
    for (const frame of group) taken.add(frame);
    return group;
  });
  return groups.filter(({ length }) => length > 0);
}

function frameMap(groups: EmbeddedFrame[][]): MapPoint[] {
  return drawMap(
    groups.flatMap((frames) =>
      frames.map(({ name, task, vector }) => ({
        label: name,
        task,
        group: frames[0].name,
        vector,
      })),
    ),
  );
}

function roleMap(frames: EmbeddedFrame[]): MapPoint[] {
  return drawMap(
    frames.flatMap(({ name, task, roles }) =>
      roles()
        .slice(0, ROLES_PER_FRAME)
        .map(({ role, vector }) => ({ label: `${name} ${role}`, task, group: name, vector })),
    ),
  );
}

/** Undefined if the experiment asks for none, or their expert is not trained. */
export async function summariseEmbeddings(planner: Planner): Promise<Embeddings | undefined> {
  const { store, experiment } = planner;
  const wanted = experiment.settings.embeddings;
  const job = wanted && planner.experts(wanted.system).at(0);
  if (!wanted || !job || !store.isDone(job.id) || planner.hasDiverged(job.id)) return undefined;

  const potential = new NeuralPotential(store.readExpert(job.id).tensors);
  const stored = await Promise.all(job.prepared.map((id) => readTask(store, id)));
  const tasks = stored
    .map((task) => embedFrames(task, potential))
    .filter(({ length }) => length > 0);
  const all = tasks.flat();
  const named =
    wanted.frames.length > 0 ? wanted.frames : all.slice(0, USUAL_GROUPS).map(({ name }) => [name]);
  const groups = chooseGroups(all, named, wanted.neighbours);
  const [withRoles = []] =
    wanted.roles.length > 0 ? chooseGroups(all, [wanted.roles], wanted.neighbours) : groups;
  return {
    system: wanted.system,
    frames: frameMap(groups),
    roles: roleMap(withRoles),
    unseen: [...new Set([...named.flat(), ...wanted.roles])].filter(
      (name) => !all.some((frame) => frame.name === name),
    ),
    neighbours: tasks.flatMap((from) =>
      tasks.filter((to) => to !== from).map((to) => findNeighbours(from, to)),
    ),
  };
}
