import * as v from 'valibot';

/** The version that every stored JSON format has now. */
const VERSION = 1;

export type Reading<Value> =
  | { readonly status: 'read'; readonly value: Value }
  | { readonly status: 'newer' | 'damaged'; readonly cause: string };

export function writeVersioned(value: object, indent?: number): string {
  return `${JSON.stringify({ version: VERSION, ...value }, undefined, indent)}\n`;
}

export function readVersioned<Value>(schema: v.GenericSchema<unknown, Value>, text: string): Reading<Value> {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    return { status: 'damaged', cause: 'it is not complete JSON' };
  }
  const version = json instanceof Object && 'version' in json ? json.version : undefined;
  if (typeof version === 'number' && version > VERSION)
    return { status: 'newer', cause: 'a newer Kaboom wrote it' };
  if (version !== VERSION) return { status: 'damaged', cause: 'it has no version' };
  const result = v.safeParse(schema, json);
  if (result.success) return { status: 'read', value: result.output };
  return {
    status: 'damaged',
    cause: `"${v.getDotPath(result.issues[0]) ?? 'its content'}" is missing or wrong`,
  };
}
