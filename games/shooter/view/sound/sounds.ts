import type { Camera } from 'three';
import { FirstPersonEar, type Loop, Mixer, type VolumeName, type Volumes } from 'tickwork/audio';
import type { View } from '../../sim/schema.ts';
import type { GameRoom } from '../shell/session.ts';
import { Cues } from './cues.ts';
import { Field, isInTheOpen, THROUGH_WALL } from './field.ts';
import { CUES, FURNACE, ROOM_TONE } from './recipes.ts';

/** Just outside the foundry's furnace, on the east. The west has its like. */
const FURNACE_MOUTH = { x: 3.3, y: 1.6, z: -0.5 };

/** All that is heard of a room. */
export class Sounds {
  readonly volumes: Volumes;
  private readonly room: GameRoom;
  private readonly ear = new FirstPersonEar();
  private readonly mixer: Mixer;
  private readonly field: Field;
  private readonly cues: Cues;
  private readonly mouths: { at: typeof FURNACE_MOUTH; roar: Loop }[];

  constructor(room: GameRoom) {
    const mixer = new Mixer({ name: room.game.name, clock: room.clock, ear: this.ear });
    const field = new Field(mixer, this.ear, room);
    this.room = room;
    this.mixer = mixer;
    this.volumes = mixer.volumes;
    this.field = field;
    this.cues = new Cues(mixer);
    this.mouths = [1, -1].map((side) => ({
      at: { ...FURNACE_MOUTH, x: side * FURNACE_MOUTH.x },
      roar: mixer.loop(FURNACE, { gain: 0 }),
    }));
    mixer.loop(ROOM_TONE);

    room.on('shot', (shot) => field.shot(shot.shooter, shot));
    room.on('landed', ({ soldier, speed }) => field.landed(soldier, speed));
    room.on('heard', ({ sound, bearing, band }) => field.heard(sound, bearing, band));
    room.onLeave('pose', (soldier) => field.forget(soldier));
    room.on('wounded', ({ victim }) =>
      victim === room.avatar ? mixer.play(CUES.hurt) : field.wounded(victim),
    );
    room.on('killed', ({ victim }) => victim === room.avatar && mixer.play(CUES.death));
    room.on('hit', ({ zone, damage, isFatal }) => {
      mixer.play(damage === 0 ? CUES.shielded : zone === 'head' ? CUES.headshot : CUES.hit);
      if (isFatal) mixer.play(CUES.kill);
    });
  }

  update(view: View, { position, rotation }: Camera, isFiring: boolean): void {
    const { ear } = this;
    ear.x = position.x;
    ear.y = position.y;
    ear.z = position.z;
    ear.yaw = rotation.y;
    this.field.update();
    this.cues.update(view, this.room.avatar, isFiring);
    for (const { at, roar } of this.mouths) {
      if (view.options.map !== 'foundry') roar.place({ gain: 0 });
      else roar.place(isInTheOpen(view, ear, at) ? { at } : { at, ...THROUGH_WALL });
    }
  }

  /** It answers with a sound, to judge the volume by. */
  setVolume(name: VolumeName, value: number): void {
    this.volumes.set(name, value);
    if (name !== 'music') this.mixer.play(CUES.hit);
  }

  dispose(): void {
    this.mixer.dispose();
  }
}
