// Usage: time-semrole.js MODEL SCHEME
// Reads a JSON list of texts from each line, and prints the seconds that semrole takes.
import { createInterface } from 'node:readline';
import { loadEnglish } from '../../packages/model-en/dist/index.js';

const [model, scheme] = process.argv.slice(2);
const labeller = await loadEnglish({ model });
console.log('semrole');

for await (const line of createInterface(process.stdin)) {
  const records = JSON.parse(line).map((text) => ({ text }));
  const start = performance.now();
  labeller.labelRecords(records, { scheme });
  console.log((performance.now() - start) / 1000);
}
