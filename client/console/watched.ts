import { useLayoutEffect, useState } from "preact/hooks";

/** A value that lives outside the page's tree, and redraws whoever reads it with `useWatched`. */
export class Watched<T> {
  private readonly watchers = new Set<(value: T) => void>();

  constructor(private value: T) {}

  get(): T {
    return this.value;
  }

  set(value: T): void {
    this.value = value;
    this.watchers.forEach((watcher) => watcher(value));
  }

  /** Calls `watcher` now and on every change, until the returned function is called. */
  watch(watcher: (value: T) => void): () => void {
    this.watchers.add(watcher);
    watcher(this.value);
    return () => this.watchers.delete(watcher);
  }
}

export function useWatched<T>(watched: Watched<T>): T {
  const [value, setValue] = useState(watched.get());
  useLayoutEffect(() => watched.watch(setValue), [watched]);
  return value;
}
