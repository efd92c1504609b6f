// Labels corpus/ on a local Spark cluster of two executors, and compares the result with that of
// one process. Needs Java 17, and on PATH spark-submit and a Python that has clients/python.
import { deepStrictEqual, strictEqual } from 'node:assert';
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT } from '../../scripts/workspace/layout.js';
import { runStep, toolEnvironment } from '../../scripts/workspace/run-step.js';

const EXAMPLE = join(ROOT, 'examples/spark');
const CORPUS = join(EXAMPLE, 'corpus');
const LOOPBACK = '127.0.0.1';

/** The text of a folder's files that match, in the order of their names. */
function readParts(folder, pattern) {
  const names = readdirSync(folder).filter((name) => pattern.test(name));
  return names.sort().map((name) => readFileSync(join(folder, name), 'utf8'));
}

const recordsOf = (lines) => lines.trim().split('\n').map(JSON.parse);

function labelOnSpark(output, events) {
  const settings = {
    'spark.driver.host': LOOPBACK,
    'spark.ui.enabled': false,
    'spark.log.level': 'ERROR',
    // Tasks wait for both executors, or the first could do them all.
    'spark.cores.max': 2,
    'spark.scheduler.minRegisteredResourcesRatio': 1,
    'spark.scheduler.maxRegisteredResourcesWaitingTime': '300s',
    'spark.eventLog.enabled': true,
    'spark.eventLog.dir': events,
    'spark.eventLog.compress': false,
    'spark.eventLog.rolling.enabled': false,
  };
  const submit = [
    ...['spark-submit', '--master', 'local-cluster[2,1,1024]'],
    ...Object.entries(settings).flatMap(([name, value]) => ['--conf', `${name}=${value}`]),
    ...[join(EXAMPLE, 'label_corpus.py'), CORPUS, output],
  ];
  runStep('labelling on Spark', submit, {
    env: { ...toolEnvironment(), SPARK_LOCAL_IP: LOOPBACK, SPARK_SCALA_VERSION: '2.13' },
    remedy: 'see docs/scale.md',
  });
}

function executorsThatWorked(events) {
  const log = recordsOf(readParts(events, /^app-/).join(''));
  const ends = log.filter(({ Event }) => Event === 'SparkListenerTaskEnd');
  return [...new Set(ends.map((end) => end['Task Info']['Executor ID']))].sort();
}

const folder = mkdtempSync(join(tmpdir(), 'semrole-spark-'));
process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
const [output, events] = [join(folder, 'labelled'), join(folder, 'events')];
mkdirSync(events);
labelOnSpark(output, events);

const input = readParts(CORPUS, /\.jsonl$/).join('');
const alone = recordsOf(execFileSync('python3', ['-m', 'semrole', 'label'], { input }).toString());
const parts = readParts(output, /^part-/);
const records = alone.length;
strictEqual(records, recordsOf(input).length);
deepStrictEqual(recordsOf(parts.join('')), alone);
deepStrictEqual(executorsThatWorked(events), ['0', '1']);
console.log(`${records} records, ${parts.length} partitions, 2 executors: equal to one process.`);
