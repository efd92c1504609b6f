import type { Profiler } from 'node:inspector';
import { Session } from 'node:inspector/promises';

/** A sample belongs to the outermost call whose `file function` matches. */
const STAGES = Object.entries({
  tokens: /\/stages\/text\.js|\/labelling\/length\.js/,
  encoder: /\/stored-encoder\.js/,
  'tags, lemmas and trees': /\/stages\/syntax\.js/,
  'predicates and frames': /\/stages\/frames\.js/,
  candidates: /\/stages\/propose\.js/,
  'span scores': /\/stages\/score\.js/,
  'lattice and arguments': /\/stages\/decode\.js/,
  'pronouns and names': /\/coreference\.js/,
  'garbage collection': /\(garbage collector\)/,
});
const NO_STAGE = 'records and the rest';

function samplesByStage({ nodes }: Profiler.Profile): Map<string, number> {
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const samples = new Map([...STAGES.map(([stage]) => stage), NO_STAGE].map((stage) => [stage, 0]));
  const visit = (node: Profiler.ProfileNode, outer?: string): void => {
    const { url, functionName } = node.callFrame;
    // Starting and stopping the profiler is no part of the work.
    if (url.startsWith('node:inspector')) return;
    const stage =
      outer ?? STAGES.find(([, pattern]) => pattern.test(`${url} ${functionName}`))?.[0];
    samples.set(stage ?? NO_STAGE, (samples.get(stage ?? NO_STAGE) ?? 0) + (node.hitCount ?? 0));
    for (const child of node.children?.flatMap((id) => byId.get(id) ?? []) ?? [])
      visit(child, stage);
  };
  visit(nodes[0]);
  return samples;
}

/** Each stage's share of the time that `work` takes, in percent, by V8's sampling profiler. */
export async function profileStages(
  work: () => unknown,
): Promise<[stage: string, percent: number][]> {
  const session = new Session();
  session.connect();
  await session.post('Profiler.enable');
  await session.post('Profiler.start');
  work();
  const { profile } = await session.post('Profiler.stop');
  session.disconnect();
  const samples = [...samplesByStage(profile)];
  const total = samples.reduce((sum, [, count]) => sum + count, 0);
  return samples.map(([stage, count]) => [stage, (100 * count) / total]);
}
