// A value that can be listened to. Values are replaced, never changed in place.

export interface Readable<T> {
  readonly value: T;
  /** Calls `listener` on each later change, until the returned function is called. */
  subscribe(listener: (value: T) => void): () => void;
}

export class Store<T> implements Readable<T> {
  #value: T;
  readonly #listeners = new Set<(value: T) => void>();

  constructor(value: T) {
    this.#value = value;
  }

  get value(): T {
    return this.#value;
  }

  set(value: T): void {
    if (Object.is(value, this.#value)) return;
    this.#value = value;
    for (const listener of [...this.#listeners]) listener(this.#value);
  }

  subscribe(listener: (value: T) => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }
}

/** Waits until `pick` finds something in the store's value, and gives it. Fails if `pick` throws. */
export function until<T, Found>(
  store: Readable<T>,
  pick: (value: T) => Found | false | null | undefined,
): Promise<Found> {
  return new Promise((resolve, reject) => {
    const stop = store.subscribe(check);
    check(store.value);

    function check(value: T) {
      try {
        const found = pick(value);
        if (found === false || found === null || found === undefined) return;
        resolve(found);
      } catch (error) {
        reject(error);
      }
      stop();
    }
  });
}
