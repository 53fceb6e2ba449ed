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

// Each `vec4` is the grain at one scale: clouds in r and a, blades in g and pebbles in b.
const LAND = /* glsl */ `
vec3 turf(vec4 broad, vec4 middling, vec4 fine) {
  float lush = smoothstep(0.32, 0.68, broad.r * 0.55 + middling.a * 0.45 + (fine.g - 0.5) * 0.25 * blades);
  float drifts = sin(vLand.x * 1.2 + vLand.z * 2.6 + middling.r * 14.0) * middling.a * 0.1 + (fine.b - 0.5) * 0.1;
  float clumps = smoothstep(0.52, 0.6, middling.r * 0.6 + fine.a * 0.4 + (fine.g - 0.5) * 0.2);
  return mix(grass[0], grass[1], lush) * (1.0 + mix(drifts, (fine.g - 0.5) * 0.55 - clumps * 0.16, blades));
}

vec3 beach(vec4 middling, vec4 fine) {
  float ripples = sin(vLand.x * 3.0 + vLand.z * 8.0 + middling.r * 22.0) * smoothstep(0.35, 0.7, middling.a);
  return mix(sand[0], sand[1], middling.a) * (0.8 + 0.07 * ripples + 0.36 * fine.b);
}

vec3 soil(vec4 middling, vec4 fine) {
  // Steps worn across a ramp show that it is a slope.
  float steps = smoothstep(0.995, 0.97, vUp) * (fract(vLand.y * 5.0 + middling.r * 1.2 + fine.a * 0.5) - 0.5);
  float dry = smoothstep(0.3, 0.7, middling.a * 0.5 + fine.r * 0.5);
  return mix(dirt[0], dirt[1], dry) * (0.4 + 1.2 * fine.b + 0.25 * steps);
}

vec3 stone(vec4 broad, vec4 fine) {
  float strata = fract(vLand.y * 2.3 + broad.a * 5.0 + fine.r * 0.5);
  return mix(rock[0], rock[1], 0.25 + 0.6 * strata) * (0.25 + 1.5 * fine.b);
}

vec3 land(vec4 cover, vec4 broad, vec4 middling, vec4 fine) {
  float ragged = (middling.r - 0.5) * 0.55 + (fine.a - 0.5) * 0.35 - (fine.g - 0.5) * 0.3 * blades;
  vec3 colour = mix(turf(broad, middling, fine), beach(middling, fine), smoothstep(0.42, 0.58, cover.g + ragged * 0.8));

  float bare = cover.r + ragged + (cover.b * 0.25 + smoothstep(0.62, 0.85, broad.a) * 0.3) * blades;
  float lip = mix(0.8, 1.0, smoothstep(0.5, 0.72, bare) + smoothstep(0.5, 0.4, bare));
  colour = mix(colour, soil(middling, fine) * lip, 0.3 * smoothstep(0.1, 0.5, bare) + 0.7 * smoothstep(0.45, 0.55, bare));

  // Turf, sand or snow still lies on the flatter parts of a cliff.
  float rocky = smoothstep(0.5, 0.58, vRock * (0.6 + ragged * 1.6 + (1.0 - vUp) * 2.2));
  colour = mix(colour, stone(broad, fine), rocky);
  // Higher ground is a little lighter, so that levels can be told apart from above.
  return colour * (0.96 + 0.05 * vLand.y) * (1.0 - 0.6 * smoothstep(0.05, 1.0, cover.b));
}`;

const WATER = /* glsl */ `
vec3 water(vec3 bed, float offshore, vec4 middling) {
  vec4 east = texture(grain, vLand.xz * vec2(0.11, 0.24) + seconds * vec2(0.012, 0.01));
  vec4 west = texture(grain, vLand.xz * vec2(0.17, 0.45) + east.ra * 0.1 - seconds * vec2(0.016, -0.02));
  float swell = east.r + west.a - 1.0;
  vec3 colour = mix(shallows, deep, smoothstep(0.2, 1.0, offshore + swell * 0.15 + (middling.a - 0.5) * 0.3));
  colour = mix(bed * mix(vec3(0.7), shallows * 1.6, 0.5), colour, smoothstep(-0.2, 0.55, offshore));
  float caustics = smoothstep(0.06, 0.0, abs(east.a - west.r)) * (1.0 - offshore);
  colour *= 0.92 + swell * 0.4 + caustics * 0.2;

  float crests = smoothstep(0.08, 0.2, swell) * 0.1 + smoothstep(0.3, 0.4, swell + (west.g - 0.5) * 0.25) * 0.4;
  colour = mix(colour, shallows * 1.15, crests * offshore);
  float surf = smoothstep(0.7, 0.95, sin(offshore * 34.0 + seconds * 1.3 + middling.a * 9.0));
  float lace = surf * smoothstep(0.27, 0.08, offshore) * smoothstep(0.35, 0.6, west.r) * 0.45;
  float wash = smoothstep(0.06, 0.0, offshore + swell * 0.1) * (0.2 + 0.9 * west.b);
  return mix(colour, foam, max(lace, wash));
}`;

const DETAILED = /* glsl */ `
${LAND}
${WATER}
vec3 ground() {
  vec4 broad = texture(grain, vLand.xz / 47.0);
  vec4 middling = texture(grain, mat2(0.8, 0.6, -0.6, 0.8) * vLand.xz / 13.0);
  vec4 fine = texture(grain, vLand.xz / 5.5);
  vec4 cover = texture(coverChart, (vLand.xz + (middling.ra - 0.5) * 0.9) / mapSide);
  float offshore = offshoreOf(cover.a + 0.018 * sin(seconds * 1.3 + broad.r * 20.0));
  vec3 bed = land(cover, broad, middling, fine) * (1.0 - 0.3 * smoothstep(-0.16, -0.02, offshore));
  if (offshore < -0.1) return bed;
  return mix(bed, water(bed, max(offshore, 0.0), middling), smoothstep(-0.012, 0.012, offshore));
}`;

/** It reads no texture: the corners of each triangle have done so. */
const PLAIN = /* glsl */ `
varying vec4 vCover;
varying float vPatch;
float cut(float cover) { return saturate(cover * 8.0 - 3.5); }
vec3 ground() {
  float offshore = offshoreOf(vCover.a);
  vec3 colour = mix(mix(grass[0], grass[1], vPatch), sand[0], cut(vCover.g));
  colour = mix(mix(colour, mix(dirt[0], dirt[1], vPatch), cut(vCover.r)), rock[0], cut(vRock));
  return offshore > 0.0 ? mix(shallows, deep, offshore) * 0.85 : colour * (1.0 - 0.6 * vCover.b);
}`;

export const PAINT_GROUND = {
  vertex: {
    declare: /* glsl */ `
      uniform sampler2D grain, coverChart;
      uniform float seconds;
      varying vec3 vLand;
      varying vec4 vCover;
      varying float vUp, vRock, vSunny, vPatch;`,
    start: /* glsl */ `
      vLand = placed;
      vUp = placedNormal.y;
      vRock = reliefAt(placed.xz).g;
      #ifdef IS_PLAIN
        vCover = textureLod(coverChart, placed.xz / mapSide, 0.0);
        vPatch = textureLod(grain, placed.xz / 17.0, 2.0).r * 1.6 - 0.3;
      #else
        vSunny = textureLod(grain, placed.xz / 110.0 - seconds * 0.003, 1.0).a;
      #endif`,
  },
  fragment: {
    declare: /* glsl */ `
      uniform sampler2D grain, coverChart;
      uniform float mapSide, seconds, blades;
      uniform vec3 grass[2], dirt[2], sand[2], rock[2], shallows, deep, foam;
      varying vec3 vLand;
      varying float vUp, vRock, vSunny;
      // 0 at the waterline, about a third over a ford, and 1 far out. Water does not climb a cliff.
      float offshoreOf(float wetness) { return (wetness - 0.25) / 0.75 - max(vLand.y, 0.0) * 2.0; }
      #ifdef IS_PLAIN
        ${PLAIN}
      #else
        ${DETAILED}
      #endif
    `,
    color_fragment: 'diffuseColor.rgb = ground();',
    // Rock is shaded facet by facet, to match the crags.
    normal_fragment_maps: /* glsl */ `
      #ifndef IS_PLAIN
        vec3 facet = normalize(cross(dFdx(vViewPosition), dFdy(vViewPosition)));
        normal = normalize(mix(normal, facet, smoothstep(0.6, 0.9, vRock)));
      #endif`,
    // The shadows of clouds drift by.
    lights_fragment_end: /* glsl */ `
      #ifndef IS_PLAIN
        reflectedLight.directDiffuse *= 0.8 + 0.2 * smoothstep(0.36, 0.5, vSunny);
      #endif`,
  },
};
