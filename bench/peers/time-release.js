// Reads a JSON list of texts from each line, and prints the seconds that another release takes.
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';

const { loadEnglish } = await import(pathToFileURL(process.argv[2]).href);
const labeller = await loadEnglish();
console.log('the baseline release');

for await (const line of createInterface(process.stdin)) {
  const records = JSON.parse(line).map((text) => ({ text }));
  const start = performance.now();
  labeller.labelRecords(records);
  console.log((performance.now() - start) / 1000);
}
