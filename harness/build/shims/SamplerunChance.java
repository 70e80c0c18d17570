package samplerun;

import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Stands in for java.util.Random, so that a scenario can say how each draw comes out. */
public class SamplerunChance extends Random {
  private static final String SEED = System.getenv("SAMPLERUN_SEED");
  private static final String GIVEN = SamplerunHost.setting("SAMPLERUN_DRAWS");
  private static final String[] DRAWS = GIVEN == null ? new String[0] : GIVEN.split(" ");
  /** All generators that the program did not seed draw from this one, or each new one would repeat the last. */
  private static final Random FIXED = SEED == null ? new Random() : new Random(Long.parseLong(SEED));
  private static final SamplerunChance SHARED = new SamplerunChance();
  private static int used;
  private static boolean hasToldSeeded;

  // Random's constructor sets it through setSeed, so it has no initial value here.
  private boolean isOwnSeed;

  public SamplerunChance() {
    isOwnSeed = false;
  }

  public SamplerunChance(long seed) {
    super(seed);
  }

  public static SamplerunChance current() {
    return SHARED;
  }

  public static double random() {
    return SHARED.nextDouble();
  }

  public static void shuffle(List<?> list) {
    Collections.shuffle(list, SHARED);
  }

  public static void shuffle(List<?> list, Random random) {
    Collections.shuffle(list, random);
  }

  /** A seed that the program chose is kept, unless it is the time or the scenario gives draws. */
  @Override
  public synchronized void setSeed(long seed) {
    super.setSeed(seed);
    boolean isClock = Math.abs(SamplerunClock.peek() - seed) < 60_000 || Math.abs(System.nanoTime() - seed) < 1e9;
    isOwnSeed = GIVEN == null && !isClock;
  }

  @Override
  protected int next(int bits) {
    if (isOwnSeed) return super.next(bits);
    tell("seeded");
    return FIXED.nextInt() >>> (32 - bits);
  }

  /** It gives the outcome as a remainder. */
  @Override
  public int nextInt() {
    return used < DRAWS.length ? nextInt(Integer.parseInt(DRAWS[used + 1])) : super.nextInt();
  }

  @Override
  public int nextInt(int outcomes) {
    if (used == DRAWS.length || outcomes <= 0) return super.nextInt(outcomes);
    if (outcomes != Integer.parseInt(DRAWS[used + 1])) tell("ranged");
    return (int) (nextDouble() * outcomes);
  }

  public int nextInt(int from, int to) {
    return isOwnSeed ? ownBetween(from, to) : from + nextInt(to - from);
  }

  @Override
  public boolean nextBoolean() {
    return used < DRAWS.length ? nextInt(2) == 1 : super.nextBoolean();
  }

  @Override
  public float nextFloat() {
    return used < DRAWS.length ? (float) nextDouble() : super.nextFloat();
  }

  @Override
  public double nextDouble() {
    if (used == DRAWS.length) return super.nextDouble();
    tell("steered");
    used += 2;
    return (Integer.parseInt(DRAWS[used - 2]) - 0.5) / Integer.parseInt(DRAWS[used - 1]);
  }

  /** As Java 17 draws it, which older ones cannot. For a power of two that differs from nextInt(outcomes). */
  private int ownBetween(int from, int to) {
    int outcomes = to - from;
    return from + (Integer.bitCount(outcomes) == 1 ? super.nextInt() & (outcomes - 1) : nextInt(outcomes));
  }

  private static void tell(String what) {
    if (SEED == null || (hasToldSeeded && what.equals("seeded"))) return;
    hasToldSeeded |= what.equals("seeded");
    System.out.print("\033_" + what + " " + System.getenv("SAMPLERUN_KEY") + "\033\\");
    System.out.flush();
  }
}
