import { STOCK } from '../../rules/hero-realms/cards/content.ts';
import { smallFacesOf } from '../core/kit.ts';
import faces from './faces.ts';

export default smallFacesOf(faces(STOCK), ['Bribe', 'Dire Wolf', 'Life Drain']);
