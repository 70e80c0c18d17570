/* Part of console.c. It stands in for the C library's time of day, so that a scenario can set it. The clock that is set
   moves only by a millisecond at each look and by each sleep, so it shows the same in every run. */
#include <stdint.h>
#include <time.h>

#if defined(__linux__) && defined(__LP64__)
#include <errno.h>
#include <sys/syscall.h>
#include <sys/time.h>

enum { NANOS_A_LOOK = 1000000, NANOS_A_SECOND = 1000000000 };
static int64_t nanos_passed;

/* The time of day. Only a look that is the program's own moves the clock on. */
static struct timespec time_of_day(int64_t step) {
  const char *date = getenv("SAMPLERUN_DATE");
  int64_t passed = __sync_fetch_and_add(&nanos_passed, step);
  struct timespec now = {passed / NANOS_A_SECOND, passed % NANOS_A_SECOND};
  if (date) now.tv_sec += atol(date);
  else syscall(SYS_clock_gettime, CLOCK_REALTIME, &now);
  return now;
}

static time_t seconds_now(void) { return time_of_day(0).tv_sec; }

static int sleep_for(const struct timespec *length, struct timespec *left) {
  int error = clock_nanosleep(CLOCK_REALTIME, 0, length, left);
  if (error) errno = error;
  else __sync_fetch_and_add(&nanos_passed, length->tv_sec * NANOS_A_SECOND + length->tv_nsec);
  return error ? -1 : 0;
}

/* They are weak, so a function or variable of the student's own that has one of these names wins. */
__attribute__((weak)) time_t time(time_t *target) {
  time_t now = time_of_day(NANOS_A_LOOK).tv_sec;
  if (target) *target = now;
  return now;
}

/* C++'s system_clock calls this too. */
__attribute__((weak)) int clock_gettime(clockid_t clock, struct timespec *target) {
  if (clock != CLOCK_REALTIME && clock != CLOCK_REALTIME_COARSE) return (int)syscall(SYS_clock_gettime, clock, target);
  *target = time_of_day(NANOS_A_LOOK);
  return 0;
}

__attribute__((weak)) int timespec_get(struct timespec *target, int base) {
  if (base != TIME_UTC) return 0;
  *target = time_of_day(NANOS_A_LOOK);
  return base;
}

/* C libraries differ in the type of its second parameter, so it has its name only for the linker. */
__attribute__((weak)) int samplerun_gettimeofday(struct timeval *target, void *zone) __asm__("gettimeofday");
int samplerun_gettimeofday(struct timeval *target, void *zone) {
  struct timespec now = time_of_day(NANOS_A_LOOK);
  if (target) *target = (struct timeval){now.tv_sec, now.tv_nsec / 1000};
  if (zone) memset(zone, 0, sizeof(struct timezone));
  return 0;
}

__attribute__((weak)) int nanosleep(const struct timespec *length, struct timespec *left) {
  return sleep_for(length, left);
}

__attribute__((weak)) int usleep(useconds_t micros) {
  return sleep_for(&(struct timespec){micros / 1000000, micros % 1000000 * 1000L}, NULL);
}

__attribute__((weak)) unsigned sleep(unsigned seconds) {
  struct timespec length = {seconds, 0};
  return sleep_for(&length, &length) ? (unsigned)length.tv_sec : 0;
}
#else
static time_t seconds_now(void) { return time(NULL); }
#endif
