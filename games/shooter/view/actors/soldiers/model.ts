// A soldier, bone by bone. Each is modelled about its own joint, facing -z, and sized to its hit capsule.
import { Box3, Vector3 } from 'three';
import type { Bone as RigBone } from 'tickwork/three';
import { GLOVE, GUNMETAL, HOLLOW, LAMP, POLYMER, RUBBER, TEAM } from '../kit/paints.ts';
import { assemble, block, join, mirror, type Part, pair, repeat, rod, slab, turned } from '../kit/parts.ts';
import { Bone, PARENTS, REST } from './bones.ts';
import type { Uniform } from './uniforms.ts';

const QUARTER = Math.PI / 2;

const visor = ({ armour }: Uniform): Part =>
  join(
    turned({ ...HOLLOW, roughness: 0.12 }, [0.116, -0.058, 0.132, -0.02, 0.134, 0.04], 8, 3),
    turned(LAMP, [0.136, -0.012, 0.138, 0.012], 8, 2.5),
    turned(armour, [0.05, -0.142, 0.108, -0.112, 0.132, -0.058, 0.11, -0.05], 6, 3.6),
    block(POLYMER, [0.06, 0.05, 0.03], [0, -0.09, -0.116], 0.008),
  );

const respirator = ({ armour }: Uniform): Part =>
  join(
    turned(RUBBER, [0.112, -0.03, 0.122, -0.02, 0.122, 0.03], 8, 3.4),
    pair(
      join(rod(GUNMETAL, 0, 0.038, -0.138, -0.09, 8), rod(LAMP, 0, 0.028, -0.142, -0.13, 8)).translate(
        0.045,
        -0.004,
        0,
      ),
    ),
    slab(RUBBER, 0.075, 0.016, [-0.09, -0.02, -0.145, -0.07, -0.125, -0.125, -0.05, -0.12]),
    pair(rod(TEAM, -0.088, 0.032, -0.145, -0.09, 8).rotateY(-0.75)),
    turned(armour, [0.12, 0.03, 0.165, 0.028, 0.135, 0.06], 8, 2.4),
  );

const head = (uniform: Uniform): Part =>
  join(
    turned(RUBBER, [0.07, -0.185, 0.07, -0.13, 0.105, -0.08, 0.115, 0.04]),
    turned(uniform.armour, [0.1, 0.03, 0.146, 0.03, 0.143, 0.06, 0.122, 0.108, 0.075, 0.143, 0, 0.155], 14),
    turned(uniform.armour, [0.11, -0.07, 0.143, -0.075, 0.146, 0.035], 8, 3.5).rotateY(Math.PI),
    turned(TEAM, [0.149, 0.045, 0.146, 0.064, 0.134, 0.092], 14),
    slab(TEAM, 0.055, 0.008, [-0.118, 0.1, -0.07, 0.152, 0, 0.165, 0.075, 0.152, 0.125, 0.1]),
    pair(rod(POLYMER, -0.025, 0.048, 0.11, 0.156, 8).rotateY(QUARTER)),
    block(LAMP, [0.07, 0.018, 0.012], [0, 0, 0.146]),
    (uniform.mask === 'visor' ? visor : respirator)(uniform),
  );

const pouch = ({ webbing }: Uniform, width: number, height: number): Part =>
  join(
    block(webbing, [width, height, 0.05], [0, 0, 0], 0.012),
    block(POLYMER, [width + 0.004, 0.3 * height, 0.056], [0, 0.33 * height, 0]),
  );

function chest(uniform: Uniform): Part {
  const { cloth, webbing, armour } = uniform;
  const plate = [-0.1, -0.07, 0.1, -0.07, 0.135, 0.03, 0.085, 0.135, -0.085, 0.135, -0.135, 0.03];
  return join(
    turned(cloth, [0.165, -0.24, 0.18, -0.1, 0.195, 0.06, 0.175, 0.15, 0.07, 0.2], 12).scale(1, 1, 0.8),
    turned(webbing, [0.17, -0.205, 0.2, -0.195, 0.206, -0.02, 0.18, -0.005], 12).scale(1, 1, 0.84),
    turned(webbing, [0.125, 0.14, 0.118, 0.2, 0.095, 0.222, 0.07, 0.2]),
    slab(armour, 0.06, 0.014, plate).rotateY(QUARTER).rotateX(0.14).translate(0, 0, -0.16),
    block(TEAM, [0.2, 0.062, 0.02], [0, 0.055, -0.18], 0.006),
    block(LAMP, [0.1, 0.014, 0.01], [0, 0.055, -0.19]),
    repeat(3, (at) => pouch(uniform, 0.074, 0.13).translate(0.082 * (at - 1), -0.125, -0.19)),
    pair(
      slab(webbing, 0.055, 0.008, [-0.16, 0.1, -0.09, 0.195, 0.09, 0.195, 0.16, 0.1]).translate(0.115, 0, 0),
    ),
    block(armour, [0.21, 0.27, 0.09], [0, -0.035, 0.155], 0.028),
    block(TEAM, [0.16, 0.13, 0.02], [0, 0.005, 0.196], 0.008),
    pair(block(LAMP, [0.014, 0.09, 0.01], [0.04, 0.005, 0.206])),
    pouch(uniform, 0.17, 0.075).translate(0, -0.13, 0.185),
    block(POLYMER, [0.05, 0.12, 0.05], [-0.14, 0.02, 0.14], 0.008),
  );
}

const hips = (uniform: Uniform): Part =>
  join(
    turned(uniform.cloth, [0, -0.175, 0.13, -0.14, 0.2, -0.05, 0.185, 0.06, 0.165, 0.16], 12).scale(
      1,
      1,
      0.8,
    ),
    turned(RUBBER, [0.18, 0.01, 0.202, 0.015, 0.198, 0.07, 0.17, 0.075], 12).scale(1, 1, 0.82),
    block(GUNMETAL, [0.06, 0.045, 0.02], [0, 0.042, -0.165]),
    slab(uniform.webbing, 0.13, 0.012, [-0.18, 0.01, -0.15, 0.01, -0.1, -0.14, -0.135, -0.14]),
    ...[0.5, -0.5, 1.9, -1.9].map((bearing) =>
      pouch(uniform, 0.09, 0.1).translate(0, 0.01, 0.185).rotateY(bearing),
    ),
  );

const upperArm = ({ cloth, armour }: Uniform): Part =>
  join(
    turned(cloth, [0, -0.355, 0.055, -0.325, 0.068, -0.24, 0.064, -0.2, 0.074, -0.08, 0.07, 0], 8),
    turned(cloth, [0.07, 0, 0.06, 0.05, 0, 0.08], 8),
    block(TEAM, [0.155, 0.135, 0.155], [0, 0.002, 0], 0.04),
    turned(armour, [0.06, -0.125, 0.083, -0.12, 0.086, -0.06]),
    turned(LAMP, [0.072, -0.172, 0.075, -0.15], 8),
  );

const forearm = ({ cloth, armour }: Uniform): Part =>
  join(
    turned(cloth, [0.044, -0.24, 0.063, -0.08, 0.06, 0.01, 0, 0.05], 8),
    turned(armour, [0.04, -0.225, 0.056, -0.22, 0.067, -0.11, 0.05, -0.1], 8),
    block(POLYMER, [0.085, 0.1, 0.05], [0, -0.01, 0.042], 0.02),
    block(GLOVE, [0.075, 0.11, 0.088], [0, -0.29, 0], 0.024),
  );

/** The right one. */
const thigh = (uniform: Uniform): Part =>
  join(
    turned(
      uniform.cloth,
      [0, -0.51, 0.086, -0.46, 0.105, -0.37, 0.099, -0.32, 0.114, -0.16, 0.11, 0, 0, 0.08],
    ),
    turned(RUBBER, [0.111, -0.225, 0.115, -0.19]),
    pouch(uniform, 0.11, 0.15).translate(0, -0.23, 0.088).rotateY(QUARTER),
    block(TEAM, [0.09, 0.12, 0.03], [0, -0.2, -0.103], 0.012),
  );

const shin = ({ cloth, armour }: Uniform): Part =>
  join(
    turned(cloth, [0.06, -0.31, 0.091, -0.28, 0.085, -0.23, 0.095, -0.12, 0.088, 0.01, 0, 0.06]),
    turned(RUBBER, [0.074, -0.45, 0.072, -0.38, 0.081, -0.3, 0.05, -0.29], 8),
    block(armour, [0.135, 0.14, 0.07], [0, -0.005, -0.074], 0.028),
    slab(armour, 0.09, 0.014, [-0.108, -0.09, -0.098, -0.29, -0.04, -0.29, -0.04, -0.09]),
  );

const boot = (): Part =>
  join(
    slab(
      GLOVE,
      0.115,
      0.022,
      [0.075, -0.075, 0.072, 0.04, -0.055, 0.04, -0.09, -0.005, -0.145, -0.02, -0.15, -0.075],
    ),
    block(RUBBER, [0.122, 0.028, 0.232], [0, -0.076, -0.037], 0.008),
  );

const WEAPON_BOUNDS = new Box3(new Vector3(-0.03, -0.03, -0.55), new Vector3(0.03, 0.12, 0.28));

function boneOf(bounds: Box3, bone: number): RigBone {
  const pivot = new Vector3().setFromMatrixPosition(REST[bone]);
  // These two are placed by their middles, but turn at the neck and the waist.
  if (bone === Bone.head || bone === Bone.chest) pivot.y -= 0.15;
  return {
    parent: PARENTS[bone],
    pivot: pivot.toArray(),
    centre: bounds.getCenter(new Vector3()).toArray(),
    // The box around a round limb would hold it off the floor.
    halfSize: bounds.getSize(new Vector3()).multiplyScalar(0.38).toArray(),
  };
}

export function modelSoldier(uniform: Uniform): { shape: Part; bones: RigBone[] } {
  const arm = (): Part[] => [upperArm(uniform), forearm(uniform)];
  const leg = (): Part[] => [thigh(uniform), shin(uniform), boot()];
  const parts = [
    hips(uniform),
    chest(uniform),
    head(uniform),
    ...arm(),
    ...arm(),
    ...leg().map(mirror),
    ...leg(),
  ];
  const bounds = parts.map((part, bone) =>
    new Box3().setFromArray(part.applyMatrix4(REST[bone]).attributes.position.array),
  );
  return { shape: assemble(parts), bones: [...bounds, WEAPON_BOUNDS].map(boneOf) };
}
