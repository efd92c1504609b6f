// Loaded before a measured program. At exit it writes the peak memory, in KiB, to descriptor 3.
const { readFileSync, writeSync } = require('node:fs');
const { isMainThread } = require('node:worker_threads');

function peakMemory() {
  if (process.platform !== 'linux') return process.resourceUsage().maxRSS;
  // On Linux, maxRSS starts from the size of the process that forked this one.
  return /VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))[1];
}

if (isMainThread) process.on('exit', () => writeSync(3, String(peakMemory())));
