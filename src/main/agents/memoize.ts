/** For values derived from an object that never changes. They go when it goes. */
export function memoize<Key extends object, Value>(derive: (key: Key) => Value): (key: Key) => Value {
  const kept = new WeakMap<Key, Value>()
  return (key) => {
    if (!kept.has(key)) kept.set(key, derive(key))
    return kept.get(key) as Value
  }
}
