import { createRequire } from "node:module";

/** Makes the value on first use, and keeps it. */
export function lazy<T>(make: () => T): () => T {
  let made: { value: T } | undefined;
  return () => (made ??= { value: make() }).value;
}

/** Works out the result for each distinct text once. With `most` results in hand, it starts afresh. */
export function memoized<T>(work: (text: string) => T, most = Infinity): (text: string) => T {
  let known = new Map<string, T>();
  return (text) => {
    if (known.has(text)) return known.get(text) as T;
    const result = work(text);
    // A cleared Map keeps what it held alive until a full collection.
    if (known.size >= most) known = new Map();
    known.set(text, result);
    return result;
  };
}

/** Grading is synchronous, so a library that few scans need is required from `node_modules` on first use. */
export function lazyLibrary<T>(name: string): () => T {
  return lazy(() => createRequire(import.meta.url)(name) as T);
}
