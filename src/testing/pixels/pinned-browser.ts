import { fileURLToPath } from 'node:url';
import type { LaunchOptions } from '@playwright/test';
import { findChromium, HOW_TO_GET_CHROMIUM, OFFLINE_FLAGS } from './chromium.ts';

/** Everything is drawn in software, by the same code on every processor, and whole each time. */
const DRAWING_FLAGS = [
  '--use-angle=swiftshader',
  '--enable-unsafe-swiftshader',
  '--disable-accelerated-2d-canvas',
  '--disable-gpu-rasterization',
  '--disable-partial-raster',
  '--disable-skia-runtime-opts',
  '--disable-smooth-scrolling',
  '--force-color-profile=srgb',
  '--disable-lcd-text',
  '--font-render-hinting=none',
];

/** Without Vulkan, WebGPU computes but its canvas stays blank. */
const WEBGPU_FLAGS = ['--enable-unsafe-webgpu', '--enable-features=Vulkan', '--use-vulkan=swiftshader'];

/** Hides the machine's fonts and their settings, on Linux. */
const FONTCONFIG_FILE = fileURLToPath(new URL('assets/fonts.conf', import.meta.url));

export const PINNED_PAGE = {
  viewport: { width: 960, height: 540 },
  deviceScaleFactor: 1,
  locale: 'en-US',
  timezoneId: 'UTC',
  colorScheme: 'light',
  serviceWorkers: 'block',
} as const;

export function pinnedLaunch(hasWebGpu: boolean): LaunchOptions {
  const executablePath = findChromium();
  if (!executablePath) throw new Error(HOW_TO_GET_CHROMIUM);
  return {
    executablePath,
    args: [...OFFLINE_FLAGS, ...DRAWING_FLAGS, ...(hasWebGpu ? WEBGPU_FLAGS : ['--disable-gpu-compositing'])],
    env: { ...process.env, FONTCONFIG_FILE, LANGUAGE: 'en_US' },
  };
}
