import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Benchmark } from '../support/benchmark.js';
import { SEMROLE } from '../support/command.js';
import { printFigure, printNote } from '../support/report.js';

const CLIENTS = 32;

/** Every tenth request is malformed, and each of the others has a word of its own. */
async function request(url: string, id: number): Promise<void> {
  const isMalformed = id % 10 === 0;
  const record = JSON.stringify({ text: `Ada sold Bob a zq${id.toString(36)} yesterday.` });
  const body = isMalformed ? record.slice(0, -2) : record;
  const response = await fetch(`${url}/label`, { method: 'POST', body });
  const answer = await response.text();
  if (response.status !== (isMalformed ? 400 : 200)) throw new Error(`${body} gave ${answer}`);
}

async function sendRound(url: string, firstId: number, count: number): Promise<void> {
  const waiting = Array.from({ length: count }).keys();
  const client = async (): Promise<void> => {
    for (const index of waiting) await request(url, firstId + index);
  };
  await Promise.all(Array.from({ length: CLIENTS }, client));
}

function residentMegabytes(pid?: number): number {
  const kibibytes = execFileSync('ps', ['-o', 'rss=', '-p', String(pid)], { encoding: 'utf8' });
  return (Number(kibibytes) * 1024) / 1e6;
}

export const server: Benchmark = {
  name: 'server',
  title: `rounds of 2,000 requests from ${CLIENTS} clients, a tenth malformed, on two workers`,
  // Memory takes about ten rounds to settle.
  repeats: 50,
  isLong: true,
  async run({ scaled, repeats }) {
    const child = spawn(process.execPath, [SEMROLE, 'serve', '--port', '0', '--workers', '2']);
    try {
      const greeting = String(await once(child.stderr, 'data'));
      const url = /http:\S+/.exec(greeting)?.[0];
      if (!url) throw new Error(greeting);
      const count = scaled(2000);
      const rates: number[] = [];
      const memory: number[] = [];
      for (let round = 0; round < repeats; round++) {
        const start = performance.now();
        await sendRound(url, round * count, count);
        rates.push((1000 * count) / (performance.now() - start));
        memory.push(Math.round(residentMegabytes(child.pid)));
      }
      printFigure('requests', rates, 'a second');
      printNote(`resident MB after each round: ${memory.join(', ')}`);
    } finally {
      child.kill();
    }
  },
};
