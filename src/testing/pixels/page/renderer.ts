/** Returns a function that names what draws the page's largest canvas. */
export function watchRenderer(): () => string {
  const contexts = new WeakMap<HTMLCanvasElement, unknown>();
  HTMLCanvasElement.prototype.getContext = new Proxy(HTMLCanvasElement.prototype.getContext, {
    apply(getContext, canvas, args) {
      const context = Reflect.apply(getContext, canvas, args);
      if (context) contexts.set(canvas, context);
      return context;
    },
  });
  const area = (canvas: HTMLCanvasElement): number => canvas.clientWidth * canvas.clientHeight;
  return () => {
    const [largest] = [...document.querySelectorAll('canvas')].sort((a, b) => area(b) - area(a));
    return largest ? describe(contexts.get(largest)) : 'no canvas';
  };
}

function describe(context: unknown): string {
  if (context instanceof CanvasRenderingContext2D) return 'canvas 2D';
  if (context instanceof WebGL2RenderingContext) return `WebGL 2 on ${adapterOf(context)}`;
  if (context instanceof WebGLRenderingContext) return `WebGL 1 on ${adapterOf(context)}`;
  if (!(context instanceof GPUCanvasContext)) return 'a canvas with no context';
  const adapter = context.getConfiguration()?.device.adapterInfo;
  return adapter ? `WebGPU on ${adapter.vendor} ${adapter.architecture}` : 'WebGPU with no device';
}

function adapterOf(gl: WebGLRenderingContext | WebGL2RenderingContext): string {
  return gl.getParameter(
    gl.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER,
  );
}
