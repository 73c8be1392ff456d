/** Copies plain JSON. Search copies a state on every iteration, and `structuredClone` is ten times slower. */
export function clone<Value>(value: Value): Value {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) {
    const items = value.slice();
    for (let index = 0; index < items.length; index++) {
      if (typeof items[index] === 'object') items[index] = clone(items[index]);
    }
    return items as Value;
  }
  const copy = { ...value };
  for (const key in copy) {
    if (typeof copy[key] === 'object') copy[key] = clone(copy[key]);
  }
  return copy;
}

/** Compares plain JSON. Key order is ignored, and an undefined field is an absent one. */
export function isEqual(left: unknown, right: unknown): boolean {
  if (left === right) return true;
  if (!isContainer(left) || !isContainer(right)) return false;
  if (Array.isArray(left) !== Array.isArray(right)) return false;
  for (const key in left) if (!isEqual(left[key], right[key])) return false;
  for (const key in right) if (left[key] === undefined && right[key] !== undefined) return false;
  return true;
}

/** The next value, with every part that equals the previous one's replaced by that very part. */
export function keepingIdentity<Value>(previous: unknown, next: Value): Value {
  if (previous === next || !isContainer(previous) || !isContainer(next)) return next;
  if (Array.isArray(previous) !== Array.isArray(next)) return next;
  const kept = (Array.isArray(next) ? [] : {}) as Record<string, unknown>;
  let isSame = Object.keys(previous).length === Object.keys(next).length;
  for (const key in next) {
    kept[key] = keepingIdentity(previous[key], next[key]);
    isSame &&= key in previous && kept[key] === previous[key];
  }
  return (isSame ? previous : kept) as Value;
}

function isContainer(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}
