import { createHash } from "node:crypto";

/** Draws that follow from a name alone, so that every run generates the same scenarios. */
export class Random {
  #name;
  #drawn = 0;

  constructor(name) {
    this.#name = name;
  }

  #fraction() {
    const digest = createHash("sha256")
      .update(`${this.#name}/${this.#drawn++}`)
      .digest();
    return digest.readUInt32BE() / 2 ** 32;
  }

  /** Both ends included. */
  between(least, most) {
    return least + Math.floor(this.#fraction() * (most - least + 1));
  }

  chance(probability) {
    return this.#fraction() < probability;
  }

  pick(...choices) {
    return choices[this.between(0, choices.length - 1)];
  }

  ms(least, most) {
    return `${this.between(least, most)}ms`;
  }

  /** Between `least` and `most` results of `make`, which is given each one's index. */
  several(least, most, make) {
    return Array.from({ length: this.between(least, most) }, (_, index) => make(index));
  }
}
