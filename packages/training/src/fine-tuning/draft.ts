import { nestTensors, type Tensors } from '@semrole/core';
import {
  Model,
  type Expert,
  type ModelParts,
  type TaskEntry,
  type TaskModel,
} from '@semrole/pipeline';

interface TaskParts {
  entry: TaskEntry;
  tensors: Tensors;
  experts: readonly Expert[];
}

/** One task of a model, as plain data that fine-tuning changes step by step. */
export class Draft implements TaskParts {
  private built?: Model;

  private constructor(
    readonly entry: TaskEntry,
    readonly tensors: Tensors,
    readonly experts: readonly Expert[],
    private readonly surroundings: Omit<ModelParts, 'tasks' | 'experts'> & { others: TaskParts[] },
  ) {}

  static of(model: Model, task: TaskModel): Draft {
    const { tasks, experts, ...common } = model.parts();
    const others = tasks.map((each) => ({
      ...each,
      experts: each.entry.experts.map((at) => experts[at]),
    }));
    const [own] = others.splice(model.tasks.indexOf(task), 1);
    return new Draft(own.entry, own.tensors, own.experts, { ...common, others });
  }

  /** The task under a name of its own, in a model that keeps the `original` too. */
  beside(original: Draft, name: string): Draft {
    const { settings } = this.entry;
    const renamed = { ...settings, name, namespace: settings.namespace ?? settings.name };
    const others = [original, ...this.surroundings.others];
    const entry = { ...this.entry, settings: renamed };
    return new Draft(entry, this.tensors, this.experts, { ...this.surroundings, others });
  }

  /** The task comes first, so that it is the one that labels by default. */
  get model(): Model {
    if (this.built) return this.built;
    const { others, ...common } = this.surroundings;
    const all = [this, ...others];
    const experts = [...new Set(all.flatMap((each) => each.experts))];
    const tasks = all.map(({ entry, tensors, experts: own }) => ({
      entry: { ...entry, experts: own.map((expert) => experts.indexOf(expert)) },
      tensors,
    }));
    return (this.built = Model.fromParts({ ...common, tasks, experts }));
  }

  get task(): TaskModel {
    return this.model.tasks[0];
  }

  with({
    entry = this.entry,
    tensors = this.tensors,
    experts = this.experts,
  }: Partial<TaskParts>): Draft {
    return new Draft(entry, tensors, experts, this.surroundings);
  }

  withPart(name: 'network' | 'detector' | 'frames', part: Tensors): Draft {
    const kept = Object.entries(this.tensors).filter(([each]) => !each.startsWith(`${name}.`));
    return this.with({ tensors: { ...Object.fromEntries(kept), ...nestTensors(name, part) } });
  }
}
