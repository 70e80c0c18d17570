/* Part of console.c. In a build for a "clean" check, it asks LeakSanitizer at the program's end, and tells the answer.
   Where no answer is told, nothing is known of leaks. */
#ifdef SAMPLERUN_LEAKS
int __lsan_do_recoverable_leak_check(void);
void __sanitizer_set_report_fd(void *file);
int __real_main(int count, char **arguments, char **environment);

/* The program may close or redirect its own outputs. */
static int report_output;

/* A pointer that is left in the frame of a function that has returned would make its block look reachable. */
__attribute__((noinline, no_sanitize_address)) static void wipe_stack(void) {
  volatile char below[1 << 16];
  size_t at;
  for (at = 0; at < sizeof below; at++) below[at] = 0;
}

/* The linker puts this in the place of main. After a call of exit, the variables of main are alive and are not wiped. */
__attribute__((no_sanitize_address)) int __wrap_main(int count, char **arguments, char **environment) {
  int code = __real_main(count, arguments, environment);
  wipe_stack();
  return code;
}

__attribute__((noinline)) static void leak_on_purpose(void) {
  void *volatile block = malloc(1);
  block = malloc(1);
  block = NULL;
}

static void tell_leaks(const char *answer) {
  dprintf(report_output, "\033_leaks %s %s\033\\", getenv("SAMPLERUN_KEY"), answer);
}

/* It runs after the program's own handlers and destructors, which may free what it holds. A search that finds nothing
   is believed only if it then finds a leak that is known to be there. */
__attribute__((destructor(101))) static void look_for_leaks(void) {
  if (__lsan_do_recoverable_leak_check()) {
    tell_leaks("found");
  } else {
    leak_on_purpose();
    wipe_stack();
    if (__lsan_do_recoverable_leak_check()) tell_leaks("none");
  }
  fflush(NULL);
  _Exit(0);
}

__attribute__((constructor(101))) static void leaks_start(void) {
  report_output = dup(1);
  __sanitizer_set_report_fd((void *)(long)report_output);
}
#endif
