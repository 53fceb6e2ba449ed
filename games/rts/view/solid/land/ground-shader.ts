// The ground and the water are one surface in one shader: water is painted over its bed, so nothing is sorted.
import { SURFACE_AT } from './charts.ts';

export const PLACE_GROUND = /* glsl */ `
attribute vec4 chunk;
${SURFACE_AT}
// Banks are shaded as if level, since their slopes follow the tiles and the painted shore does not.
float dryAt(vec2 point) { return max(surfaceAt(point), 0.0); }
void place(inout vec3 point, inout vec3 facing) {
  vec2 at = min(point.xz + chunk.xy, chunk.z), step = vec2(0.5, 0.0);
  point = vec3(at.x, surfaceAt(at), at.y);
  facing = normalize(vec3(dryAt(at - step) - dryAt(at + step), 1.0, dryAt(at - step.yx) - dryAt(at + step.yx)));
}`;

const LAND = /* glsl */ `
vec3 turf(vec4 broad, vec4 middling, vec4 fine) {
  float lush = smoothstep(0.3, 0.7, broad.r * 0.6 + middling.a * 0.4 + (fine.g - 0.5) * 0.22 * blades);
  return mix(grass[0], grass[1], lush) * (1.0 + (fine.g - 0.5) * 0.55 * blades + (fine.r - 0.5) * 0.2);
}

vec3 stone(vec4 middling) {
  vec4 bands = texture(grain, vec2((vLand.x + vLand.z) * 0.035, vLand.y * 0.45 + middling.r * 0.15));
  return mix(rock[0], rock[1], smoothstep(0.35, 0.65, bands.r)) * (0.7 + 0.6 * middling.b);
}

vec3 land(vec4 cover, vec4 broad, vec4 middling, vec4 fine) {
  float ragged = (middling.r - 0.5) * 0.55 + (fine.a - 0.5) * 0.35 - (fine.g - 0.5) * 0.3 * blades;
  float bare = cover.r + ragged + cover.b * 0.25 + smoothstep(0.62, 0.85, broad.a) * 0.3;
  vec3 soil = mix(dirt[0], dirt[1], smoothstep(0.25, 0.75, middling.a * 0.6 + fine.r * 0.4)) * (0.6 + 0.8 * fine.b);
  // Steps worn across a ramp show that it is a slope.
  soil *= 1.0 + smoothstep(0.995, 0.97, vUp) * 0.16 * sin(vLand.y * 26.0 + middling.r * 9.0);
  vec3 colour = mix(turf(broad, middling, fine), soil, 0.3 * smoothstep(0.1, 0.5, bare));
  colour = mix(colour, soil * mix(0.78, 1.0, smoothstep(0.5, 0.72, bare)), smoothstep(0.45, 0.55, bare));

  float ripples = sin(vLand.x * 3.0 + vLand.z * 8.0 + middling.r * 22.0) * middling.a;
  vec3 beach = mix(sand[0], sand[1], middling.a) * (0.9 + 0.07 * ripples + 0.2 * fine.b);
  colour = mix(colour, beach, smoothstep(0.38, 0.56, cover.g + ragged * 0.7));

  colour = mix(colour, stone(middling), smoothstep(0.87, 0.8, vUp + ragged * 0.15));
  // Higher ground is a little lighter, so that levels can be told apart from above.
  return colour * (0.94 + 0.06 * vLand.y) * (1.0 - 0.6 * smoothstep(0.05, 1.0, cover.b));
}`;

const WATER = /* glsl */ `
// offshore is 0 at the waterline, about a third over a ford, and 1 far out.
vec3 water(vec3 bed, float offshore, vec4 middling, inout vec3 glints) {
  vec4 east = texture(grain, vLand.xz * vec2(0.09, 0.14) + seconds * vec2(0.012, 0.006));
  vec4 west = texture(grain, vLand.xz * vec2(0.13, 0.19) + east.ra * 0.06 - seconds * vec2(0.014, -0.009));
  float swell = east.r + west.a - 1.0;
  vec3 colour = mix(shallows, deep, smoothstep(0.25, 0.95, offshore + swell * 0.12));
  colour = mix(bed * mix(vec3(0.7), shallows * 1.6, 0.5), colour, smoothstep(-0.2, 0.55, offshore));
  float caustics = smoothstep(0.07, 0.0, abs(east.a - west.r));
  colour *= 1.0 + swell * 0.3 + caustics * mix(0.3, 0.12, offshore);
  glints += foam * 0.5 * smoothstep(0.36, 0.44, swell) * smoothstep(0.5, 0.7, west.g) * offshore;

  float surf = smoothstep(0.7, 0.95, sin(offshore * 34.0 + seconds * 1.3 + middling.a * 9.0));
  float lace = surf * smoothstep(0.27, 0.08, offshore) * smoothstep(0.35, 0.6, west.r);
  return mix(colour, foam, max(lace * 0.6, smoothstep(0.075, 0.03, offshore + swell * 0.07) * 0.85));
}`;

export const PAINT_GROUND = {
  vertex: {
    declare: 'varying vec3 vLand; varying float vUp;',
    start: 'vLand = placed; vUp = placedNormal.y;',
  },
  fragment: {
    declare: /* glsl */ `
      uniform sampler2D grain, coverChart;
      uniform float mapSide, seconds, blades;
      uniform vec3 grass[2], dirt[2], sand[2], rock[2], shallows, deep, foam;
      varying vec3 vLand;
      varying float vUp;
      ${LAND}
      ${WATER}`,
    color_fragment: /* glsl */ `
      vec4 broad = texture(grain, vLand.xz / 47.0);
      vec4 middling = texture(grain, mat2(0.8, 0.6, -0.6, 0.8) * vLand.xz / 13.0);
      vec4 fine = texture(grain, vLand.xz / 5.5);
      vec4 cover = texture(coverChart, (vLand.xz + (middling.ra - 0.5) * 0.9) / mapSide);
      float tide = 0.018 * sin(seconds * 1.3 + broad.r * 20.0);
      float offshore = (cover.a - 0.25 + tide) / 0.75 - max(vLand.y, 0.0) * 2.0;
      vec3 colour = land(cover, broad, middling, fine) * (1.0 - 0.3 * smoothstep(-0.16, -0.02, offshore));
      if (offshore > -0.1)
        colour = mix(colour, water(colour, max(offshore, 0.0), middling, totalEmissiveRadiance), smoothstep(-0.012, 0.012, offshore));
      diffuseColor.rgb = colour;`,
  },
};
