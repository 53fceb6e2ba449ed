import type { Cancel } from '../net/clock.ts';
import { realClock } from './clock.ts';
import { GameClock } from './game-clock.ts';

/** The page's one clock. Views, solo matches, replays and the document's animations all follow it. */
export const pageClock: GameClock = /* @__PURE__ */ withAnimations(/* @__PURE__ */ new GameClock(realClock));

function withAnimations(clock: GameClock): GameClock {
  /** The animations that are off their own playback rate, with that rate. */
  const ownRates = new Map<Animation, number>();
  let stopWatching: Cancel | undefined;

  const release = (animation: Animation): void => {
    animation.playbackRate = ownRates.get(animation) as number;
    ownRates.delete(animation);
  };
  const paceNewcomers = (advancedMs = 0): void => {
    for (const animation of ownRates.keys()) if (isOver(animation)) release(animation);
    for (const animation of document.getAnimations()) {
      const { target } = animation.effect as KeyframeEffect;
      if (ownRates.has(animation) || target?.closest('[data-real-time]')) continue;
      if (advancedMs) advanceAnimation(animation, advancedMs);
      if (isOver(animation)) continue;
      ownRates.set(animation, animation.playbackRate);
      animation.playbackRate *= clock.rate;
    }
  };

  clock.onChange((advancedMs) => {
    stopWatching?.();
    for (const animation of ownRates.keys()) release(animation);
    if (clock.rate === 1) return;
    paceNewcomers(advancedMs);
    // Nothing announces a new animation, so each frame looks for them before it is painted.
    stopWatching = clock.onFrame(() => paceNewcomers());
  });
  return clock;
}

const isOver = ({ playState }: Animation): boolean => playState === 'finished' || playState === 'idle';

/** Leaves alone one that is paused, or that follows a scrollbar and so has no time in milliseconds. */
export function advanceAnimation(animation: Animation, durationMs: number): void {
  const { playState, currentTime, playbackRate } = animation;
  if (playState === 'running' && typeof currentTime === 'number')
    animation.currentTime = currentTime + durationMs * playbackRate;
}
