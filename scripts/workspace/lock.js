import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { CACHE } from './layout.js';

const LOCK = join(CACHE, 'set-up.lock');

function isAbandoned() {
  try {
    process.kill(Number(readFileSync(LOCK, 'utf8')), 0);
    return false;
  } catch (error) {
    return error.code === 'ESRCH';
  }
}

function tryToLock() {
  if (isAbandoned()) rmSync(LOCK, { force: true });
  try {
    writeFileSync(LOCK, String(process.pid), { flag: 'wx' });
    return true;
  } catch (error) {
    if (error.code !== 'EEXIST') throw error;
    return false;
  }
}

/** Lets one process set up at a time: both ends of a shell pipe may start in a fresh clone. */
export async function exclusively(work) {
  mkdirSync(CACHE, { recursive: true });
  if (!tryToLock()) {
    console.error(`semrole: waiting for the set-up that holds ${LOCK}`);
    while (!tryToLock()) await sleep(200);
  }
  try {
    work();
  } finally {
    rmSync(LOCK, { force: true });
  }
}
