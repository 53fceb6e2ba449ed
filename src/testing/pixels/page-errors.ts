import { type BrowserContext, test as base, expect } from '@playwright/test';

/** Collects console errors, uncaught exceptions and rejections, and shader failures. */
export class PageErrors {
  readonly #seen: string[] = [];
  readonly #allowed: RegExp[] = [];

  /** An error that no pattern matches fails the test. */
  allow(pattern: RegExp): void {
    this.#allowed.push(pattern);
  }

  async watch(context: BrowserContext): Promise<void> {
    context.on('weberror', (error) => this.#seen.push(error.error().stack || error.error().message));
    context.on('console', (message) => {
      if (message.type() === 'error') this.#seen.push(`${message.text()} (${message.location().url})`);
    });
    await context.addInitScript(reportShaderFailures);
  }

  unexpected(): string[] {
    return this.#seen.filter((text) => !this.#allowed.some((pattern) => pattern.test(text)));
  }
}

/** Playwright's `test`, failed by any error in the browser. */
export const strictTest = base.extend<{ errors: PageErrors }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  errors: async ({}, use) => {
    const errors = new PageErrors();
    await use(errors);
    expect(errors.unexpected(), 'errors in the browser').toEqual([]);
  },

  context: async ({ context, errors }, use) => {
    await errors.watch(context);
    await use(context);
    // Closed here, while its server still runs, so that the end of a test causes no errors.
    await context.close();
  },
});

/** Runs in the page, where a shader fails silently unless someone asks. */
function reportShaderFailures(): void {
  for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
    const { compileShader, linkProgram } = prototype;
    prototype.compileShader = function (shader) {
      compileShader.call(this, shader);
      if (this.getShaderParameter(shader, this.COMPILE_STATUS) === false && !this.isContextLost())
        console.error(`A shader failed to compile: ${this.getShaderInfoLog(shader)}`);
    };
    prototype.linkProgram = function (program) {
      linkProgram.call(this, program);
      if (this.getProgramParameter(program, this.LINK_STATUS) === false && !this.isContextLost())
        console.error(`A shader failed to link: ${this.getProgramInfoLog(program)}`);
    };
  }
  // Only a secure page has WebGPU.
  if (!('GPUAdapter' in window)) return;
  const { requestDevice } = GPUAdapter.prototype;
  GPUAdapter.prototype.requestDevice = async function (descriptor) {
    const device = await requestDevice.call(this, descriptor);
    device.addEventListener('uncapturederror', ({ error }) => console.error(`WebGPU: ${error.message}`));
    return device;
  };
}
