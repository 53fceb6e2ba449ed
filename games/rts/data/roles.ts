// The usual numbers of each role. A faction states only how its own differ.
import type { Blueprint, BuildingRole, Role, UnitRole, Weapon } from './types.ts';

type Changes = Partial<Omit<Blueprint, 'weapon' | 'role'>> & { readonly weapon?: Partial<Weapon> };

const SWORD: Weapon = {
  damage: 15,
  type: 'blade',
  reloadSeconds: 1.2,
  range: 0.35,
  missile: undefined,
  splash: 0,
  hitsAir: false,
};

const BLANK: Blueprint = {
  title: '',
  text: '',
  role: 'melee',
  gold: 0,
  wood: 0,
  seconds: 1,
  requires: [],
  litter: 1,
  supply: 0,
  provides: 0,
  health: 1,
  ward: 0,
  mana: 0,
  armour: 0,
  armourType: 'light',
  weapon: undefined,
  speed: 3,
  radius: 0.4,
  tiles: 0,
  sight: 9,
  flies: false,
  isMachine: false,
  abilities: [],
  trains: [],
  researches: [],
};

const UNITS: Record<UnitRole, Changes> = {
  worker: {
    gold: 50,
    seconds: 11,
    supply: 1,
    health: 110,
    radius: 0.35,
    sight: 8,
    weapon: { damage: 6, reloadSeconds: 1.4 },
  },
  melee: {
    gold: 90,
    seconds: 15,
    supply: 2,
    health: 260,
    armour: 2,
    armourType: 'heavy',
    weapon: {},
  },
  ranged: {
    gold: 80,
    wood: 25,
    seconds: 16,
    supply: 2,
    health: 150,
    sight: 10,
    weapon: { damage: 16, type: 'pierce', reloadSeconds: 1.4, range: 5.5, missile: 'arrow', hitsAir: true },
  },
  caster: {
    gold: 110,
    wood: 40,
    seconds: 20,
    supply: 2,
    health: 160,
    mana: 160,
    armourType: 'cloth',
    requires: ['secondTier'],
    weapon: { damage: 11, type: 'magic', reloadSeconds: 1.6, range: 5, missile: 'light', hitsAir: true },
  },
  heavy: {
    gold: 170,
    wood: 45,
    seconds: 24,
    supply: 3,
    health: 500,
    armour: 3,
    armourType: 'heavy',
    speed: 4,
    radius: 0.6,
    requires: ['secondTier'],
    weapon: { damage: 30, reloadSeconds: 1.3 },
  },
  siege: {
    gold: 170,
    wood: 90,
    seconds: 28,
    supply: 3,
    health: 260,
    armour: 1,
    armourType: 'heavy',
    speed: 2.4,
    radius: 0.7,
    sight: 10,
    weapon: { damage: 64, type: 'siege', reloadSeconds: 3.2, range: 9, missile: 'stone', splash: 1.2 },
  },
  flier: {
    gold: 170,
    wood: 70,
    seconds: 26,
    supply: 3,
    health: 340,
    speed: 4.4,
    radius: 0.65,
    sight: 11,
    flies: true,
    weapon: { damage: 30, type: 'magic', reloadSeconds: 1.6, range: 4, missile: 'light', hitsAir: true },
  },
  champion: {
    gold: 330,
    wood: 120,
    seconds: 36,
    supply: 6,
    health: 1150,
    armour: 4,
    armourType: 'heavy',
    radius: 0.9,
    requires: ['thirdTier'],
    weapon: { damage: 58, reloadSeconds: 1.6, range: 0.5, splash: 1 },
  },
  hero: {
    gold: 240,
    wood: 60,
    seconds: 32,
    supply: 4,
    health: 620,
    mana: 200,
    armour: 3,
    armourType: 'hero',
    speed: 3.4,
    radius: 0.55,
    sight: 11,
    weapon: { damage: 30, reloadSeconds: 1.3, range: 0.45 },
  },
  summon: { health: 150, speed: 3.4, sight: 7, weapon: { damage: 11 } },
};

const BUILDINGS: Record<BuildingRole, Changes> = {
  hall: {
    text: 'Trains workers, takes their gold and wood, and raises your tier.',
    gold: 350,
    wood: 150,
    seconds: 55,
    health: 2000,
    tiles: 4,
    provides: 14,
    sight: 12,
    researches: ['secondTier', 'thirdTier'],
  },
  house: {
    text: 'Supplies more units.',
    gold: 50,
    wood: 30,
    seconds: 18,
    health: 450,
    tiles: 2,
    provides: 12,
    sight: 6,
  },
  barracks: { text: 'Trains soldiers.', gold: 140, wood: 50, seconds: 30, health: 1100, tiles: 3 },
  forge: {
    text: 'Improves weapons and armour.',
    gold: 110,
    wood: 60,
    seconds: 28,
    health: 900,
    tiles: 3,
    researches: ['weapons1', 'weapons2', 'weapons3', 'armour1', 'armour2', 'armour3'],
  },
  tower: {
    text: 'Shoots at enemies on the ground and in the air.',
    gold: 90,
    wood: 70,
    seconds: 30,
    health: 520,
    tiles: 2,
    sight: 11,
    weapon: { damage: 24, type: 'pierce', reloadSeconds: 1, range: 7, missile: 'arrow', hitsAir: true },
  },
  sanctum: {
    text: 'Calls your hero and trains casters.',
    gold: 130,
    wood: 70,
    seconds: 32,
    health: 900,
    tiles: 3,
  },
  workshop: {
    text: 'Makes siege weapons, fliers and champions.',
    gold: 160,
    wood: 110,
    seconds: 38,
    health: 1200,
    tiles: 3,
    requires: ['secondTier'],
  },
};

function blueprint(role: Role, ...layers: Changes[]): Blueprint {
  const weapons = layers.flatMap(({ weapon }) => weapon ?? []);
  const weapon = weapons.length > 0 ? Object.assign({ ...SWORD }, ...weapons) : undefined;
  return Object.assign({ ...BLANK }, ...layers, { role, weapon });
}

export function unit(role: UnitRole, title: string, text: string, changes: Changes = {}): Blueprint {
  return blueprint(role, UNITS[role], changes, { title, text });
}

/** A building's `researches` come after its role's. */
export function building(role: BuildingRole, title: string, changes: Changes = {}): Blueprint {
  const usual = BUILDINGS[role];
  const researches = [...(usual.researches ?? []), ...(changes.researches ?? [])];
  const radius = (usual.tiles ?? 0) / 2;
  const masonry: Changes = { armour: 4, armourType: 'fortified', speed: 0, sight: 8, radius };
  return blueprint(role, masonry, usual, changes, { title, researches });
}
