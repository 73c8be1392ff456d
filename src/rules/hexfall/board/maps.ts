import type { BoardCode } from './board.ts';

export interface NamedMap {
  readonly id: string;
  readonly name: string;
  readonly board: BoardCode;
  /** The publisher gives no boards for the expansion, so those are our own. */
  readonly expansion: boolean;
}

export const MAPS: readonly NamedMap[] = [
  { id: 'basic', name: 'Basic', board: '__Voo-_PoRP-oRooV-ooRo-VPo', expansion: false },
  { id: 'bottleneck', name: 'Bottleneck', board: '_P-Po_Vo-PoooR-_oVo-VooR-oR', expansion: false },
  { id: 'there-and-back', name: 'There and Back', board: '__V-_VoP-VoPoo-_PoooR-__ooR-___R', expansion: false },
  { id: 'arrowhead', name: 'Arrowhead', board: 'R_Ro_R-VoVoV-oooo-ooo-PP-P', expansion: false },
  { id: 'crossroads', name: 'Crossroads', board: '__R_R_R-__o_o_o-__oooo-_Pooo-V_P_P-_V_V', expansion: false },
  {
    id: 'trident-pass',
    name: 'Trident Pass',
    board: '_____R-_____o-_____o-_____o-_____VP-____PoVoooR-____VP-___o-__o-_o-R',
    expansion: false,
  },
  { id: 'pilgrims-road', name: 'Pilgrims’ Road', board: '__PoRoV-_oooToo-_PoRoV-oooToo-PoRoV', expansion: true },
  {
    id: 'hollow-crown',
    name: 'Hollow Crown',
    board: '_____oP-___Rooo-_ooVTo-Poo_VR-ooVTo-_Rooo-__oP',
    expansion: true,
  },
];

export function mapsFor(expansion: boolean): NamedMap[] {
  return MAPS.filter((map) => map.expansion === expansion);
}
