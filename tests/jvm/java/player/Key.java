package player;

import java.util.SplittableRandom;

/** A place in a scenario, from which a random draw follows. It mirrors crate/src/random.rs. */
public record Key(long bits) {
  static Key ofArrival(long seed, int loadEntry, int arrival) {
    return new Key(0).child(seed).child(loadEntry).child(arrival).child(1);
  }

  /** The JDK's {@code SplittableRandom} is SplitMix64, and steps by this much. */
  private static final long GOLDEN_GAMMA = 0x9e3779b97f4a7c15L;

  public Key child(long index) {
    return new Key(new SplittableRandom(bits + index * GOLDEN_GAMMA).nextLong());
  }

  double uniform() {
    return ((bits >>> 12) + 0.5) / (1L << 52);
  }
}
