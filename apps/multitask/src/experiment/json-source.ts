import { evaluate, parse, type MemberNode, type ValueNode } from '@humanwhocodes/momoa';
import { SemroleError, type SourceLocation } from '@semrole/core';

/** Where a value stands in a JSON document: `['systems', 'local', 'tasks', 0]`. */
export type JsonPath = readonly PropertyKey[];

function keyOf({ name }: MemberNode): string {
  return name.type === 'String' ? name.value : name.name;
}

export function describePath(path: JsonPath): string {
  const steps = path.map((step) => (typeof step === 'number' ? `[${step}]` : `.${String(step)}`));
  return steps.join('').slice(1) || 'the experiment';
}

/** A JSON file, with comments and trailing commas allowed, that knows the line of each value. */
export class JsonSource {
  readonly value: unknown;
  private readonly root: ValueNode;

  constructor(
    readonly file: string,
    text: string,
  ) {
    try {
      this.root = parse(text, { mode: 'jsonc', allowTrailingCommas: true }).body;
    } catch (error) {
      const { message, line } = error as Error & { line?: number };
      const problem = `this is not JSON: ${message.replace(/\.? \(\d+:\d+\)$/, '')}`;
      const remedy = 'check the commas, double quotes and brackets, and save it as UTF-8';
      throw new SemroleError('BAD_EXPERIMENT', problem, remedy, { file, line });
    }
    this.refuseRepeatedKeys(this.root);
    this.value = evaluate(this.root);
  }

  /** The line of the value at `path`, or of the nearest thing around it that exists. */
  locate(path: JsonPath): SourceLocation {
    let node = this.root;
    let { line } = node.loc.start;
    for (const step of path) {
      const child =
        node.type === 'Object'
          ? node.members.find((member) => keyOf(member) === step)
          : node.type === 'Array' && node.elements[Number(step)];
      if (!child) continue;
      ({ line } = child.loc.start);
      node = child.value;
    }
    return { file: this.file, line };
  }

  fault(path: JsonPath, problem: string, remedy: string): SemroleError {
    return new SemroleError('BAD_EXPERIMENT', problem, remedy, this.locate(path));
  }

  /** JSON would keep the last of them, and silently lose a system. */
  private refuseRepeatedKeys(node: ValueNode): void {
    if (node.type === 'Array') node.elements.forEach(({ value }) => this.refuseRepeatedKeys(value));
    if (node.type !== 'Object') return;
    const seen = new Set<string>();
    for (const member of node.members) {
      const key = keyOf(member);
      if (seen.has(key)) {
        const location = { file: this.file, line: member.loc.start.line };
        const remedy = 'remove or rename one';
        throw new SemroleError('BAD_EXPERIMENT', `"${key}" is given twice`, remedy, location);
      }
      seen.add(key);
      this.refuseRepeatedKeys(member.value);
    }
  }
}
