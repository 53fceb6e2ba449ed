// The whole game on a generated map, under commands that no sane player would give.
import { loadGame, saveGame } from 'tickwork/replay';
import { createRandom, NONE, Simulation } from 'tickwork/sim';
import { expect, test } from 'vitest';
import { ABILITIES, KINDS, kindsOf, UPGRADES } from '../data/catalogue.ts';
import { FACTION_NAMES } from '../data/factions.ts';
import { RICHES } from './arena.ts';
import { countSupply } from './economy/census.ts';
import game from './game.ts';
import { MAX_HERO_LEVEL, MAX_QUEUED_JOBS, MAX_REALMS } from './limits.ts';
import { isWalkable, MINE_TILES } from './map/terrain.ts';
import { experienceFor, isAlive, kindOf, realmOf, snapToTiles, whyNotPlace } from './questions.ts';
import { schema } from './schema.ts';
import { spawnAt, spawnNear } from './units/spawn.ts';

const SEATS = [0, 1, 2];
const TICKS = 300;
const COLD_START_TICKS = 100;
const CHECK_TICKS = 20;

/** Three rich realms, with all their buildings at home and all their units in the first one's base. */
function melee(seed, armies = 'companies') {
  const faction = SEATS.map((seat) => FACTION_NAMES[(3 * seed + seat) % FACTION_NAMES.length]);
  const simulation = new Simulation(game, { seed, options: { faction, armies } });
  const { world } = simulation;
  simulation.step({ commands: SEATS.map((player) => ({ type: 'join', player })) });
  world.explored.cells.fill(0xff);
  const front = world.realm.get(0);
  for (const realm of SEATS) {
    const record = Object.assign(world.realm.get(realm), { gold: RICHES, wood: RICHES });
    record.experience = experienceFor(MAX_HERO_LEVEL - 1);
    for (const kind of kindsOf(record.faction)) {
      if (kind.tiles > 0) buildNear(world, realm, kind, record);
      else
        for (let made = kind.role === 'hero' ? 2 : 0; made < 3; made++)
          spawnNear(world, realm, kind, front.startX, front.startY, 12);
    }
  }
  countSupply(world);
  return simulation;
}

function buildNear(world, realm, kind, { startX, startY }) {
  const isClear = (x, y) =>
    world.query('mover').every((it) => Math.hypot(world.body.x[it] - x, world.body.y[it] - y) > 3);
  for (;;) {
    const [x, y] = [startX, startY].map((centre) => snapToTiles(kind, centre + world.random.range(-18, 18)));
    if (!whyNotPlace(world, realm, kind, x, y) && isClear(x, y)) return spawnAt(world, realm, kind, x, y);
  }
}

/** Mostly something that its units could do, near one of them. Sometimes anything that fits the fields. */
function whim(world, random) {
  const player = random.chance(0.9) ? random.pick(SEATS) : random.int(0, MAX_REALMS - 1);
  if (random.chance(0.01))
    return { type: random.pick(['drop', 'return', 'leave', 'join', 'join', 'bot']), player };
  const pick = (likely, any) => random.pick(likely.length > 0 && random.chance(0.9) ? likely : any);
  const anything = [NONE, ...world.query()];
  const name = random.pick([
    'order',
    'order',
    'order',
    'build',
    'cast',
    'produce',
    'cancel',
    'rally',
    'ping',
  ]);
  const need = { build: 'worker', cast: 'caster', order: 'order' }[name] ?? 'building';
  const own = world.query(need).filter((it) => world.unit.realm[it] === realmOf(world, player));
  const units = Array.from({ length: random.int(0, 6) }, () => pick(own, anything));
  const kinds = units.filter((it) => isAlive(world, it)).map((it) => kindOf(world, it));
  const near = (column) =>
    pick([Math.max(0, (column[units[0]] ?? 0) + random.range(-7, 7))], [0, world.map.side, 1024]);
  const values = {
    units,
    x: near(world.body.x),
    y: near(world.body.y),
    target: pick([NONE, random.pick(world.query('unit')), random.pick(world.query('mine'))], anything),
    verb: random.pick(schema.commands.order.verb.names),
    formation: random.pick(schema.commands.order.formation.names),
    isQueued: random.chance(0.4),
    kind: pick(
      kinds.flatMap(({ faction }) => kindsOf(faction).filter(({ tiles }) => tiles > 0)),
      KINDS.all,
    ).name,
    ability: pick(
      kinds.flatMap(({ abilities }) => abilities),
      ABILITIES.field.names,
    ),
    job: pick(
      kinds.flatMap((kind) => [...kind.trains, ...kind.researches]),
      [...KINDS.field.names, ...UPGRADES.field.names],
    ),
    building: units[0] ?? NONE,
    slot: random.int(0, MAX_QUEUED_JOBS - 1),
  };
  const args = Object.fromEntries(Object.keys(schema.commands[name]).map((field) => [field, values[field]]));
  return { type: 'command', player, name, args };
}

function faultsIn(world) {
  const { side } = world.map;
  const { body, unit, stats } = world;
  const faults = [];
  const cover = world.trees.cells
    .slice(0, side * side)
    .map((loads, tile) => loads > 0 || !isWalkable(world.ground.cells[tile]));
  for (const it of [...world.query('building'), ...world.query('mine')]) {
    const half = (world.has(it, 'mine') ? MINE_TILES : kindOf(world, it).tiles) / 2;
    for (let y = body.y[it] - half; y < body.y[it] + half; y++) {
      for (let x = body.x[it] - half; x < body.x[it] + half; x++) cover[y * side + x]++;
    }
  }
  if (cover.some((count, tile) => count !== world.blocked.cells[tile]))
    faults.push('blocked is not what stands there');
  for (const it of world.query('mover')) {
    const [x, y] = [body.x[it], body.y[it]];
    if (!(Math.min(x, y) >= 0 && Math.max(x, y) < side)) faults.push(`${it} is off the map`);
    if (!world.mover.flies[it] && cover[(y | 0) * side + (x | 0)]) faults.push(`${it} is on a blocked tile`);
    if (world.order.kind[it] === 0 && world.has(it, 'queued'))
      faults.push(`${it} is idle with orders waiting`);
  }
  for (const it of world.query('unit')) {
    const isStanding = world.realm.get(unit.realm[it]).status === 'playing';
    if (isStanding && unit.health[it] === 0) faults.push(`${it} is unburied`);
    if (unit.health[it] > stats.maxHealth[it] || unit.ward[it] > stats.maxWard[it])
      faults.push(`${it} is too well`);
  }
  for (const realm of world.query('realm')) {
    const { gold, wood, supply } = world.realm.get(realm);
    if (Math.max(gold, wood) > 2 * RICHES || supply > 1000) faults.push(`realm ${realm} has wrapped`);
    const heroes = world
      .query('caster')
      .filter((it) => unit.realm[it] === realm && kindOf(world, it).role === 'hero');
    if (heroes.length > 1) faults.push(`realm ${realm} has two heroes`);
  }
  return faults;
}

test.each([1, 2, 3])(
  'any commands keep the world sound, and equal to one that started cold (seed %i)',
  (seed) => {
    const warm = melee(seed, schema.options.armies.names[seed % 3]);
    const { world } = warm;
    const random = createRandom(seed);
    let cold = warm;
    for (let tick = 0; tick < TICKS; tick++) {
      if (tick % COLD_START_TICKS === 0) {
        cold = new Simulation(game, { options: world.options });
        cold.restore(warm.snapshot());
      }
      // Some are so poor that what they ask is refused.
      if (tick === TICKS / 2)
        for (const it of [warm, cold]) it.world.realm.get(seed % SEATS.length).gold = 100;
      const commands = [whim(world, random), whim(world, random)];
      warm.step({ commands });
      cold.step({ commands });
      if ((tick + 1) % CHECK_TICKS !== 0) continue;
      expect(faultsIn(world), `tick ${tick}`).toEqual([]);
      expect(cold.hash(), `tick ${tick}`).toBe(warm.hash());
    }
    expect(Math.min(...SEATS.map((realm) => world.chronicle.get(realm).losses))).toBeGreaterThan(0);
  },
);

test('a game saved in mid-battle goes on as the original does', () => {
  const original = melee(4);
  const { world } = original;
  original.step({ commands: [1, 2].map((player) => ({ type: 'bot', player })) });
  const isRaging = () => world.chronicle.get(0).losses > 0 && world.query('missile').length > 0;
  while (!isRaging() && world.tick < TICKS) original.step();
  expect(isRaging()).toBe(true);
  const loaded = loadGame(game, saveGame(original, 0));
  const losses = world.chronicle.get(0).losses;
  original.step();
  loaded.step({ commands: [{ type: 'join', player: 0 }] });
  for (let tick = 0; tick < 100; tick++) for (const it of [original, loaded]) it.step();
  expect(loaded.hash()).toBe(original.hash());
  expect(world.chronicle.get(0).losses).toBeGreaterThan(losses);
});
