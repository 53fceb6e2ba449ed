import { aura, passive, spell } from '../abilities.ts';
import { building, unit } from '../roles.ts';
import type { Faction } from '../types.ts';
import { speciality } from '../upgrades.ts';

const abilities = ['verdure'];

export const thornwood: Faction = {
  title: 'Thornwood',
  text: 'Quick archers and walking trees, hard to beat at the edge of a forest.',
  mechanic: {
    title: 'Verdure',
    text: 'Near trees, soldiers heal and move faster. Workers take wood without felling.',
  },
  construction: 'growing',
  sparesTrees: true,
  units: {
    sprig: unit('worker', 'Sprig', 'Gathers and repairs, and plants buildings that grow alone.'),
    bramblekin: unit('melee', 'Bramblekin', 'A thicket with a temper.', {
      abilities,
      health: 265,
      armour: 1,
    }),
    ranger: unit('ranged', 'Ranger', 'The quickest bow in the nine realms.', {
      abilities,
      speed: 3.3,
      health: 150,
      weapon: { damage: 14, reloadSeconds: 1.1, range: 5.8 },
    }),
    druid: unit('caster', 'Druid', 'Pins enemies with roots.', {
      abilities: ['entangle', 'verdure'],
      weapon: { missile: 'leaf' },
      health: 170,
    }),
    stagRider: unit('heavy', 'Stag Rider', 'Outruns any cavalry.', {
      abilities,
      speed: 4.7,
      health: 500,
      armour: 2,
    }),
    thornThrower: unit('siege', 'Thorn Thrower', 'A bent tree that hurls burrs.', { abilities, health: 275 }),
    greatOwl: unit('flier', 'Great Owl', 'Sees farther than anything else.', {
      abilities,
      sight: 14,
      weapon: { missile: 'leaf' },
      health: 360,
    }),
    oakfather: unit('champion', 'Oakfather', 'Slow, and very hard to fell.', {
      abilities,
      health: 1435,
      speed: 2.6,
      weapon: { damage: 52 },
    }),
    groveWarden: unit('hero', 'Grove Warden', 'An archer who hunts with wolves.', {
      abilities: ['callWolves', 'keenEye', 'briarStorm', 'verdure'],
      health: 530,
      weapon: { type: 'pierce', range: 6, missile: 'arrow', hitsAir: true, damage: 28 },
    }),
    wolf: unit('summon', 'Wolf', 'Answers the Warden for a while.', {
      health: 180,
      speed: 4.4,
      radius: 0.45,
      weapon: { damage: 12, reloadSeconds: 1 },
    }),
  },
  buildings: {
    heartTree: building('hall', 'Heart Tree', { trains: ['sprig'] }),
    springwell: building('house', 'Springwell'),
    huntersBough: building('barracks', "Hunters' Bough", { trains: ['bramblekin', 'ranger', 'stagRider'] }),
    whittlery: building('forge', 'Whittlery', { researches: ['yewBows'] }),
    thornspire: building('tower', 'Thornspire', { requires: ['huntersBough'] }),
    stoneCircle: building('sanctum', 'Stone Circle', {
      requires: ['huntersBough'],
      trains: ['groveWarden', 'druid'],
    }),
    eldergrove: building('workshop', 'Eldergrove', { trains: ['thornThrower', 'greatOwl', 'oakfather'] }),
  },
  abilities: {
    verdure: passive('Verdure', 'Near trees it heals, and moves faster.', 'pulse', {
      affects: 'friends',
      condition: { near: 'trees', within: 4 },
      effects: [{ does: 'buff', buff: 'verdant', seconds: 4 }],
    }),
    entangle: spell('Entangle', 'Roots hold an enemy in place and squeeze it.', 'leaf', {
      aim: 'unit',
      mana: 40,
      cooldownSeconds: 5,
      isAutomatic: true,
      effects: [{ does: 'buff', buff: 'entangled', seconds: 5 }],
    }),
    callWolves: spell('Call Wolves', 'Two wolves join the hunt.', 'leaf', {
      radius: 1.5,
      mana: 85,
      cooldownSeconds: 25,
      effects: [{ does: 'summon', unit: 'wolf', count: 2, seconds: 35 }],
    }),
    keenEye: aura('Keen Eye', 'Friends nearby strike 10% faster.', 'keen'),
    briarStorm: spell('Briar Storm', 'Thorns lash a wide circle for six seconds.', 'leaf', {
      aim: 'point',
      radius: 4,
      waves: 6,
      level: 4,
      mana: 130,
      cooldownSeconds: 70,
      effects: [{ does: 'damage', amount: 24 }],
    }),
  },
  buffs: {
    verdant: {
      title: 'Verdure',
      text: 'Regains 4 health a second, and moves 12% faster.',
      element: 'leaf',
      regeneration: 4,
      speed: 1.12,
    },
    entangled: {
      title: 'Entangled',
      text: 'Cannot move, and loses 12 health a second.',
      element: 'leaf',
      isHarmful: true,
      speed: 0,
      regeneration: -12,
    },
    keen: { title: 'Keen Eye', text: 'Strikes 10% faster.', element: 'leaf', haste: 1.1 },
  },
  upgrades: {
    yewBows: speciality('Yew Bows', 'Rangers and towers shoot a tile farther.', {
      roles: ['ranged', 'tower'],
      range: 1,
    }),
  },
};
