import { type IUniform, MeshBasicMaterial, type MeshBasicMaterialParameters } from 'three';
import { patchMaterial } from 'tickwork/three';
import { SUNLIGHT, type Sun, TO_SUN } from './daylight.ts';

const VARYINGS = 'varying vec3 vProbe, vShadow, vSunlight, vShare;';

const VERTEX = {
  declare: /* glsl */ `
uniform vec3 probeCorner, probeCount, toSun, sunlight;
uniform float probeMetres;
uniform mat4 worldToShadow;
${VARYINGS}`,
  begin_vertex: /* glsl */ `
vProbe = ((position - probeCorner) / probeMetres + 0.5 * normal) / probeCount;
vShadow = (worldToShadow * vec4(position + 0.08 * normal, 1.0)).xyz;
vSunlight = sunlight * max(0.0, dot(normal, toSun));
// How far it faces up, a shade that tells one wall from the next, and whether it is beyond the probes.
vShare = vec3(normal.y, 1.0 + 0.12 * normal.z - 0.1 * abs(normal.x), distance(vProbe, clamp(vProbe, -0.05, 1.05)) > 0.0);`,
};

const FRAGMENT = {
  declare: /* glsl */ `
uniform mediump sampler3D roughProbes;
uniform highp sampler2DShadow shadows;
${VARYINGS}`,
  color_fragment: /* glsl */ `
vec4 probe = mix(textureLod(roughProbes, vProbe, 0.0), vec4(1.4, 1.6, 1.9, 0.3), vShare.z);
float sunShare = max(textureLod(shadows, vShadow, 0.0), vShare.z);
diffuseColor.rgb *= RECIPROCAL_PI * ((probe.rgb + 0.2) * (vShare.y + probe.a * vShare.x) + sunShare * vSunlight);`,
};

/**
 * A matt material for scenery in the world's own space. With one look at the probes and one at the shadow map, and no
 * flashes, it costs software a fraction of what three's Lambert material does.
 */
export function plainMaterial(
  parameters: MeshBasicMaterialParameters,
  probeUniforms: Record<string, IUniform>,
  { shadow }: Sun,
): MeshBasicMaterial {
  const uniforms = {
    ...probeUniforms,
    toSun: { value: TO_SUN },
    sunlight: { value: SUNLIGHT },
    worldToShadow: { value: shadow.matrix },
    shadows: {
      // three makes the map in the course of the first frame.
      get value() {
        return shadow.map?.depthTexture ?? null;
      },
    },
  };
  return patchMaterial(new MeshBasicMaterial(parameters), { uniforms, vertex: VERTEX, fragment: FRAGMENT });
}
