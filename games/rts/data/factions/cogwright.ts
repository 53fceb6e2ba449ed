import { aura, passive, spell } from '../abilities.ts';
import { building, unit } from '../roles.ts';
import type { Faction } from '../types.ts';
import { speciality } from '../upgrades.ts';

const machine = { isMachine: true, abilities: ['salvage'] };

export const cogwright: Faction = {
  title: 'Cogwright Union',
  text: 'Slow, long-ranged machines that are never quite written off.',
  mechanic: {
    title: 'Salvage',
    text: 'Workers can repair machines, and a wrecked one returns a quarter of its price.',
  },
  construction: 'attended',
  units: {
    tinker: unit('worker', 'Tinker', 'Gathers and builds, and repairs machines too.'),
    clockguard: unit('melee', 'Clockguard', 'A wind-up soldier in thick brass.', {
      ...machine,
      gold: 85,
      wood: 20,
      armour: 4,
      health: 230,
      speed: 2.8,
    }),
    boltgunner: unit('ranged', 'Boltgunner', 'Slow to load, and hits hard.', {
      weapon: { missile: 'bullet', damage: 24, reloadSeconds: 2, range: 6 },
      health: 140,
    }),
    mender: unit('caster', 'Mender', 'Patches up machines and gunners alike.', {
      abilities: ['patchUp'],
      weapon: { missile: 'spark' },
      health: 150,
    }),
    steamwalker: unit('heavy', 'Steamwalker', 'A boiler on two legs, with a short gun.', {
      ...machine,
      speed: 3.2,
      health: 425,
      weapon: { range: 3, missile: 'bullet', damage: 28 },
    }),
    mortarWagon: unit('siege', 'Mortar Wagon', 'Drops shells from far behind the line.', {
      ...machine,
      weapon: { missile: 'shell', range: 10 },
      health: 245,
    }),
    gyrocopter: unit('flier', 'Gyrocopter', 'A cheap, quick gun in the sky.', {
      ...machine,
      gold: 120,
      wood: 60,
      seconds: 19,
      supply: 2,
      health: 225,
      speed: 5,
      weapon: { type: 'pierce', missile: 'bullet', damage: 15, reloadSeconds: 1 },
    }),
    juggernaut: unit('champion', 'Juggernaut', 'A fortress on treads.', {
      ...machine,
      speed: 2.5,
      health: 945,
      weapon: { range: 4, missile: 'shell', damage: 54, reloadSeconds: 1.8 },
    }),
    artificer: unit('hero', 'Grand Artificer', 'Fights from a walking rig, and brings guns of her own.', {
      abilities: ['deploySentry', 'overclock', 'bombardment'],
      health: 510,
      weapon: { type: 'magic', range: 4.5, missile: 'spark', hitsAir: true, damage: 25, reloadSeconds: 1.4 },
    }),
    sentry: unit('summon', 'Sentry', 'A gun on a tripod.', {
      isMachine: true,
      speed: 0,
      health: 190,
      weapon: { type: 'pierce', missile: 'bullet', range: 6, damage: 14, reloadSeconds: 0.7, hitsAir: true },
    }),
  },
  buildings: {
    foundry: building('hall', 'Foundry', { trains: ['tinker'] }),
    boilerhouse: building('house', 'Boilerhouse'),
    assemblyLine: building('barracks', 'Assembly Line', {
      trains: ['clockguard', 'boltgunner', 'steamwalker'],
    }),
    laboratory: building('forge', 'Laboratory', { researches: ['rivetedPlate'] }),
    cannonTower: building('tower', 'Cannon Tower', {
      requires: ['assemblyLine'],
      weapon: { missile: 'shell', damage: 36, reloadSeconds: 1.8, splash: 0.9 },
    }),
    coilworks: building('sanctum', 'Coilworks', {
      requires: ['assemblyLine'],
      trains: ['artificer', 'mender'],
    }),
    hangar: building('workshop', 'Hangar', { trains: ['mortarWagon', 'gyrocopter', 'juggernaut'] }),
  },
  abilities: {
    salvage: passive('Salvage', 'Its wreck returns a quarter of its price.', 'death', {
      affects: 'friends',
      effects: [{ does: 'bounty', share: 0.25 }],
    }),
    patchUp: spell('Patch Up', 'Mends a friend, whatever it is made of.', 'spark', {
      aim: 'unit',
      affects: 'friends',
      mana: 14,
      cooldownSeconds: 2,
      isAutomatic: true,
      effects: [{ does: 'heal', amount: 32 }],
    }),
    deploySentry: spell('Deploy Sentry', 'Sets down a gun that fires for 25 seconds.', 'spark', {
      aim: 'point',
      range: 4,
      radius: 1,
      mana: 70,
      cooldownSeconds: 14,
      effects: [{ does: 'summon', unit: 'sentry', count: 1, seconds: 25 }],
    }),
    overclock: aura('Overclock', 'Friends nearby move and strike 8% faster.', 'overclocked'),
    bombardment: spell('Bombardment', 'Three salvos fall on enemies and their buildings.', 'fire', {
      aim: 'point',
      range: 10,
      touches: 'all',
      radius: 3.2,
      waves: 3,
      level: 4,
      mana: 130,
      cooldownSeconds: 70,
      effects: [{ does: 'damage', amount: 52 }],
    }),
  },
  buffs: {
    overclocked: {
      title: 'Overclocked',
      text: 'Moves and strikes 8% faster.',
      element: 'spark',
      haste: 1.08,
      speed: 1.08,
    },
  },
  upgrades: {
    rivetedPlate: speciality('Riveted Plate', 'Steamwalkers, wagons and juggernauts gain 20% health.', {
      roles: ['heavy', 'siege', 'champion'],
      health: 1.2,
    }),
  },
};
