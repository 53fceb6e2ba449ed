import { defineConfig } from 'vitest/config';

const conditions = ['tickwork-source'];

export default defineConfig({
  resolve: { conditions },
  ssr: { resolve: { conditions } },
  test: { include: ['{src,games}/**/*.test.ts'] },
});
