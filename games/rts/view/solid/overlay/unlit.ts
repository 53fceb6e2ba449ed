import { CustomBlending, DoubleSide, OneFactor, ShaderMaterial, type ShaderMaterialParameters } from 'three';
import { UNPACK_COLOUR } from 'tickwork/three';

/** A material that writes sRGB as it is, with its opacity multiplied in: with none, it only adds light. */
export function unlit({ vertexShader, ...rest }: ShaderMaterialParameters): ShaderMaterial {
  return new ShaderMaterial({
    vertexShader: UNPACK_COLOUR + vertexShader,
    blending: CustomBlending,
    blendSrc: OneFactor,
    transparent: true,
    side: DoubleSide,
    depthTest: false,
    depthWrite: false,
    ...rest,
  });
}
