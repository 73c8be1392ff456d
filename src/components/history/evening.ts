/** An evening runs past midnight, until this hour of the next morning. */
const ENDS_AT = 6;

/** From when a finished game is one of tonight's, in milliseconds since 1970. */
export function startOfEvening(now: Date): number {
  const day = now.getDate() - Number(now.getHours() < ENDS_AT);
  return new Date(now.getFullYear(), now.getMonth(), day, ENDS_AT).getTime();
}
