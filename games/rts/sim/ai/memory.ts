import { t } from 'tickwork/sim';

/** What the computer remembers for a realm, from one decision to the next. */
export const mindFields = { skill: t.enum('easy', 'normal', 'hard') };
