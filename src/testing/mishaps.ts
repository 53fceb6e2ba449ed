import type { Room } from '../client/room.ts';
import type { Schema } from '../sim/schema.ts';
import type { SimulatedNetwork } from './network.ts';

/** Short enough that a seat is still held afterwards, on the worst of connections. */
const MAX_SPELL_MS = 6000;

/**
 * Brings one seeded mishap on one of `rooms`: a dropped socket, a reload, a partition, broken direct links or
 * a hidden tab. Those that last end by themselves. A reloaded client is replaced in `rooms`.
 */
export function inflictMishap<S extends Schema>(network: SimulatedNetwork<S>, rooms: Room<S>[]): string {
  const { random, clock } = network;
  const at = random.int(0, rooms.length - 1);
  const room = rooms[at];
  const tab = network.tabOf(room);
  const forAWhile = (set: (isOn: boolean) => void): void => {
    set(true);
    clock.after(random.range(0, MAX_SPELL_MS), () => network.tabOf(rooms[at]) === tab && set(false));
  };
  const local = { hidden: () => forAWhile((isOn) => tab.hide(isOn)) };
  const remote = {
    dropped: () => tab.wire.cut(random.pick(['client', 'both'] as const)),
    partitioned: () => forAWhile((isOn) => tab.partition(isOn)),
    'lost its direct links': () => tab.cutDirect(),
    reloaded: () => rooms.splice(at, 1, network.reload(room)),
  };
  const [name, inflict] = random.pick(Object.entries(room.ticket ? { ...local, ...remote } : local));
  inflict();
  return `${Math.round(clock.now())} ms: client ${at} ${name}`;
}
