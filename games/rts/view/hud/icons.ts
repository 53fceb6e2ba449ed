import {
  Axe,
  Biohazard,
  Bug,
  Cog,
  Droplets,
  Flame,
  HandFist,
  type IconNode,
  Leaf,
  Moon,
  Skull,
  Snowflake,
  Sun,
  Sunrise,
  Trees,
  WavesHorizontal,
  Zap,
} from 'lucide';
import type { FactionName } from '../../data/factions.ts';
import type { Element } from '../../data/types.ts';

export const CRESTS: Record<FactionName, IconNode> = {
  dawn: Sunrise,
  ironjaw: Axe,
  hollow: Skull,
  thornwood: Trees,
  cogwright: Cog,
  chitter: Bug,
  tide: WavesHorizontal,
  cinder: Flame,
  rime: Snowflake,
};

export const ELEMENT_ICONS: Record<Element, IconNode> = {
  light: Sun,
  fury: HandFist,
  shadow: Moon,
  leaf: Leaf,
  spark: Zap,
  venom: Biohazard,
  water: Droplets,
  fire: Flame,
  frost: Snowflake,
};
