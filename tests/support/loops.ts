/** It is free, goes back on its stack when sacrificed, and sends the next purchase to the hand. */
export const ECHO_COIN = 'Echo Coin,,item,0,4,,,next-card-to-hand,,gold 1; next-card-to-hand';

/** A card file for the smallest game of Hero Realms, with these rows as well. */
export function heroRealmsWith(...rows) {
  return [
    'name,faction,type,cost,copies,defense,guard,primary,ally,sacrifice',
    'Penny,,item,,32,,,gold 1,,',
    'Stick,,item,,8,,,combat 1,,',
    'Club,wild,action,2,10,,,combat 3,,',
    ...rows,
  ].join('\n');
}
