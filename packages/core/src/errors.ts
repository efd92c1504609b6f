/** Stable codes: programs may switch on them. */
export const ERROR_CODES = [
  'BAD_RECORD',
  'BAD_COLUMNS',
  'BAD_BRACKETS',
  'BAD_TREE',
  'BAD_SPAN',
  'BAD_XML',
  'BAD_VECTORS',
  'BAD_FILE',
  'BAD_OPTION',
  'BAD_PROBLEM',
  'BAD_MODEL',
  'BAD_EXPERIMENT',
  'UNKNOWN_FORMAT',
  'MISALIGNED',
  'MISSING_LAYER',
  'MISSING_DATA',
  'TREE_CONVENTION',
  'MODEL_VERSION',
  'MODEL_MISMATCH',
  'LIMIT_EXCEEDED',
  'DIVERGED',
  'ENGINE_UNAVAILABLE',
  'DOWNLOAD_FAILED',
] as const;

/** The stable name of a kind of fault. */
export type ErrorCode = (typeof ERROR_CODES)[number];

/** Where a piece of input came from. Lines count from 1. */
export interface SourceLocation {
  readonly file?: string;
  readonly line?: number;
}

function describeLocation({ file, line }: SourceLocation): string {
  if (file === undefined) return line === undefined ? '' : `line ${line}: `;
  return line === undefined ? `${file}: ` : `${file}:${line}: `;
}

/** A fault in the user's input or set-up. The message reads `file:line: problem; remedy`. */
export class SemroleError extends Error {
  override readonly name = 'SemroleError';

  constructor(
    readonly code: ErrorCode,
    readonly problem: string,
    readonly remedy: string,
    readonly location: SourceLocation = {},
  ) {
    super(`${describeLocation(location)}${problem}; ${remedy}`);
  }

  /** The same error, with the parts of its location that were unknown filled in. */
  at(location: SourceLocation): SemroleError {
    return new SemroleError(this.code, this.problem, this.remedy, {
      file: this.location.file ?? location.file,
      line: this.location.line ?? location.line,
    });
  }
}

/** Runs `work`, adding `location` to any coded error that it throws. */
export function locateErrors<Result>(location: SourceLocation, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw error instanceof SemroleError ? error.at(location) : error;
  }
}
