import type { Benchmark } from '../harness/benchmark.ts';
import { duel } from '../harness/duel.ts';

const ours = new URL('./tickwork.ts', import.meta.url);
const peer = new URL('./bitecs.ts', import.meta.url);

export const rollback: Benchmark = {
  resimulate: (settings) => duel({ name: 'resimulate', ours, peer, peerName: 'bitECS 0.4' }, settings),
};
