// An ESLint rule that keeps the packages in their layers, and Node out of what browsers load.
import { isBuiltin } from 'node:module';
import { posix, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

const ANY_PACKAGE = Symbol('any package');

const STAGES = {
  core: [],
  'corpus-readers': ['core', 'documents'],
  'span-candidates': ['core'],
  kernels: ['core'],
  'lang-en': ['core'],
  encoders: ['core', 'kernels'],
  'nn-potentials': ['core', 'kernels', 'lang-en'],
  'constraint-dp': ['core'],
  poe: ['core'],
  'frame-id': ['core', 'kernels', 'lang-en'],
  syntax: ['core', 'kernels', 'encoders', 'lang-en'],
  scoring: ['core'],
};

/** The packages that each one may import. One that is not listed may import none. */
const ALLOWED_IMPORTS = {
  ...STAGES,
  coreference: ['core', 'kernels', 'lang-en'],
  pipeline: [...Object.keys(STAGES), 'coreference'],
  training: [...Object.keys(STAGES), 'coreference', 'pipeline', 'render'],
  datasets: ['core', 'corpus-readers'],
  documents: ['core', 'lang-en'],
  events: ['core', 'lang-en'],
  render: ['core', 'events'],
  'model-en': ['pipeline'],
  io: ['core', 'corpus-readers', 'documents', 'events', 'model-en', 'pipeline', 'render'],
  server: ['core', 'corpus-readers', 'documents', 'events', 'io', 'model-en', 'pipeline', 'render'],
  cli: ANY_PACKAGE,
  multitask: ANY_PACKAGE,
  playground: ['core', 'pipeline', 'documents', 'events', 'render', 'model-en'],
};

/** The source that may use files, threads and the network. The rest also runs in a browser. */
const NODE_ONLY_SOURCE = [
  /^packages\/[^/]+\/src\/node\//,
  /^packages\/kernels\/src\/tfjs\//,
  /^packages\/encoders\/src\/onnx\//,
  /^packages\/model-en\/src\/(?!browser|names|options)/,
  /^packages\/pipeline\/src\/files\.ts/,
  /^(packages\/(cli|datasets|io|server)|apps\/multitask)\//,
];

const isNodeOnly = (path) => NODE_ONLY_SOURCE.some((pattern) => pattern.test(path));
const ownerOf = (path) => path.split('/')[1];

function findFault(file, specifier) {
  const owner = ownerOf(file);
  let needsNode = isBuiltin(specifier);
  if (specifier.startsWith('.')) {
    const target = posix.join(posix.dirname(file), specifier);
    if (ownerOf(target) !== owner) return 'outsidePackage';
    needsNode = isNodeOnly(target);
  } else if (specifier.startsWith('@semrole/')) {
    const [, name, subpath] = specifier.split('/');
    const allowed = ALLOWED_IMPORTS[owner] ?? [];
    if (allowed !== ANY_PACKAGE && !allowed.includes(name)) return 'wrongLayer';
    needsNode = ['node', 'files', 'tfjs', 'onnx'].includes(subpath);
  }
  return needsNode && !isNodeOnly(file) ? 'needsNode' : undefined;
}

export const importRule = {
  meta: {
    type: 'problem',
    messages: {
      wrongLayer: '{{owner}} may not import {{specifier}}; see the table in scripts/lint.',
      outsidePackage: '{{specifier}} is outside {{owner}}; import other packages by name.',
      needsNode: '{{specifier}} needs Node, but browsers load this file; move it under src/node.',
    },
  },
  create(context) {
    const root = new URL('../../', import.meta.url);
    const file = relative(fileURLToPath(root), context.filename).replaceAll(sep, '/');
    return {
      'Literal.source'(node) {
        const messageId = findFault(file, node.value);
        const data = { owner: ownerOf(file), specifier: node.value };
        if (messageId) context.report({ node, messageId, data });
      },
    };
  },
};
