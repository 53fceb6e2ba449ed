import { AdditiveBlending, DoubleSide, PlaneGeometry, ShaderMaterial, Vector3 } from 'three';
import { Instances, UNPACK_COLOUR } from 'tickwork/three';
import { Ring } from './ring.ts';
import { writeVector } from './vectors.ts';

const vertexShader = /* glsl */ `
attribute vec4 tail, head, look;
varying vec2 vAt;
varying vec3 vLight;
${UNPACK_COLOUR}
void main() {
  vec3 from = (modelViewMatrix * vec4(tail.xyz, 1.0)).xyz, to = (modelViewMatrix * vec4(head.xyz, 1.0)).xyz;
  vec3 point = mix(from, to, uv.y);
  // A thread thinner than a pixel would flicker, so far ones are widened, and dimmed to match.
  float width = max(look.z, 0.003 * length(point));
  vAt = vec2(2.0 * position.x, uv.y);
  vLight = linearOf(look.x) * look.y * sqrt(look.z / width);
  gl_Position = projectionMatrix * vec4(point + normalize(cross(to - from, point)) * position.x * width, 1.0);
}`;

const fragmentShader = /* glsl */ `
varying vec2 vAt;
varying vec3 vLight;
void main() {
  // A drop, which is widest near its head and hottest along its middle.
  float body = max(2.6 * vAt.y * sqrt(max(1.0 - vAt.y, 0.0)) - abs(vAt.x), 0.0);
  gl_FragColor = vec4(vLight * body * body * body, 1.0);
  #include <tonemapping_fragment>
  #include <colorspace_fragment>
}`;

export interface StreakStyle {
  /** sRGB, as 0xRRGGBB, and what that is multiplied by. */
  readonly colour: number;
  readonly brightness: number;
  readonly width: number;
}

export interface FlightStyle extends StreakStyle {
  /** Its tail is where it was this long ago. */
  readonly trailSeconds: number;
  readonly gravity: number;
  /** How much of its brightness it loses in its life. */
  readonly cooling: number;
}

/** One to draw. Keep one, and fill it in for each `draw`. */
export class Streak {
  readonly tail = new Vector3();
  readonly head = new Vector3();
  /** What the style's width and brightness are multiplied by. */
  size = 1;
  heat = 1;
}

class Flight extends Streak {
  readonly start = new Vector3();
  readonly velocity = new Vector3();
  style: FlightStyle | undefined;
  seconds = 0;
  lifeSeconds = 0;

  place({ trailSeconds, gravity, cooling }: FlightStyle): void {
    const { start, velocity } = this;
    for (let end = 0; end < 2; end++) {
      const flown = Math.min(Math.max(this.seconds - end * trailSeconds, 0), this.lifeSeconds);
      const point = end === 0 ? this.head : this.tail;
      point.x = start.x + velocity.x * flown;
      point.y = start.y + (velocity.y - (gravity * flown) / 2) * flown;
      point.z = start.z + velocity.z * flown;
    }
    this.heat = 1 - (cooling * (this.seconds - trailSeconds)) / this.lifeSeconds;
  }
}

/** Lines of light, in one draw call: tracers, sparks and the tongues of a muzzle flash. */
export class Streaks extends Instances {
  readonly #flights = new Ring(256, () => new Flight());

  constructor() {
    const material = new ShaderMaterial({
      vertexShader,
      fragmentShader,
      blending: AdditiveBlending,
      side: DoubleSide,
      forceSinglePass: true,
      transparent: true,
      depthWrite: false,
    });
    super(new PlaneGeometry(), material, ['tail', 'head', 'look']);
  }

  launch(style: FlightStyle, start: Vector3, velocity: Vector3, lifeSeconds: number): void {
    const flight = this.#flights.take();
    flight.start.copy(start);
    flight.velocity.copy(velocity);
    flight.style = style;
    flight.seconds = 0;
    flight.lifeSeconds = lifeSeconds;
  }

  /** Starts a frame with all that is in flight. */
  advance(seconds: number): void {
    this.reset();
    const { all } = this.#flights;
    for (let at = 0; at < all.length; at++) {
      const flight = all[at];
      const { style } = flight;
      if (!style) continue;
      // However slow the frames are, each is seen once.
      flight.seconds += flight.seconds === 0 ? Math.min(seconds, style.trailSeconds) : seconds;
      flight.place(style);
      if (flight.seconds - style.trailSeconds >= flight.lifeSeconds) flight.style = undefined;
      else if (flight.seconds > 0) this.draw(style, flight);
    }
  }

  /** For this frame only. */
  draw(style: StreakStyle, streak: Streak): void {
    const at = this.append();
    writeVector(streak.tail, this.data, at);
    writeVector(streak.head, this.data, at + 4);
    this.data[at + 8] = style.colour;
    this.data[at + 9] = style.brightness * streak.heat;
    this.data[at + 10] = style.width * streak.size;
  }
}
