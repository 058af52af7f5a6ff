/** For values derived from an object that never changes. They go when it goes. */
export function memoize<Key extends object, Value>(derive: (key: Key) => Value): (key: Key) => Value {
  const kept = new WeakMap<Key, Value>()
  return (key) => {
    if (!kept.has(key)) kept.set(key, derive(key))
    return kept.get(key) as Value
  }
}

/** The same for a value that also depends on a small setting, of which few are in use. */
export function memoizeWith<Key extends object, Setting, Value>(
  derive: (key: Key, setting: Setting) => Value,
): (key: Key, setting: Setting) => Value {
  const keptFor = memoize((_key: Key) => new Map<string, Value>())
  return (key, setting) => {
    const [kept, name] = [keptFor(key), JSON.stringify(setting)]
    if (!kept.has(name)) kept.set(name, derive(key, setting))
    return kept.get(name) as Value
  }
}
