/* Part of console.c: the fast path. drive/host.ts describes the lines and the mark. */
#ifdef __linux__
#include <fcntl.h>
#include <sys/wait.h>

enum { LONGEST_RUN_LINE = 1 << 16, MOST_ARGUMENTS = 100 };

static char *from_hex(char *word) {
  char *to = word;
  for (const char *from = word; *from; from += 2) *to++ = (char)strtol((char[]){from[0], from[1], 0}, NULL, 16);
  *to = 0;
  return word;
}

/* The count of main's arguments is settled before any constructor runs, so the program is loaded anew. */
static void become_run(char *program) {
  char *arguments[MOST_ARGUMENTS + 2] = {program}, *word;
  int count = 1;
  while ((word = strtok(NULL, " \n"))) {
    if (*word == 'a') arguments[count++] = from_hex(word + 1);
    else putenv(from_hex(word + 1));
  }
  setenv("SAMPLERUN_HOST", "run", 1);
  execv(program, arguments);
  abort();
}

static void serve(void) {
  char line[LONGEST_RUN_LINE], *program = realpath("/proc/self/exe", NULL), *key;
  int status;
  pid_t child;
  while (program && fgets(line, sizeof line, stdin)) {
    if (*line != '>') continue;
    key = strtok(line + 1, " \n");
    if ((child = fork()) == 0) become_run(program);
    if (child < 0 || waitpid(child, &status, 0) != child) break;
    if (WIFEXITED(status)) printf("\033_ended %s code %d\033\\", key, WEXITSTATUS(status));
    else printf("\033_ended %s signal %d\033\\", key, WTERMSIG(status));
    fflush(stdout);
  }
  _Exit(0);
}

static void host_start(void) {
  const char *role = getenv("SAMPLERUN_HOST");
  if (role && !strcmp(role, "serve")) serve();
}

/* Whether this line is the host's word for the end of input. The run's input has then really ended. */
static int host_closes_input(const char *line) {
  if (*line != 4 || !getenv("SAMPLERUN_HOST")) return 0;
  if (line[1] != '.') _Exit(0);
  dup2(open("/dev/null", O_RDONLY), 0);
  return 1;
}
#else
static void host_start(void) {}
static int host_closes_input(const char *line) { return 0; }
#endif
