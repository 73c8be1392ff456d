import { tileFace } from './tiles.ts';

export default (['village', 'portal', 'ruin'] as const).map((terrain) => tileFace(terrain, 50, 'full'));
