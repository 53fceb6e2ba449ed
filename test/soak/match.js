import { createRandom } from 'tickwork/sim';
import { inflictMishap, MirrorWatch, SimulatedNetwork } from 'tickwork/testing';
import { tally } from './tally.js';

const KINDS = [
  { net: 'server', room: '' },
  { net: 'lockstep', room: '' },
  { net: 'rollback', room: '' },
  { net: 'lockstep', room: 'new' },
  { net: 'rollback', room: 'new' },
  { net: 'solo', room: '' },
];
const ROUNDS = 30;
const ROUND_MS = 400;
/** How long everyone has to be playing again, with every command run, once the mishaps are over. */
const RECOVERY_MS = 40_000;

/** Plays one seeded match full of mishaps, and throws on a desync, a stall or a lost command. */
export async function soakMatch(seed) {
  const random = createRandom(`soak ${seed}`);
  const kind = KINDS[seed % KINDS.length];
  const harshness = random.pick([1, random.float()]);
  const conditions = { latencyMs: 300 * harshness, jitterMs: 100 * harshness, loss: 0.1 * harshness };
  const story = [JSON.stringify({ ...kind, ...conditions })];
  try {
    await play(seed, kind, conditions, random, story);
  } catch (cause) {
    throw new Error(`Seed ${seed}: ${cause.message}\n  ${story.join('\n  ')}`, { cause });
  }
}

async function play(seed, { net, room }, conditions, random, story) {
  const watch = new MirrorWatch(10);
  const hashes = new Map();
  const onTick = ({ simulation, room }) => {
    if (room) hashes.set(room, [...(hashes.get(room) ?? []), [simulation.tick, simulation.hash()]]);
    else watch.record(simulation);
  };
  const network = new SimulatedNetwork(tally, { seed, ...conditions, framesPerSecond: 20, onTick });
  const input = () => ({ x: random.int(-1, 1) });
  const rooms = [await network.join({ net, room, input })];
  const players = net === 'solo' ? 1 : random.int(2, 4);
  const sent = new Map();

  for (let round = 0; round < ROUNDS; round++) {
    const { code } = rooms.find((it) => it.code) ?? {};
    if (rooms.length < players && code && random.chance(0.5)) {
      rooms.push(network.start({ net, room: code, input, webRtc: random.chance(0.8) }));
    }
    if (random.chance(0.12)) story.push(inflictMishap(network, rooms));
    for (const client of rooms.filter(({ player }) => player >= 0)) {
      watch.watch(client);
      const { tab, number } = sent.get(client) ?? { tab: sent.size, number: 0 };
      sent.set(client, { tab, number: number + 1 });
      client.send('count', { tab, number: number + 1 });
    }
    await network.run(ROUND_MS);
  }

  await recover(network, rooms, sent);
  await converge(network, hashes);
  const complaint = network.logs.find(({ level }) => level !== 'info');
  if (complaint)
    throw new Error(
      `${complaint.message} ${complaint.fields.err?.stack ?? JSON.stringify(complaint.fields)}`,
    );
  if (watch.faults.length > 0) throw new Error(watch.faults[0]);
  if (rooms.some(({ view }) => view.counts.outOfOrder > 0))
    throw new Error('A command was skipped or repeated');
}

/** Waits until every client is moving on, and has seen every other's last command run. */
async function recover(network, rooms, sent) {
  const wanted = rooms.flatMap((client) => sent.get(client) ?? []);
  const faultOf = (client, tickBefore) => {
    if (client.notice) return `was told "${client.notice.message}"`;
    if (client.phase !== 'playing' || client.view.tick <= tickBefore) return `is stalled, ${client.phase}`;
    const lost = wanted.find(({ tab, number }) => client.view.received.cells[tab] !== number);
    return lost && `has ${client.view.received.cells[lost.tab]} of tab ${lost.tab}'s ${lost.number} commands`;
  };
  let faults = [];
  for (let waitedMs = 0; waitedMs < RECOVERY_MS; waitedMs += 1000) {
    const ticks = rooms.map(({ view }) => view.tick);
    await network.run(1000);
    faults = rooms.map((client, at) => faultOf(client, ticks[at]));
    if (!faults.some(Boolean)) return;
  }
  throw new Error(faults.flatMap((fault, at) => (fault ? [`Client ${at} ${fault}`] : [])).join('; '));
}

/**
 * Waits for two seconds in which no tick has two hashes. It may take several tries: on the worst connections a
 * sequencer can be replaced at any moment, and what it ran while cut off is then undone.
 */
async function converge(network, hashes) {
  for (let waitedMs = 0; waitedMs < RECOVERY_MS; waitedMs += 2000) {
    hashes.clear();
    await network.run(2000);
    const all = [...hashes.values()].flat();
    const agreed = new Map(all);
    if (all.every(([tick, hash]) => agreed.get(tick) === hash)) return;
  }
  throw new Error('The peers ended in different worlds');
}
