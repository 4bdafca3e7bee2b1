/** Callers that wait for something to free up, and then look again. */
export class Waiters {
  readonly #wakers: (() => void)[] = [];

  wait(): Promise<void> {
    return new Promise((wake) => this.#wakers.push(wake));
  }

  wakeAll(): void {
    for (const wake of this.#wakers.splice(0)) wake();
  }
}
