import type { Ability, Blueprint, Faction } from '../types.ts';

/** A number this many times above or below the middle one of its peers is most likely a slip. */
const MOST_RATIO = 3.5;
const FEWEST_PEERS = 4;

interface Figure {
  readonly owner: string;
  /** Figures of the same measure are peers. */
  readonly measure: string;
  readonly value: number;
}

export function* findOutliers(factions: readonly Faction[]): Generator<string> {
  const figures = factions
    .flatMap(({ units, buildings, abilities }) => [
      ...Object.entries({ ...units, ...buildings }).flatMap(figuresOfBlueprint),
      ...Object.entries(abilities).flatMap(figuresOfAbility),
    ])
    .filter(({ value }) => value > 0);
  for (const { owner, measure, value } of figures) {
    const peers = figures.filter((other) => other.measure === measure).map((other) => other.value);
    const usual = peers.sort((a, b) => a - b)[peers.length >> 1];
    if (peers.length < FEWEST_PEERS || Math.max(value / usual, usual / value) <= MOST_RATIO) continue;
    yield `"${owner}" has ${round(value)} for ${measure}, where ${round(usual)} is usual.`;
  }
}

const round = (value: number): number => Math.round(value * 100) / 100;

const figuresOf = (owner: string, peers: string, values: Record<string, number>): Figure[] =>
  Object.entries(values).map(([name, value]) => ({ owner, measure: `the ${name} of ${peers}`, value }));

function figuresOfBlueprint([name, blueprint]: [string, Blueprint]): Figure[] {
  const { role, gold, wood, seconds, health, ward, speed, sight, weapon } = blueprint;
  const arms = weapon && {
    'damage a second': weapon.damage / weapon.reloadSeconds,
    [weapon.missile ? 'range' : 'reach']: weapon.range,
    splash: weapon.splash,
  };
  return figuresOf(name, `a ${role}`, {
    price: gold + wood,
    seconds,
    health: health + ward,
    speed,
    sight,
    ...arms,
  });
}

function figuresOfAbility([name, ability]: [string, Ability]): Figure[] {
  const { trigger, isAutomatic, level, radius, range, mana, cooldownSeconds, waves, effects } = ability;
  const spell = isAutomatic ? "a caster's spell" : level > 1 ? "a hero's great spell" : "a hero's spell";
  const amount = waves * effects.reduce((sum, effect) => sum + ('amount' in effect ? effect.amount : 0), 0);
  return figuresOf(name, trigger === 'cast' ? spell : `a ${trigger} ability`, {
    radius,
    range,
    mana,
    cooldownSeconds,
    amount,
  });
}
