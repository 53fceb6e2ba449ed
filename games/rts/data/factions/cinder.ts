import { aura, passive, spell } from '../abilities.ts';
import { building, unit } from '../roles.ts';
import type { Faction } from '../types.ts';
import { speciality } from '../upgrades.ts';

const abilities = ['pyre'];

export const cinder: Faction = {
  title: 'Cinder Dominion',
  text: 'Fierce and fragile fiends, as dangerous dead as alive.',
  mechanic: {
    title: 'Pyre',
    text: 'A soldier that dies bursts into flame, and scorches the enemies around it.',
  },
  construction: 'attended',
  units: {
    stoker: unit('worker', 'Stoker', 'Gathers, builds and repairs. Several build faster.'),
    imp: unit('melee', 'Imp', 'Quick, cheap, and eager to die.', {
      abilities,
      gold: 70,
      seconds: 12,
      health: 160,
      armour: 0,
      speed: 3.6,
      radius: 0.36,
      weapon: { damage: 12, reloadSeconds: 1 },
    }),
    firespitter: unit('ranged', 'Firespitter', 'A salamander whose breath softens plate.', {
      abilities,
      health: 126,
      weapon: { type: 'magic', missile: 'fire', range: 5, damage: 14 },
    }),
    pyromancer: unit('caster', 'Pyromancer', 'Sets enemies alight.', {
      abilities: ['ignite', 'pyre'],
      weapon: { missile: 'fire' },
      health: 155,
    }),
    ashHound: unit('heavy', 'Ash Hound', 'Runs down archers and workers.', {
      abilities,
      speed: 4.6,
      health: 410,
      armour: 2,
      weapon: { damage: 26, reloadSeconds: 1 },
    }),
    magmaHurler: unit('siege', 'Magma Hurler', 'A walking volcano.', {
      abilities,
      weapon: { missile: 'fire', range: 8.5, splash: 1.4 },
      health: 250,
    }),
    drake: unit('flier', 'Drake', 'Breathes fire over a crowd.', {
      abilities,
      gold: 220,
      wood: 90,
      seconds: 32,
      supply: 4,
      health: 390,
      radius: 0.8,
      weapon: { missile: 'fire', splash: 1, reloadSeconds: 1.8 },
    }),
    furnaceFiend: unit('champion', 'Furnace Fiend', 'Dies in a very large fire.', {
      abilities: ['greatPyre'],
      health: 970,
      weapon: { damage: 62 },
    }),
    emberTyrant: unit('hero', 'Ember Tyrant', 'Burns what he cannot reach.', {
      abilities: ['fireball', 'kindling', 'meteor', 'greatPyre'],
      health: 565,
    }),
  },
  buildings: {
    caldera: building('hall', 'Caldera', { trains: ['stoker'] }),
    brazier: building('house', 'Brazier'),
    emberPit: building('barracks', 'Ember Pit', { trains: ['imp', 'firespitter', 'ashHound'] }),
    obsidianForge: building('forge', 'Obsidian Forge', { researches: ['whiteHeat'] }),
    flameSpire: building('tower', 'Flame Spire', { requires: ['emberPit'], weapon: { missile: 'fire' } }),
    pyreAltar: building('sanctum', 'Pyre Altar', {
      requires: ['emberPit'],
      trains: ['emberTyrant', 'pyromancer'],
    }),
    brimstoneGate: building('workshop', 'Brimstone Gate', {
      trains: ['magmaHurler', 'drake', 'furnaceFiend'],
    }),
  },
  abilities: {
    pyre: passive('Pyre', 'Bursts into flame when it dies.', 'death', {
      radius: 1.8,
      element: 'fire',
      effects: [{ does: 'damage', amount: 24 }],
    }),
    greatPyre: passive('Great Pyre', 'Explodes when it dies.', 'death', {
      radius: 3,
      element: 'fire',
      effects: [{ does: 'damage', amount: 80 }],
    }),
    ignite: spell('Ignite', 'An enemy burns for eight seconds.', 'fire', {
      aim: 'unit',
      mana: 35,
      cooldownSeconds: 4,
      isAutomatic: true,
      effects: [{ does: 'buff', buff: 'burning', seconds: 8 }],
    }),
    fireball: spell('Fireball', 'Blasts the enemies in a small circle.', 'fire', {
      aim: 'point',
      radius: 2.1,
      mana: 70,
      cooldownSeconds: 9,
      effects: [{ does: 'damage', amount: 65 }],
    }),
    kindling: aura('Kindling', 'Friends nearby deal 10% more damage.', 'kindled'),
    meteor: spell('Meteor', 'Crushes enemies and buildings, and sets them alight.', 'fire', {
      aim: 'point',
      range: 9,
      touches: 'all',
      radius: 3.5,
      level: 4,
      mana: 140,
      cooldownSeconds: 70,
      effects: [
        { does: 'damage', amount: 100 },
        { does: 'buff', buff: 'burning', seconds: 4 },
      ],
    }),
  },
  buffs: {
    burning: {
      title: 'Burning',
      text: 'Loses 10 health a second.',
      element: 'fire',
      isHarmful: true,
      regeneration: -10,
    },
    kindled: { title: 'Kindling', text: '10% more damage.', element: 'fire', damage: 1.1 },
  },
  upgrades: {
    whiteHeat: speciality('White Heat', 'Firespitters, Pyromancers and Drakes deal 15% more damage.', {
      roles: ['ranged', 'caster', 'flier'],
      damage: 1.15,
    }),
  },
};
