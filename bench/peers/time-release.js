// Usage: time-release.js ENTRY [MODEL SCHEME]
// Reads a JSON list of texts from each line, and prints the seconds that a release of semrole takes.
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';

const [entry, model, scheme] = process.argv.slice(2);
const { loadEnglish } = await import(pathToFileURL(entry).href);
const labeller = await loadEnglish(model && { model });
console.log(`semrole in ${entry}`);

for await (const line of createInterface(process.stdin)) {
  const records = JSON.parse(line).map((text) => ({ text }));
  const start = performance.now();
  labeller.labelRecords(records, { scheme });
  console.log((performance.now() - start) / 1000);
}
