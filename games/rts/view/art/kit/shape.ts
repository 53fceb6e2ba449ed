import { IDENTITY, type Matrix, multiply, type Point, rotation, scaling, translation } from './matrix.ts';
import type { Motion } from './motion.ts';
import type { Paint } from './paint.ts';

/** One closed piece in one paint. Each face is a convex polygon of indices, anticlockwise from outside. */
export interface Solid {
  readonly paint: Paint;
  readonly points: readonly Point[];
  readonly faces: readonly (readonly number[])[];
}

interface Marks {
  readonly solid?: Solid;
  readonly matrix?: Matrix;
  readonly motion?: Motion;
  readonly isSoft?: boolean;
  readonly isPortrait?: boolean;
}

/** Falsy parts are left out, and arrays are opened. */
export type Part = Shape | false | undefined | readonly Part[];

/**
 * A tree of solids, which `bake` makes into a model. It never changes: each method returns a new shape,
 * so one shape can be placed many times. Angles are in degrees, about the origin; +z is a model's right.
 */
export class Shape {
  readonly children: readonly Shape[];
  readonly marks: Marks;

  constructor(children: readonly Shape[], marks: Marks = {}) {
    this.children = children;
    this.marks = marks;
  }

  at(x: number, y = 0, z = 0): Shape {
    return this.#moved(translation(x, y, z));
  }

  /** Tips the front up, and the top back. */
  pitch(degrees: number): Shape {
    return this.#moved(rotation(0, degrees, 0));
  }

  /** Turns the front to the left, which is -z. */
  yaw(degrees: number): Shape {
    return this.#moved(rotation(0, 0, degrees));
  }

  /** Tips the top to the right, which is +z. */
  roll(degrees: number): Shape {
    return this.#moved(rotation(degrees, 0, 0));
  }

  scale(x: number, y = x, z = x): Shape {
    return this.#moved(scaling(x, y, z));
  }

  /** Its mirror image on the other side. Joints move as mirror images too. */
  flip(): Shape {
    return this.scale(1, 1, -1);
  }

  /** It and its mirror image. */
  pair(): Shape {
    return group(this, this.flip());
  }

  /** Copies spaced evenly round the y axis, or fanned over an arc with it in the middle. */
  around(count: number, arcDegrees = 360): Shape {
    const isRing = arcDegrees === 360;
    return repeat(count, (index) =>
      this.yaw(arcDegrees * (isRing ? index / count : index / (count - 1) - 0.5)),
    );
  }

  /** Shades it as a rounded thing, and not facet by facet. */
  soft(): Shape {
    return new Shape([this], { isSoft: true });
  }

  /** Makes it a bone that turns about the present origin. Place it afterwards. Joints nest. */
  joint(motion: Motion): Shape {
    return new Shape([this], { motion });
  }

  /** Marks it as what a portrait shows. */
  portrait(): Shape {
    return new Shape([this], { isPortrait: true });
  }

  #moved(matrix: Matrix): Shape {
    return new Shape(this.children, {
      ...this.marks,
      matrix: multiply(matrix, this.marks.matrix ?? IDENTITY),
    });
  }
}

const shapesIn = (part: Part): Shape[] => (part instanceof Shape ? [part] : (part || []).flatMap(shapesIn));

export const group = (...parts: Part[]): Shape => new Shape(shapesIn(parts));

export const repeat = (count: number, make: (index: number) => Part): Shape =>
  group(Array.from({ length: count }, (_, index) => make(index)));
