import { STOCK } from '../../rules/heroes-fall/cards/content.ts';
import { smallFacesOf } from '../core/kit.ts';
import faces from './faces.ts';

export default smallFacesOf(faces(STOCK), ['Pit Champion', 'Bog Hag', 'Mother of Eels']);
