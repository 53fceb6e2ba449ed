import { createRandom, type Seed } from '../../../sim/random.ts';

/** Seeds the generators that third-party code reaches for. */
export function seedRandomness(seed: Seed): void {
  const [math, secure] = [createRandom(`Math ${seed}`), createRandom(`crypto ${seed}`)];
  const digit = (): string => secure.int(0, 15).toString(16);
  Math.random = () => math.float();
  Object.assign(crypto, {
    randomUUID: () => 'xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx'.replaceAll('x', digit),
    getRandomValues(array: ArrayBufferView) {
      const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
      bytes.set(bytes.map(() => secure.uint32()));
      return array;
    },
  });
}
