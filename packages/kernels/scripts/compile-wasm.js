// Embeds the compiled kernels in a module, so that they load without files in Node and browsers.
import { mkdirSync, writeFileSync } from 'node:fs';
import asc from 'assemblyscript/asc';

const flags = '-O3 --noAssert --enable simd --runtime stub --importMemory --outFile kernels.wasm';
let binary;
const { error, stderr } = await asc.main(['assembly/index.ts', ...flags.split(' ')], {
  writeFile: (_name, contents) => void (binary = contents),
});
if (error) throw new Error(stderr.toString());

mkdirSync('src/generated', { recursive: true });
writeFileSync(
  'src/generated/binary.ts',
  `export const KERNELS_BASE64: string = '${Buffer.from(binary).toString('base64')}';\n`,
);
