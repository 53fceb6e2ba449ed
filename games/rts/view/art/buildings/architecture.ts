import type { BuildingRole } from '../../../data/types.ts';
import type { Part } from '../kit/index.ts';

/**
 * How a faction builds. Fronts face +z, towards the camera, which never sees the back of anything.
 * Each building stands on the top of the foundation, at a height of zero.
 */
export interface Architecture extends Readonly<Record<BuildingRole, () => Part>> {
  readonly foundation: (tiles: number) => Part;
}
