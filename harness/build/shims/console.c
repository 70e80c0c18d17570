/* Linked into every C and C++ program, to make a pipe behave as the student's console did. It reads a line at a
   time, as a terminal does, so it knows when a read would block and can say so to the portable driver. */
#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include "clock.h"
#include "chance.h"
#include "host.h"
#include "leaks.h"
#include "trace.h"

static char storage[4100];
static char *next = storage;

/* "void main" returns any number, and a sandbox reports signals as numbers too. */
static void end_normally(void) {
  fflush(NULL);
  _Exit(0);
}

/* It runs before the program's own constructors, so that each run of a host has those to itself. */
__attribute__((constructor(101))) static void start(void) {
  host_start();
  setvbuf(stdout, NULL, _IONBF, 0);
  /* Windows buffers stderr too when it is a pipe. */
  setvbuf(stderr, NULL, _IONBF, 0);
  dup2(1, 2);
  if (!getenv("SAMPLERUN_KEEP_EXIT_CODE")) atexit(end_normally);
  trace_start();
}

int samplerun_peek(void) {
  const char *mark = getenv("SAMPLERUN_WAIT_MARK");
  if (!*next) {
    fflush(stdout);
    if (mark) fputs(mark, stderr);
    /* The gap at the front leaves room for ungetc. */
    next = storage + 4;
    do {
      if (!fgets(next, sizeof storage - 4, stdin)) *next = 0;
    } while (host_closes_input(next));
    trace_line_read();
  }
  return *next ? (unsigned char)*next : EOF;
}

int samplerun_getchar(void) { return samplerun_peek() == EOF ? EOF : (unsigned char)*next++; }

int samplerun_getc(FILE *file) { return file == stdin ? samplerun_getchar() : getc(file); }

int samplerun_ungetc(int character, FILE *file) {
  if (file != stdin) return ungetc(character, file);
  if (character == EOF || next == storage) return EOF;
  *--next = (char)character;
  return character;
}

char *samplerun_fgets(char *text, int size, FILE *file) {
  int length = 0;
  if (file != stdin) return fgets(text, size, file);
  while (length < size - 1 && (length == 0 || text[length - 1] != '\n') && samplerun_peek() != EOF) {
    text[length++] = *next++;
  }
  if (length == 0 && size != 1) return NULL;
  text[length] = 0;
  return text;
}

char *samplerun_gets_s(char *text, size_t size) {
  size_t length = 0;
  int character;
  if (samplerun_peek() == EOF) return NULL;
  while ((character = samplerun_getchar()) != EOF && character != '\n') {
    if (length + 1 < size) text[length++] = (char)character;
  }
  text[length] = 0;
  return text;
}

char *samplerun_gets(char *text) { return samplerun_gets_s(text, sizeof storage); }

long samplerun_getline(char **text, size_t *size, FILE *file) {
  size_t length = 0;
  int character = 0;
  while (character != '\n' && (character = samplerun_getc(file)) != EOF) {
    if (!*text || length + 2 > *size) *text = realloc(*text, *size = 2 * length + 128);
    (*text)[length++] = (char)character;
    (*text)[length] = 0;
  }
  return length ? (long)length : -1;
}

static void skip_space(void) {
  while (isspace(samplerun_peek())) next++;
}

/* Stores the character that starts here, and returns how many bytes it has. */
static int wide_from(const char *text, wchar_t *target) {
  int length = mbtowc(target, text, strlen(text));
  if (length > 0) return length;
  *target = (unsigned char)*text;
  return 1;
}

/* One conversion such as "%2d" or "%[^\n]". The C library does the converting, on the line in hand. */
static int convert(const char *from, const char *to, char kind, char *target) {
  char piece[300];
  /* A target of 0 is the program's slip, and must crash as it would in the C library. */
  int is_stored = from[1] != '*', used = -1, width = atoi(from + 1 + !is_stored);
  if (kind == 'c') {
    for (width = width ? width : 1; width > 0 && samplerun_peek() != EOF; width--, next++) {
      if (!is_stored) continue;
      if (to[-2] != 'l') *target++ = *next;
      else next += wide_from(next, (wchar_t *)target) - 1, target += sizeof(wchar_t);
    }
    return width == 0;
  }
  if (kind != '[') skip_space();
  if (samplerun_peek() == EOF) return 0;
  snprintf(piece, sizeof piece, "%.*s%%n", (int)(to - from), from);
  if (is_stored) sscanf(next, piece, target, &used);
  else sscanf(next, piece, &used);
  if (used >= 0) next += used;
  return used >= 0;
}

/* With "sized", a size follows each text argument, as scanf_s has it. */
static int scan(const char *format, va_list arguments, int sized) {
  int stored = 0;
  while (*format) {
    const char *from = format++;
    if (isspace((unsigned char)*from)) {
      skip_space();
    } else if (*from != '%' || *format == '%') {
      if (*from == '%') format++, skip_space();
      if (samplerun_peek() != (unsigned char)*from) break;
      next++;
    } else {
      char *target = *format == '*' ? NULL : va_arg(arguments, char *);
      char kind;
      format += strspn(format, "*0123456789hljztLm");
      if (!(kind = *format++)) break;
      if (kind == '[') {
        if (!(format = strchr(format + (*format == '^') + 1, ']'))) break;
        format++;
      }
      if (sized && target && strchr("cs[", kind)) (void)va_arg(arguments, unsigned);
      if (!convert(from, format, kind, target)) break;
      stored += target != NULL;
    }
  }
  return stored == 0 && feof(stdin) && !*next ? EOF : stored;
}

#define WITH_ARGUMENTS(call) \
  va_list arguments;         \
  int result;                \
  va_start(arguments, format); \
  result = call;             \
  va_end(arguments);         \
  return result

int samplerun_scanf(const char *format, ...) { WITH_ARGUMENTS(scan(format, arguments, 0)); }

/* Students leave the sizes out as often as not. An address is never as small as a size. */
int samplerun_scanf_s(const char *format, ...) {
  va_list ahead;
  const char *first = strchr(format, '%');
  int sized = 1;
  if (first && first[1] == 'c') {
    va_start(ahead, format);
    (void)va_arg(ahead, char *);
    sized = (unsigned)va_arg(ahead, size_t) < 4096;
    va_end(ahead);
  }
  WITH_ARGUMENTS(scan(format, arguments, sized));
}

int samplerun_fscanf(FILE *file, const char *format, ...) {
  WITH_ARGUMENTS(file == stdin ? scan(format, arguments, 0) : vfscanf(file, format, arguments));
}

int samplerun_fpurge(FILE *file) {
  if (file == stdin) next += strlen(next);
  return 0;
}

/* Flushing input drops the rest of the line on Windows, and does nothing on Linux. A program may rely on either. */
int samplerun_fflush(FILE *file) {
  if (file != stdin) return fflush(file);
  return getenv("SAMPLERUN_FLUSH_DROPS_LINE") ? samplerun_fpurge(file) : 0;
}

void samplerun_rewind(FILE *file) {
  if (file == stdin) samplerun_fflush(file);
  else rewind(file);
}

/* Commands that only dress or hold the window have nothing to do here. */
int samplerun_system(const char *command) {
  char word[8] = "";
  int at;
  if (command) sscanf(command, " %7[a-zA-Z]", word);
  for (at = 0; word[at]; at++) word[at] = (char)tolower(word[at]);
  for (const char *known = "pause\0cls\0clear\0color\0title\0mode\0chcp\0read\0"; *known; known += strlen(known) + 1) {
    if (!strcmp(word, known)) return 0;
  }
  return system(command);
}
