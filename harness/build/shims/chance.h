/* Part of console.c. It stands in for the C library's random numbers, so that a scenario can say how each draw comes
   out. The others follow glibc's sequence on every system, since a handout may fix the seed and show the result. */
#include <stdint.h>

/* A function or variable of the student's own that has one of these names wins. */
#ifdef _WIN32
#define STAND_IN
#else
#define STAND_IN __attribute__((weak))
#endif

static int is_seeded_for_it;

static void tell(const char *what) { fprintf(stderr, "\033_%s %s\033\\", what, getenv("SAMPLERUN_KEY")); }

/* The scenario's next draw, if one is left: the nth, from 0, of so many outcomes. */
static int steer(long *nth, long *outcomes) {
  static char *left;
  static int has_told;
  if (!left) left = getenv("SAMPLERUN_DRAWS");
  if (!left || !*left) {
    if ((left || is_seeded_for_it) && !has_told) tell("seeded"), has_told = 1;
    return 0;
  }
  *nth = strtol(left, &left, 10) - 1;
  *outcomes = strtol(left, &left, 10);
  tell("steered");
  return 1;
}

/* A number below "range" that gives that outcome both as a remainder and when it is scaled. */
static long steered_below(double range, long nth, long outcomes) {
  long middle = (long)((nth + 0.5) / outcomes * range), lowest = middle - middle % outcomes;
  return lowest + (double)nth < range ? lowest + nth : lowest - outcomes + nth;
}

/* A seed that the program chose is kept, unless it is the time of day or the scenario gives draws. */
static long fixed(long seed) {
  const char *ours = getenv("SAMPLERUN_SEED");
  int is_clock = (uint32_t)seconds_now() - (uint32_t)seed < 60;
  is_seeded_for_it = ours && (is_clock || getenv("SAMPLERUN_DRAWS"));
  return is_seeded_for_it ? atol(ours) : seed;
}

static uint32_t lagged[31];
static unsigned long drawn;

static long next_lagged(void) {
  drawn++;
  return (lagged[(drawn + 2) % 31] += lagged[(drawn - 1) % 31]) >> 1;
}

static void seed_lagged(int32_t seed) {
  int at;
  int64_t word = seed ? seed : 1;
  for (at = 0; at < 31; at++, word = (word * 16807 % 2147483647 + 2147483647) % 2147483647) lagged[at] = (uint32_t)word;
  for (drawn = 0; drawn < 310;) next_lagged();
}

/* From 0 to 2^31 - 1 on every system. console.h gives Windows this RAND_MAX, since its own would change rand() % 6. */
static long draw_31_bits(void) {
  long nth, outcomes;
  if (!drawn) seed_lagged(1);
  return steer(&nth, &outcomes) ? steered_below(2147483648.0, nth, outcomes) : next_lagged();
}

STAND_IN void srand(unsigned seed) { seed_lagged((int32_t)fixed(seed)); }
STAND_IN int rand(void) { return (int)draw_31_bits(); }

#ifndef _WIN32
static unsigned short state48[3];

STAND_IN void srandom(unsigned seed) { seed_lagged((int32_t)fixed(seed)); }
STAND_IN long random(void) { return draw_31_bits(); }

STAND_IN void srand48(long seed) {
  seed = fixed(seed);
  state48[0] = 0x330e, state48[1] = (unsigned short)seed, state48[2] = (unsigned short)(seed >> 16);
}

STAND_IN long mrand48(void) { return jrand48(state48); }

STAND_IN long lrand48(void) {
  long nth, outcomes;
  return steer(&nth, &outcomes) ? steered_below(2147483648.0, nth, outcomes) : nrand48(state48);
}

STAND_IN double drand48(void) {
  long nth, outcomes;
  return steer(&nth, &outcomes) ? (nth + 0.5) / outcomes : erand48(state48);
}

/* It takes no seed, so it is never the same twice unless it is seeded here. */
STAND_IN uint32_t arc4random_uniform(uint32_t outcomes) {
  if (!drawn) seed_lagged((int32_t)fixed((long)seconds_now()));
  return outcomes ? (uint32_t)draw_31_bits() % outcomes : 0;
}
#endif
