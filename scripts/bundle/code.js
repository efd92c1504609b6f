import { basename, join } from 'node:path';
import { build } from 'esbuild';
import {
  COMMANDS,
  findWorkers,
  readManifest,
  ROOT,
  workspaceFolders,
} from '../workspace/layout.js';
import { packageFolder } from './packages.js';

const BROWSER_APP = join(ROOT, 'apps/playground');
/** Native add-ons that are loaded only if the user has them. vega looks for canvas. */
const OPTIONAL_ADD_ONS = ['@tensorflow/tfjs-node', 'onnxruntime-node', 'canvas'];
/**
 * Bundled CommonJS dependencies still require Node's own modules. An app that bundles this code
 * again as CommonJS has no `import.meta.url`.
 */
const DEFINE_REQUIRE =
  "import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url ?? process.execPath);";

const FOR_NODE = {
  platform: 'node',
  target: 'node20',
  // The root's own dependencies are those that cannot be bundled, since they load their own files.
  external: [...OPTIONAL_ADD_ONS, ...Object.keys(readManifest(ROOT).dependencies)],
  banner: { js: DEFINE_REQUIRE },
};

/** The root does not depend on the workspace's packages, so each is asked for its own exports. */
const builtPackages = {
  name: 'built packages',
  setup(bundler) {
    bundler.onResolve({ filter: /^@semrole\// }, ({ path, kind, resolveDir }) =>
      resolveDir === join(ROOT, 'src')
        ? bundler.resolve(path, { kind, resolveDir: packageFolder(path) })
        : undefined,
    );
  },
};

/** encoding-sniffer needs only the encodings' names, and their tables would slow every start. */
const namesOfEncodings = {
  name: 'names of encodings',
  setup(bundler) {
    bundler.onResolve({ filter: /^@exodus\/bytes\/encoding\.js$/ }, ({ kind, resolveDir }) =>
      resolveDir.includes('encoding-sniffer')
        ? bundler.resolve('@exodus/bytes/encoding-lite.js', { kind, resolveDir })
        : undefined,
    );
  },
};

function workerEntries(folders) {
  return folders.flatMap((folder) =>
    findWorkers(join(folder, 'src')).map((file) => ({
      in: join(folder, 'dist', file.replace(/\.ts$/, '.js')),
      out: basename(file, '.ts'),
    })),
  );
}

/** Gives the paths of the files that were bundled. */
async function bundle(outdir, entryPoints, options) {
  const { metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints,
    outdir,
    bundle: true,
    splitting: true,
    format: 'esm',
    metafile: true,
    plugins: [builtPackages, namesOfEncodings],
    ...options,
  });
  return Object.keys(metafile.inputs);
}

export function bundleCommands(out) {
  const commands = Object.entries(COMMANDS).map(([name, program]) => ({ in: program, out: name }));
  const workers = workerEntries(workspaceFolders().filter((folder) => folder !== BROWSER_APP));
  // Less to parse at each start. Names stay, for stack traces.
  const options = { ...FOR_NODE, minifyWhitespace: true };
  return bundle(join(out, 'bin'), [...commands, ...workers], options);
}

/** Apart from the commands, which would otherwise start from more and smaller files. */
export async function bundleLibrary(out) {
  const [index, node] = ['index', 'node'].map((name) => ({ in: `src/${name}.ts`, out: name }));
  const workers = workerEntries(['@semrole/pipeline', '@semrole/training'].map(packageFolder));
  return [
    ...(await bundle(join(out, 'lib'), [index, node, ...workers], FOR_NODE)),
    ...(await bundle(join(out, 'browser'), [index], { platform: 'browser', target: 'es2023' })),
  ];
}
