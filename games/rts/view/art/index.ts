import type { Kind } from '../../data/catalogue.ts';
import { buildingModel } from './buildings/index.ts';
import type { Model } from './model.ts';
import { unitModel } from './units/index.ts';

const models: Model[] = [];

/** The model of a kind of unit or building, which is built on first use and kept. */
export function modelOf(kind: Kind): Model {
  models[kind.id] ??= kind.tiles > 0 ? buildingModel(kind) : unitModel(kind);
  return models[kind.id];
}
