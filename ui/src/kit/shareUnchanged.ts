// In WebKit, what has passed through a busy `Map` lives until the next full garbage collection, and every reply passes
// through Tauri's and the query cache's. Replies that share their parts leave little behind.

const isPlain = (value: unknown): value is Record<string, unknown> =>
  Array.isArray(value) || (value instanceof Object && Object.getPrototypeOf(value) === Object.prototype);

/**
 * Gives a value equal to `reply`, made of `before`'s parts wherever they are the same. Unlike the query library's
 * `replaceEqualDeep`, it swaps them within `reply` itself, since that is the object which is held.
 */
export function shareUnchanged<Value>(before: unknown, reply: Value): Value {
  if (!isPlain(before) || !isPlain(reply) || Array.isArray(before) !== Array.isArray(reply)) return reply;
  const parts: Record<string, unknown> = reply;
  const keys = Object.keys(parts);
  let unchanged = 0;
  for (const key of keys) {
    if (!Object.hasOwn(before, key)) continue;
    parts[key] = shareUnchanged(before[key], parts[key]);
    if (parts[key] === before[key]) unchanged++;
  }
  return unchanged === keys.length && unchanged === Object.keys(before).length ? (before as Value) : reply;
}
