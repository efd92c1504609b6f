interface ModelFile {
  /** A digest of its content. */
  version: string;
  bytes: number;
}

/** build.js fills this in. */
declare const MODEL_FILES: Record<string, ModelFile>;

/** The files of the site's model folder, by name. */
export const modelFiles = MODEL_FILES;
