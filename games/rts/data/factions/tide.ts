import { aura, spell } from '../abilities.ts';
import { building, unit } from '../roles.ts';
import type { Faction } from '../types.ts';
import { speciality } from '../upgrades.ts';

export const tide: Faction = {
  title: 'Tidecallers',
  text: 'Sea folk who strike, draw back like a wave, and return unhurt.',
  mechanic: {
    title: 'Tidal Ward',
    text: 'A skin of water takes damage first, and flows back after six seconds out of combat.',
  },
  construction: 'growing',
  units: {
    pearlDiver: unit('worker', 'Pearl Diver', 'Gathers and repairs, and seeds coral that builds itself.', {
      health: 70,
      ward: 40,
    }),
    tideguard: unit('melee', 'Tideguard', 'Fights with a long trident.', {
      health: 165,
      ward: 85,
      weapon: { range: 0.8 },
    }),
    harpooner: unit('ranged', 'Harpooner', 'Throws at the ground and the sky.', {
      health: 90,
      ward: 55,
      weapon: { missile: 'spear', range: 5.2 },
    }),
    siren: unit('caster', 'Siren', 'Sings wards back into being.', {
      abilities: ['replenish'],
      health: 90,
      ward: 70,
      weapon: { missile: 'water' },
    }),
    reefCrab: unit('heavy', 'Reef Crab', 'All shell and claws.', {
      health: 320,
      ward: 160,
      armour: 5,
      speed: 3.4,
    }),
    shellCannon: unit('siege', 'Shell Cannon', 'A turtle that carries a geyser.', {
      health: 190,
      ward: 90,
      speed: 2.2,
      weapon: { missile: 'water' },
    }),
    skyRay: unit('flier', 'Sky Ray', 'Swims through the air.', {
      health: 190,
      ward: 140,
      weapon: { missile: 'water' },
    }),
    krakenspawn: unit('champion', 'Krakenspawn', 'Reaches over the front rank.', {
      health: 720,
      ward: 380,
      weapon: { range: 1.3 },
    }),
    tideOracle: unit('hero', 'Tide Oracle', 'Brings the sea with her.', {
      abilities: ['breaker', 'followingSea', 'maelstrom'],
      health: 300,
      ward: 200,
      mana: 260,
      weapon: { type: 'magic', range: 5.5, missile: 'water', hitsAir: true, damage: 26, reloadSeconds: 1.5 },
    }),
  },
  buildings: {
    coralPalace: building('hall', 'Coral Palace', { health: 1400, ward: 500, trains: ['pearlDiver'] }),
    conchHouse: building('house', 'Conch House', { health: 280, ward: 150 }),
    tidePool: building('barracks', 'Tide Pool', {
      health: 750,
      ward: 300,
      trains: ['tideguard', 'harpooner', 'reefCrab'],
    }),
    pearlworks: building('forge', 'Pearlworks', { health: 600, ward: 250, researches: ['nacre'] }),
    lighthouse: building('tower', 'Lighthouse', {
      health: 320,
      ward: 180,
      requires: ['tidePool'],
      weapon: { missile: 'water' },
    }),
    moonShrine: building('sanctum', 'Moon Shrine', {
      health: 600,
      ward: 250,
      requires: ['tidePool'],
      trains: ['tideOracle', 'siren'],
    }),
    deepGrotto: building('workshop', 'Deep Grotto', {
      health: 800,
      ward: 330,
      trains: ['shellCannon', 'skyRay', 'krakenspawn'],
    }),
  },
  abilities: {
    replenish: spell('Replenish', "Restores a friend's ward.", 'water', {
      aim: 'unit',
      affects: 'friends',
      mana: 18,
      cooldownSeconds: 2.5,
      isAutomatic: true,
      effects: [{ does: 'ward', amount: 45 }],
    }),
    breaker: spell('Breaker', 'A wave crashes on enemies, and slows them.', 'water', {
      aim: 'point',
      radius: 2.4,
      mana: 70,
      cooldownSeconds: 10,
      effects: [
        { does: 'damage', amount: 50 },
        { does: 'buff', buff: 'drenched', seconds: 4 },
      ],
    }),
    followingSea: aura('Following Sea', 'Friends nearby move 10% faster and gain 1 armour.', 'buoyed'),
    maelstrom: spell('Maelstrom', 'A whirlpool drags at enemies for six seconds.', 'water', {
      aim: 'point',
      radius: 4,
      waves: 6,
      level: 4,
      mana: 140,
      cooldownSeconds: 70,
      effects: [
        { does: 'damage', amount: 20 },
        { does: 'buff', buff: 'drenched', seconds: 2 },
      ],
    }),
  },
  buffs: {
    drenched: {
      title: 'Drenched',
      text: 'Moves 35% and strikes 10% slower.',
      element: 'water',
      isHarmful: true,
      speed: 0.65,
      haste: 0.9,
    },
    buoyed: {
      title: 'Following Sea',
      text: 'Moves 10% faster, with 1 more armour.',
      element: 'water',
      speed: 1.1,
      armour: 1,
    },
  },
  upgrades: {
    nacre: speciality('Nacre', 'Tideguards and Reef Crabs gain 3 armour.', {
      roles: ['melee', 'heavy'],
      armour: 3,
    }),
  },
};
