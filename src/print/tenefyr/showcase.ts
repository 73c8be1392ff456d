import { STOCK } from '../../rules/tenefyr/cards/content.ts';
import { smallFacesOf } from '../core/kit.ts';
import faces from './faces.ts';

export default smallFacesOf(faces(STOCK), ['Hill Ogre', 'Barbarian', 'Orc Raider']);
