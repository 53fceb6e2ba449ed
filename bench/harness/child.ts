// The other end of `Process`.
import type { Call, Reply } from './process.ts';

async function answer({ module, name, args }: Call): Promise<Reply> {
  try {
    const exports = await import(/* @vite-ignore */ module);
    return { result: await exports[name](...args) };
  } catch (error) {
    return { error: `${module}: ${(error as Error).message}` };
  }
}

process.on('message', async (call: Call) => process.send?.(await answer(call)));
process.on('disconnect', () => process.exit());
