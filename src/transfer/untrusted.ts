/** The first checks on anything from a file or a link. Each fault is a `Refusal` in a player's words. */
import * as v from 'valibot';
import { Refusal } from '../rules/core/refusal.ts';
import { LIMITS } from './limits.ts';

export function damaged(detail: string): Refusal {
  return new Refusal(`It is damaged: ${detail}.`);
}

export function parseJson(text: string): unknown {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    throw new Refusal('It is not from Tableside, or it has been cut short.');
  }
  if (nestsDeeper(value, LIMITS.nesting))
    throw new Refusal(`It is nested more than ${LIMITS.nesting} levels deep, which is the limit.`);
  return value;
}

function nestsDeeper(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((part) => nestsDeeper(part, levels - 1));
}

/** @param what Names the value in the message: "the state". */
export function checked<Value>(schema: v.GenericSchema<unknown, Value>, value: unknown, what: string): Value {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const path = v.getDotPath(issue);
  if (issue.type === 'max_length' || issue.type === 'max_entries') {
    const [length, limit] = [issue.received, issue.requirement].map((count) => Number(count).toLocaleString('en'));
    const unit = typeof issue.input === 'string' ? 'characters' : 'items';
    throw new Refusal(`It has ${length} ${unit} at ${path?.slice(0, 80) ?? what}, and the limit is ${limit}.`);
  }
  throw damaged(`${what} has a missing or impossible value${path ? ` at ${path.slice(0, 80)}` : ''}`);
}
