import { nestTensors, type Tensors } from '@semrole/core';
import { Model, type Expert, type TaskEntry, type TaskModel } from '@semrole/pipeline';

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
    private readonly surroundings: { language?: string; shared: Tensors; others: TaskParts[] },
  ) {}

  /** Under another `name`, the task is a copy, and the model keeps the original too. */
  static of(model: Model, task: TaskModel, name: string): Draft {
    const { tasks, experts, ...common } = model.parts();
    const all = tasks.map((each) => ({
      ...each,
      experts: each.entry.experts.map((at) => experts[at]),
    }));
    const own = all[model.tasks.indexOf(task)];
    const { settings } = own.entry;
    const isCopy = name !== settings.name;
    const renamed = { ...settings, name, namespace: settings.namespace ?? settings.name };
    const entry = isCopy ? { ...own.entry, settings: renamed } : own.entry;
    const others = all.filter((each) => isCopy || each !== own);
    return new Draft(entry, own.tensors, own.experts, { ...common, others });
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
