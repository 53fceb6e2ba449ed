import { aura, passive, spell } from '../abilities.ts';
import { building, unit } from '../roles.ts';
import type { Faction } from '../types.ts';
import { speciality } from '../upgrades.ts';

const abilities = ['reanimate'];

export const hollow: Faction = {
  title: 'Hollow Court',
  text: 'Frail, patient dead, whose army grows as a battle goes on.',
  mechanic: {
    title: 'Reanimate',
    text: 'The living that the Court kills rise and fight for it for 20 seconds.',
  },
  construction: 'growing',
  units: {
    gravedigger: unit(
      'worker',
      'Gravedigger',
      'Gathers and repairs, and starts buildings that raise themselves.',
    ),
    wight: unit('melee', 'Wight', 'A cheap and tireless blade.', {
      abilities,
      gold: 80,
      seconds: 14,
      health: 190,
      armour: 1,
      weapon: { damage: 14 },
    }),
    boneArcher: unit('ranged', 'Bone Archer', 'Shoots at the ground and the sky.', {
      abilities,
      health: 120,
    }),
    hexer: unit('caster', 'Hexer', 'Withers the arms of enemies.', {
      abilities: ['wither', 'reanimate'],
      weapon: { missile: 'shadow' },
      health: 140,
    }),
    dullahan: unit('heavy', 'Dullahan', 'A headless rider.', { abilities, health: 410 }),
    plagueCart: unit('siege', 'Plague Cart', 'Flings rot over a wide patch.', {
      abilities,
      isMachine: true,
      weapon: { missile: 'venom', damage: 54, splash: 1.6 },
      health: 225,
    }),
    nightwing: unit('flier', 'Nightwing', 'A great bat whose shriek pierces plate.', {
      abilities,
      weapon: { missile: 'shadow' },
      health: 295,
    }),
    boneGolem: unit('champion', 'Bone Golem', 'A whole graveyard, walking.', { abilities, health: 1005 }),
    paleQueen: unit('hero', 'Pale Queen', 'Commands the dead from afar.', {
      abilities: ['soulRend', 'deathless', 'openGraves', 'reanimate'],
      health: 420,
      mana: 260,
      weapon: { type: 'magic', range: 5.5, missile: 'shadow', hitsAir: true, damage: 26, reloadSeconds: 1.5 },
    }),
    risen: unit('summon', 'Risen', 'Fights until its bones fall apart.', {
      health: 87,
      weapon: { damage: 9 },
    }),
  },
  buildings: {
    mausoleum: building('hall', 'Mausoleum', { trains: ['gravedigger'] }),
    tomb: building('house', 'Tomb'),
    barrow: building('barracks', 'Barrow', { trains: ['wight', 'boneArcher', 'dullahan'] }),
    ossuary: building('forge', 'Ossuary', { researches: ['graveStrength'] }),
    soulSpire: building('tower', 'Soul Spire', { requires: ['barrow'], weapon: { missile: 'shadow' } }),
    blackAltar: building('sanctum', 'Black Altar', { requires: ['barrow'], trains: ['paleQueen', 'hexer'] }),
    charnelHouse: building('workshop', 'Charnel House', { trains: ['plagueCart', 'nightwing', 'boneGolem'] }),
  },
  abilities: {
    reanimate: passive('Reanimate', 'The living that it kills rise for 20 seconds.', 'kill', {
      touches: 'living',
      element: 'shadow',
      effects: [{ does: 'summon', unit: 'risen', count: 1, seconds: 20 }],
    }),
    wither: spell('Wither', 'An enemy deals 35% less damage for a while.', 'shadow', {
      aim: 'unit',
      mana: 30,
      cooldownSeconds: 3,
      isAutomatic: true,
      effects: [{ does: 'buff', buff: 'withered', seconds: 16 }],
    }),
    soulRend: spell('Soul Rend', 'Tears at the enemies in a small circle.', 'shadow', {
      aim: 'point',
      radius: 2,
      mana: 70,
      cooldownSeconds: 9,
      effects: [{ does: 'damage', amount: 70 }],
    }),
    deathless: aura('Deathless', 'Friends nearby regain 2 health a second.', 'deathless'),
    openGraves: spell('Open Graves', 'Eight of the dead climb out of the ground.', 'shadow', {
      aim: 'point',
      radius: 2.5,
      level: 4,
      mana: 140,
      cooldownSeconds: 70,
      effects: [{ does: 'summon', unit: 'risen', count: 8, seconds: 35 }],
    }),
  },
  buffs: {
    withered: {
      title: 'Withered',
      text: '35% less damage.',
      element: 'shadow',
      isHarmful: true,
      damage: 0.65,
    },
    deathless: { title: 'Deathless', text: 'Regains 2 health a second.', element: 'shadow', regeneration: 2 },
  },
  upgrades: {
    graveStrength: speciality('Grave Strength', 'The Risen gain 40% health and damage.', {
      roles: ['summon'],
      health: 1.4,
      damage: 1.4,
    }),
  },
};
