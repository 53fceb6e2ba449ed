import { dots } from '../../../dots.ts';

// A game that hides anything is played solo as on a server, and any other in lockstep.
export default dots({ name: 'secretive', sees: () => true });
