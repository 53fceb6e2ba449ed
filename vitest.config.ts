import { defineConfig } from 'vitest/config';

const conditions = ['tickwork-source'];

export default defineConfig({
  resolve: { conditions },
  ssr: { resolve: { conditions } },
  test: {
    include: [
      'test/soak/*.test.ts',
      'bench/{harness,replication}/*.test.ts',
      '{src,games,scripts}/**/*.test.ts',
    ],
    // Vitest's default spares a core, which is half of a small machine.
    maxWorkers: '100%',
    // Generous, so that a busy machine fails no test.
    testTimeout: 30_000,
    // The source's own type errors are reported by the type check in `npm test`.
    typecheck: {
      enabled: true,
      include: ['{src,games}/**/*.test-d.ts'],
      ignoreSourceErrors: true,
    },
  },
});
