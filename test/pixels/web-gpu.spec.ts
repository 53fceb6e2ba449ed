import { expect, test } from 'tickwork/testing/pixels';
import { PROBE } from './support.ts';

test.use({ gameDir: PROBE, webGpu: true });

test('WebGPU names its adapter, and a broken shader is an error', async ({ game, page, errors }) => {
  await game.enterDeterministicMode(1);
  await page.evaluate(async () => {
    const device = await (await navigator.gpu.requestAdapter()).requestDevice();
    const canvas = document.body.appendChild(document.createElement('canvas'));
    canvas.getContext('webgpu').configure({ device, format: 'rgba8unorm' });
    device.createShaderModule({ code: 'nonsense' });
    await device.queue.onSubmittedWorkDone();
  });
  await game.expectRenderer('WebGPU on google swiftshader');
  await expect.poll(() => errors.unexpected()).toEqual([expect.stringMatching(/^WebGPU: .*WGSL/s)]);
  errors.allow(/WGSL/);
});
