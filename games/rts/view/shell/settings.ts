export interface Setting {
  value: string;
}

/** Something that this browser keeps. Where storage is blocked, it lasts as long as the page. */
function remembered(name: string, initial: string): Setting {
  const key = `ninefold:${name}`;
  let value = initial;
  try {
    value = localStorage.getItem(key) ?? initial;
  } catch {}
  return {
    get value() {
      return value;
    },
    set value(chosen) {
      value = chosen;
      try {
        localStorage.setItem(key, chosen);
      } catch {}
    },
  };
}

export const settings = {
  name: remembered('name', ''),
  view: remembered('view', '3d'),
  detail: remembered('detail', 'adaptive'),
  bars: remembered('bars', 'hurt'),
  edgeScrolling: remembered('edge-scrolling', 'on'),
  /** How many of the first minute's hints are behind the player. */
  hintsDone: remembered('hints-done', '0'),
  /** The faction and the computer's skill in a skirmish: those of the last match that was set up in a lobby. */
  faction: remembered('faction', 'dawn'),
  skill: remembered('skill', 'easy'),
};
