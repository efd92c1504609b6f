import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { prepareOnnx } from '@semrole/encoders/onnx';
import { peerOrSkip, type Benchmark } from '../support/benchmark.js';
import { baselineCommand, bundleSemrole, runNode } from '../support/command.js';
import { loadEwt, tokenCount } from '../support/ewt.js';
import { interleave } from '../support/measure.js';
import { counted, printFigure, printNote, printRatio } from '../support/report.js';

/** Each model gets enough to make its start a small part of its time. */
const SENTENCES = { english: 2000, 'english-fast': 12_000 };

export const table: Benchmark = {
  name: 'table',
  title: 'the installed command from a document to a table, on each engine, start included',
  repeats: 3,
  isLong: true,
  async run({ scaled, repeats, scratch }) {
    const [program, train] = [bundleSemrole(), await loadEwt('train')];
    const baseline = await peerOrSkip('baseline', baselineCommand);
    const hasOnnx = await peerOrSkip('onnx', async () => (prepareOnnx(), true));
    for (const [model, count] of Object.entries(SENTENCES)) {
      const sentences = train.slice(0, scaled(count));
      const input = join(scratch, `${model}.txt`);
      writeFileSync(input, sentences.map(({ text }) => text).join('\n\n'));
      const job = ['label', '-i', input, '--to', 'csv', '--workers', '1', '--model', model];
      const commands = Object.entries({
        [model]: [program, ...job],
        ...(hasOnnx &&
          model === 'english' && { '  on onnx': [program, ...job, '--engine', 'onnx'] }),
        ...(baseline && { '  in the baseline': [baseline, ...job] }),
      });
      const tokens = tokenCount(sentences);
      const sides = commands.map(
        ([, command]) =>
          () =>
            tokens / runNode(command).seconds,
      );
      const speeds = await interleave(sides, repeats);
      printNote(`${counted(tokens)} tokens of EWT train`);
      commands.forEach(([name], side) => {
        printFigure(name, speeds[side], 'tokens/s');
        if (side > 0) printRatio(`    against ${model}`, speeds[side], speeds[0]);
      });
    }
  },
};
