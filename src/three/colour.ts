/**
 * GLSL for a colour kept as 0xRRGGBB, which one float holds exactly: `srgbOf(packed)` for an unlit overlay,
 * and `linearOf(packed)` for a lit surface.
 */
export const UNPACK_COLOUR = /* glsl */ `
#ifndef UNPACK_COLOUR
#define UNPACK_COLOUR
vec3 srgbOf(float bits) {
  return vec3(ivec3(bits) >> ivec3(16, 8, 0) & 255) / 255.0;
}
vec3 linearOf(float bits) {
  vec3 srgb = srgbOf(bits);
  return srgb * (srgb * (srgb * 0.305306 + 0.682171) + 0.012523);
}
#endif
`;
