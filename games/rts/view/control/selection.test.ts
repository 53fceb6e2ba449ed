import { NONE } from 'tickwork/sim';
import { describe, expect, test } from 'vitest';
import { pick, pickInBox } from './picking.ts';
import { setTable } from './table.ts';

function village() {
  const table = setTable();
  const { arena } = table;
  const cast = {
    keep: arena.spawn(0, 'keep', 10, 10),
    worker: arena.spawn(0, 'yeoman', 14, 14),
    swords: [15, 17].map((x) => arena.spawn(0, 'shieldman', x, 18)),
    hero: arena.spawn(0, 'marshal', 19, 18),
    enemy: arena.spawn(1, 'drudge', 26, 18),
  };
  table.settle();
  return { ...table, ...cast, selection: table.commander.selection };
}

describe('selecting', () => {
  test('a box prefers soldiers to workers to buildings to strangers', () => {
    const { selection, keep, worker, swords, enemy } = village();
    const boxed = (...found) => {
      selection.box(found, false);
      return selection.entities;
    };
    expect(boxed(enemy, keep, worker, ...swords)).toEqual(swords);
    expect(boxed(enemy, keep, worker)).toEqual([worker]);
    expect(boxed(enemy, keep)).toEqual([keep]);
    expect(boxed(enemy)).toEqual([enemy]);
    expect(boxed()).toEqual([enemy]);
  });

  test('Shift adds and removes, and never mixes in a stranger', () => {
    const { selection, worker, swords, enemy } = village();
    selection.box(swords, false);
    selection.box([worker], true);
    selection.choose([swords[0]], true);
    selection.box([enemy], true);
    expect(selection.entities).toEqual([swords[1], worker]);
    selection.choose([enemy], true);
    expect(selection.entities).toEqual([enemy]);
  });

  test("a double click takes one's own of the same kind", () => {
    const { selection, world, swords, enemy } = village();
    expect(selection.alike(swords[0], world.query('unit'))).toEqual(swords);
    expect(selection.alike(enemy, world.query('unit'))).toEqual([enemy]);
  });

  test('the hero leads, and Tab goes round the kinds either way', () => {
    const { selection, worker, swords, hero } = village();
    selection.set([worker, ...swords, hero]);
    const leads = [0, 1, 1, 1, -1].map((step) => {
      if (step) selection.cycleLead(step);
      return selection.lead.kind.name;
    });
    expect(leads).toEqual(['marshal', 'shieldman', 'yeoman', 'marshal', 'yeoman']);
  });

  test('an enemy who walks into the fog is no longer selected', () => {
    const { selection, world, enemy, settle } = village();
    selection.set([enemy]);
    expect(selection.entities).toEqual([enemy]);
    world.body.x[enemy] = world.order.x[enemy] = 30;
    world.body.y[enemy] = world.order.y[enemy] = 2;
    settle();
    expect(selection.entities).toEqual([]);
  });
});

describe('shortcuts', () => {
  test('a group forgets its dead, and only a quick second press moves the camera', () => {
    const { selection, shortcuts, stage, host, swords } = village();
    selection.set(swords);
    shortcuts.group('1', true);
    selection.set([]);
    selection.forget(swords[0]);
    shortcuts.group('1', false);
    host.clock.advance(1000);
    shortcuts.group('1', false);
    expect([selection.entities, stage.camera.x]).toEqual([[swords[1]], 16]);
    shortcuts.group('1', false);
    expect(stage.camera.x).toBeCloseTo(17);
  });

  test('the army has the hero and no workers, and idle workers come in turn', () => {
    const { arena, selection, shortcuts, worker, swords, hero } = village();
    const other = arena.spawn(0, 'yeoman', 4, 4);
    shortcuts.selectArmy();
    expect(selection.entities).toEqual([...swords, hero]);
    const visited = [1, 2, 3].map(() => {
      shortcuts.nextIdleWorker(false);
      return selection.entities[0];
    });
    expect(visited).toEqual([worker, other, worker]);
  });

  test('alerts are visited from the newest back', () => {
    const { shortcuts, stage } = village();
    for (const x of [3, 5]) shortcuts.noteAlert({ x, y: 1 });
    const visited = [1, 2, 3].map(() => {
      shortcuts.nextAlert();
      return stage.camera.x;
    });
    expect(visited).toEqual([5, 3, 5]);
  });
});

describe('picking', () => {
  /** Forty pixels a tile, where what is tall leans north. */
  const lens = {
    project: (_stage, x, y, height, out) => Object.assign(out, { x: 40 * x, y: 40 * (y - height) }),
    groundAt: (_stage, x, y, out) => Object.assign(out, { x: x / 40, y: y / 40 }),
  };
  const at = (x, y) => ({ x: 40 * x, y: 40 * y });

  test('a unit is picked by its body, even behind a building, and bare ground gives a point', () => {
    const { arena, stage, keep, worker, settle } = village();
    const hidden = arena.spawn(0, 'yeoman', 10, 7.4);
    settle();
    const picked = (x, y) => pick(stage, lens, at(x, y), 0, {});
    expect(picked(14, 13.3).entity).toBe(worker);
    expect(picked(11.8, 11.8).entity).toBe(keep);
    expect(picked(10, 7.2).entity).toBe(hidden);
    expect(picked(15, 14)).toEqual({ x: 15, y: 14, entity: NONE });
  });

  test('a box finds the same from any corner, and nothing in the fog', () => {
    const { arena, stage, swords, settle } = village();
    arena.spawn(1, 'drudge', 30, 2);
    settle();
    expect(pickInBox(stage, lens, at(18, 19), at(14.5, 17))).toEqual(swords);
    expect(pickInBox(stage, lens, at(14.5, 19), at(18, 17))).toEqual(swords);
    expect(pickInBox(stage, lens, at(28, 0), at(32, 4))).toEqual([]);
  });
});
