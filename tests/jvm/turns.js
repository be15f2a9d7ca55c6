/** Lets a few go at a time, in the order in which they ask. */
export class Turns {
  #free;
  #waiting = [];

  constructor(atOnce) {
    this.#free = atOnce;
  }

  /** Resolves to a function that ends the turn, and may be called more than once. */
  async take() {
    if (this.#free > 0) this.#free--;
    else await new Promise((resolve) => this.#waiting.push(resolve));
    let hasEnded = false;
    return () => {
      if (hasEnded) return;
      hasEnded = true;
      if (this.#waiting.length > 0) this.#waiting.shift()();
      else this.#free++;
    };
  }
}
