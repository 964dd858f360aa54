// What the site keeps in the reader's browser.

/** Call a method of a storage. A browser may forbid that, and then nothing is kept. */
export function stored(storage, method, ...args) {
  try {
    return window[storage][method](...args);
  } catch {
    return null;
  }
}
