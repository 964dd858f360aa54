// What the site keeps in the reader's browser.

/** Call a method of a storage. A browser may forbid that, and then nothing is kept. */
export function stored(storage, method, ...args) {
  try {
    return window[storage][method](...args);
  } catch {
    return null;
  }
}

/** Return the keys in a storage that start with some text. */
export function keysFrom(storage, start) {
  const keys = [];
  while (stored(storage, "key", keys.length) !== null) keys.push(stored(storage, "key", keys.length));
  return keys.filter((key) => key.startsWith(start));
}
