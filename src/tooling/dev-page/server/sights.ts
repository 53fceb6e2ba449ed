import { Mirror } from '../../../net/replication/mirror.ts';
import { Replicator } from '../../../net/replication/replicator.ts';
import { forEachBit } from '../../../sim/bitset.ts';
import type { Player } from '../../../sim/fields.ts';
import type { State } from '../../../sim/state.ts';
import { World } from '../../../sim/world.ts';

/** What a player of a server room sees of `truth`: what the server would send if they joined at that tick. */
export function sightOf(truth: State, player: Player): Uint8Array {
  const replicator = new Replicator(new World(truth));
  const viewer = replicator.addViewer(player);
  const mirror = new Mirror(truth.game, truth.options, player);
  replicator.update(truth.tick);
  const notes = { probe: undefined, inputNumber: undefined, isAwaited: true };
  mirror.apply(replicator.frameFor(viewer, notes) as Uint8Array);
  const { bytes, entities, seats } = mirror.state;
  seats.kinds.set(truth.seats.kinds);
  seats.teams.set(truth.seats.teams);
  // Otherwise a view would take every entity for a new one at each tick of a scrub.
  forEachBit(entities.alive, (entity) => {
    entities.bornTicks[entity] = truth.entities.bornTicks[entity];
  });
  return bytes;
}
