import { setting } from '../../../../platform/settings.ts';

/** The helper asks for each enemy's strength and each hand. Otherwise a fight is just won or failed. */
export const isAddingUp = setting('tenefyr.adding-up', false);
