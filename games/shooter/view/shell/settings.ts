import { rememberFor } from 'tickwork/dom';

export interface Amount {
  readonly min: number;
  readonly max: number;
  readonly step: number;
  value: number;
}

const remembered = rememberFor('slagline');

function amount(name: string, initial: number, range: Omit<Amount, 'value'>): Amount {
  const kept = remembered(name, `${initial}`);
  return {
    ...range,
    get value() {
      const value = Number(kept.value);
      return value >= range.min && value <= range.max ? value : initial;
    },
    set value(chosen) {
      kept.value = `${chosen}`;
    },
  };
}

export const settings = {
  name: remembered('name', ''),
  sensitivity: amount('sensitivity', 1, { min: 0.1, max: 4, step: 0.05 }),
  /** On top of the slowing that goes with a weapon's zoom. */
  sightsSensitivity: amount('sights-sensitivity', 1, { min: 0.2, max: 2, step: 0.05 }),
  /** Degrees across a 16:9 screen. */
  fieldOfView: amount('field-of-view', 100, { min: 70, max: 120, step: 1 }),
  invert: remembered('invert', 'off'),
  quality: remembered('quality', 'auto'),
  /** How many of the first minute's lessons are behind the player. */
  lessonsDone: amount('lessons-done', 0, { min: 0, max: 99, step: 1 }),
};
