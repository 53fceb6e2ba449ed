import { dots } from '../../../dots.ts';

export default dots({ name: 'probe' });
