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

function isContainer(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}
