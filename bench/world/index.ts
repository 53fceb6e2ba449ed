import type { Benchmark } from '../harness/benchmark.ts';
import { duel } from '../harness/duel.ts';

const ours = new URL('./tickwork.ts', import.meta.url);
const bitecs = { ours, peer: new URL('./bitecs.ts', import.meta.url), peerName: 'bitECS 0.4' };
const becsy = { ours, peer: new URL('./becsy.ts', import.meta.url), peerName: 'becsy 0.16' };

/** Each case meets the faster of the two peers at that work. */
export const world: Benchmark = {
  iterate: (settings) => duel({ name: 'iterate', ...bitecs }, settings),
  churn: (settings) => duel({ name: 'churn', ...becsy }, settings),
  toggle: (settings) => duel({ name: 'toggle', ...becsy }, settings),
  snapshot: (settings) => duel({ name: 'snapshot', ...bitecs }, settings),
  'churn-objects': (settings) =>
    duel({ name: 'churn-objects', ourExport: 'churnObjects', ...becsy }, settings),
  'toggle-objects': (settings) =>
    duel({ name: 'toggle-objects', ourExport: 'toggleObjects', ...becsy }, settings),
};
