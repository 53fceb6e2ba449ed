/** The fewest texture units that WebGL 2 promises a shader, and all that many real devices have. */
export const MAX_TEXTURE_UNITS = 16;

const SAMPLERS = ['2D', '3D', 'CUBE', '2D_ARRAY'] as const;

/**
 * Checks each program as it is first used, whichever library made it. Any sooner would wait for the driver,
 * which compiles in the background.
 */
export function watchPrograms(
  gl: WebGL2RenderingContext,
  onFault: (problem: string, program: WebGLProgram) => void,
): void {
  const checked = new WeakSet<WebGLProgram>();
  const useProgram = gl.useProgram.bind(gl);
  gl.useProgram = (program) => {
    if (program && !checked.has(program)) {
      checked.add(program);
      const problem = problemOf(gl, program);
      // On a lost context, every program seems to have failed.
      if (problem && !gl.isContextLost()) onFault(problem, program);
    }
    useProgram(program);
  };
}

function problemOf(gl: WebGL2RenderingContext, program: WebGLProgram): string | undefined {
  if (!gl.getProgramParameter(program, gl.LINK_STATUS)) {
    const logs = gl.getAttachedShaders(program)?.map((shader) => gl.getShaderInfoLog(shader)) ?? [];
    return `A shader failed to link: ${[gl.getProgramInfoLog(program), ...logs].join('\n').trim()}`;
  }
  const units = textureUnitsOf(gl, program);
  if (units <= MAX_TEXTURE_UNITS) return undefined;
  return `A shader uses ${units} texture units, and many devices have only ${MAX_TEXTURE_UNITS}. Pack some of its textures together, or cast fewer shadows.`;
}

function textureUnitsOf(gl: WebGL2RenderingContext, program: WebGLProgram): number {
  const samplers: number[] = [gl.SAMPLER_2D_SHADOW, gl.SAMPLER_CUBE_SHADOW, gl.SAMPLER_2D_ARRAY_SHADOW];
  for (const shape of SAMPLERS)
    samplers.push(gl[`SAMPLER_${shape}`], gl[`INT_SAMPLER_${shape}`], gl[`UNSIGNED_INT_SAMPLER_${shape}`]);
  let units = 0;
  for (let index = gl.getProgramParameter(program, gl.ACTIVE_UNIFORMS) - 1; index >= 0; index--) {
    const uniform = gl.getActiveUniform(program, index);
    if (uniform && samplers.includes(uniform.type)) units += uniform.size;
  }
  return units;
}
