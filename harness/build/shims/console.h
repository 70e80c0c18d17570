/* Included before every C and C++ source. It sends console input through console.c. */
#ifdef __cplusplus
#include <cctype>
#include <cstdio>
#include <cstdlib>
#ifdef SAMPLERUN_IOSTREAM
#include <iostream>
#endif
extern "C" {
#endif
#include <stdio.h>
#include <stdlib.h>

/* chance.h gives glibc's numbers on every system. Windows' own limit is 32767. */
#undef RAND_MAX
#define RAND_MAX 2147483647

int samplerun_peek(void);
int samplerun_getchar(void);
int samplerun_getc(FILE *file);
int samplerun_ungetc(int character, FILE *file);
char *samplerun_fgets(char *text, int size, FILE *file);
char *samplerun_gets_s(char *text, size_t size);
char *samplerun_gets(char *text);
long samplerun_getline(char **text, size_t *size, FILE *file);
int samplerun_scanf(const char *format, ...) __attribute__((format(scanf, 1, 2)));
int samplerun_scanf_s(const char *format, ...);
int samplerun_fscanf(FILE *file, const char *format, ...) __attribute__((format(scanf, 2, 3)));
int samplerun_fflush(FILE *file);
int samplerun_fpurge(FILE *file);
void samplerun_rewind(FILE *file);
int samplerun_system(const char *command);

#ifdef __cplusplus
}
namespace std {
using ::samplerun_fflush;
using ::samplerun_fgets;
using ::samplerun_fscanf;
using ::samplerun_getc;
using ::samplerun_getchar;
using ::samplerun_rewind;
using ::samplerun_scanf;
using ::samplerun_system;
using ::samplerun_ungetc;
}
#else
#define getline samplerun_getline
#endif

#ifdef SAMPLERUN_IOSTREAM
static struct SamplerunInput : std::streambuf {
  int last;
  SamplerunInput() {
    std::cin.rdbuf(this);
    std::cout << std::unitbuf;
  }
  int underflow() { return samplerun_peek(); }
  int uflow() { return last = samplerun_getchar(); }
  int pbackfail(int character) { return samplerun_ungetc(character == EOF ? last : character, stdin); }
  int sync() { return samplerun_fflush(stdin); }
} samplerun_input;
/* Turning this off would give cin its own buffer back. */
#define sync_with_stdio(...) sync_with_stdio(true)
#endif

#undef getc
#undef getchar
#undef scanf
#undef fscanf
#define getchar samplerun_getchar
#define getc samplerun_getc
#define fgetc samplerun_getc
#define ungetc samplerun_ungetc
#define fgets samplerun_fgets
#define gets samplerun_gets
#define scanf samplerun_scanf
#define fscanf samplerun_fscanf
#define fflush samplerun_fflush
#define fpurge samplerun_fpurge
#define __fpurge samplerun_fpurge
#define rewind samplerun_rewind
#define system samplerun_system

/* Visual Studio's names. */
#define scanf_s samplerun_scanf_s
#define printf_s printf
#define gets_s(...) SAMPLERUN_GETS_S(__VA_ARGS__, 4096, 0)
#define SAMPLERUN_GETS_S(text, size, ...) samplerun_gets_s(text, size)
#define _flushall() samplerun_fpurge(stdin)
