import { t } from 'tickwork/sim';
import { weaponField } from '../../data/weapons.ts';

const taskField = t.enum('roam', 'watch', 'hunt', 'fight', 'hide', 'peek');
export const Task = taskField.index;
const paceField = t.enum('stand', 'walk', 'dodge', 'drop', 'jump', 'ladder');
/** From `dodge` on, a bot is committed until `paceEndTick` or until it lands. */
export const Pace = paceField.index;

/** What a bot remembers from one tick to the next. Every soldier has it, as a bot may stand in for anyone. */
export const mindFields = {
  /** The `life.number` that the rest belongs to. */
  life: t.u8(),

  /** The enemy that it last saw, whether it still does, and when it will have reacted. */
  target: t.entity(),
  isInSight: t.bool(),
  readyTick: t.u32(),
  /** How far above the target's feet it aims, and how it believes the target to move relative to itself. */
  aimHeight: t.f32(),
  driftX: t.f32(),
  driftZ: t.f32(),
  /** Where and when it last saw or heard an enemy, and whether it has yet to act on that. */
  clueX: t.f32(),
  clueY: t.f32(),
  clueZ: t.f32(),
  clueTick: t.i32(),
  isClueFresh: t.bool(),
  woundTick: t.i32(),

  task: taskField,
  taskEndTick: t.u32(),
  /** Spots of the level's graph: where it is going (or -1), its place in a lane, and where it hid from. */
  goal: t.i16(),
  post: t.i16(),
  peekSpot: t.i16(),
  /** It looks for cover no sooner than this. */
  boldUntilTick: t.u32(),
  /** 1 to the right, -1 to the left, or 0. */
  strafe: t.i8(),
  strafeEndTick: t.u32(),
  isCrouching: t.bool(),

  /** How it moves, and straight towards which point. */
  pace: paceField,
  paceEndTick: t.u32(),
  wayX: t.f32(),
  wayY: t.f32(),
  wayZ: t.f32(),
  /** Where and when it last made headway, and how often it has been stuck since. */
  markX: t.f32(),
  markY: t.f32(),
  markZ: t.f32(),
  markTick: t.u32(),
  stuckCount: t.u8(),

  /** Its hand on the mouse: where that has turned to, and how fast it is turning. */
  yaw: t.f32(),
  pitch: t.f32(),
  yawSpeed: t.f32(),
  pitchSpeed: t.f32(),
  /** Where it wants to look while it has no target. */
  gazeYaw: t.f32(),
  gazePitch: t.f32(),
  /** By how much it misjudges where the target is, and how far it pulls against the recoil. */
  errorYaw: t.f32(),
  errorPitch: t.f32(),
  pullYaw: t.f32(),
  pullPitch: t.f32(),

  /** The weapon that it wants in hand, and the one that it likes in this life. */
  weapon: weaponField,
  favourite: weaponField,
  burstEndTick: t.u32(),
  nextBurstTick: t.u32(),
};
