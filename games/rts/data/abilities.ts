// The three forms of ability, each with its usual settings.
import type { Ability, Element, Trigger } from './types.ts';

type Settings = Partial<Ability> & Pick<Ability, 'effects'>;

const USUAL: Ability = {
  title: '',
  text: '',
  trigger: 'cast',
  aim: 'self',
  range: 0,
  radius: 0,
  affects: 'enemies',
  touches: 'units',
  condition: undefined,
  effects: [],
  waves: 1,
  mana: 0,
  cooldownSeconds: 0,
  isAutomatic: false,
  level: 1,
  element: undefined,
};

export function spell(title: string, text: string, element: Element, settings: Settings): Ability {
  const range = (settings.aim ?? 'self') === 'self' ? 0 : 7;
  return { ...USUAL, range, ...settings, title, text, element };
}

export function passive(title: string, text: string, trigger: Trigger, settings: Settings): Ability {
  return { ...USUAL, ...settings, title, text, trigger };
}

/** A hero's second ability: a buff on every friend nearby, renewed before it ends. */
export function aura(title: string, text: string, buff: string): Ability {
  const effects = [{ does: 'buff', buff, seconds: 2.5 }] as const;
  return passive(title, text, 'pulse', { affects: 'friends', radius: 7, level: 2, effects });
}
