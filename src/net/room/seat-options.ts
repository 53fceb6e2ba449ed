import { demand, type Field, NONE, type OptionField, type Player } from '../../sim/fields.ts';
import type { AnyGame } from '../../sim/game.ts';
import { checkValues, type Struct } from '../../sim/values.ts';

export type SeatOption = OptionField & Required<Pick<OptionField, 'perSeat'>> & { item: Field };

export const seatOptionsOf = ({ schema }: AnyGame): [name: string, field: SeatOption][] =>
  Object.entries(schema.options).filter((entry): entry is [string, SeatOption] => !!entry[1].perSeat);

/** What one seat has chosen, by option. For `NONE` it gives the defaults. */
export function choicesOf(game: AnyGame, options: Struct, player: Player): Struct {
  const choice = (name: string, { perSeat }: SeatOption): unknown =>
    player === NONE ? perSeat.initial : (options[name] as unknown[])[player];
  return Object.fromEntries(seatOptionsOf(game).map(([name, field]) => [name, choice(name, field)]));
}

/** A copy of `options` in which one seat has these choices. */
export function withChoices(options: Struct, player: Player, choices: Struct): Struct {
  const changed = { ...options };
  for (const [name, choice] of Object.entries(choices))
    changed[name] = (options[name] as unknown[]).map((old, seat) => (seat === player ? choice : old));
  return changed;
}

/** Throws, saying why, unless each of `choices` is on offer to a bot's seat, or to a person's. */
export function checkChoices(game: AnyGame, choices: Struct, isBot: boolean): void {
  const offered = new Map(seatOptionsOf(game));
  for (const [name, choice] of Object.entries(choices)) {
    const field = offered.get(name);
    demand(field, `There is no seat option "${name}".`);
    demand(isBot || !field.perSeat.botsOnly, `"${name}" is only for bots.`);
    checkValues({ [name]: field.item }, { [name]: choice }, "The seat's options");
  }
}
