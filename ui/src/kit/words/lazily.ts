/** A formatter takes time and memory to make, and a window may never use it. */
export function lazily<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => (made ??= make());
}
