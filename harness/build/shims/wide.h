/* Included after console.h where a source uses wide characters. The console's wide input and output become UTF-8 on the
   ordinary streams, so they need no locale, mix with narrow ones as on Windows and macOS, and pass through console.c. */
#pragma GCC system_header
#ifdef __cplusplus
#include <cwchar>
#endif
#include <stdarg.h>
#include <wchar.h>
#include <wctype.h>

#define SAMPLERUN_WIDE static __attribute__((unused))
enum { SAMPLERUN_WIDE_LINE = 4096, SAMPLERUN_WIDE_PIECE = 300, SAMPLERUN_WIDE_PRINTED = 1 << 20 };

/* Fills at most four bytes, and returns how many. */
SAMPLERUN_WIDE int samplerun_encode(wint_t character, unsigned char *bytes) {
  unsigned long rest = character;
  int count = rest < 0x80 ? 1 : rest < 0x800 ? 2 : rest < 0x10000 ? 3 : 4, at;
  for (at = count - 1; at > 0; at--, rest >>= 6) bytes[at] = 0x80 | (rest & 0x3f);
  bytes[0] = (unsigned char)(count == 1 ? rest : 0xff00 >> count | rest);
  return count;
}

SAMPLERUN_WIDE wint_t samplerun_getwchar(void) {
  int first = samplerun_getchar();
  int more = first < 0xc0 ? 0 : first < 0xe0 ? 1 : first < 0xf0 ? 2 : 3;
  wint_t character = more ? first & (0x3f >> more) : first;
  if (first == EOF) return WEOF;
  while (more-- && (samplerun_peek() & 0xc0) == 0x80) character = character << 6 | (samplerun_getchar() & 0x3f);
  return character;
}

SAMPLERUN_WIDE wint_t samplerun_getwc(FILE *file) { return file == stdin ? samplerun_getwchar() : fgetwc(file); }

SAMPLERUN_WIDE wint_t samplerun_ungetwc(wint_t character, FILE *file) {
  unsigned char bytes[4];
  int count;
  if (file != stdin) return ungetwc(character, file);
  if (character == WEOF) return WEOF;
  for (count = samplerun_encode(character, bytes); count > 0; count--) samplerun_ungetc(bytes[count - 1], stdin);
  return character;
}

SAMPLERUN_WIDE wint_t samplerun_peek_wide(void) { return samplerun_ungetwc(samplerun_getwchar(), stdin); }

SAMPLERUN_WIDE wchar_t *samplerun_fgetws(wchar_t *text, int size, FILE *file) {
  int length = 0;
  if (file != stdin) return fgetws(text, size, file);
  while (length < size - 1 && (length == 0 || text[length - 1] != L'\n') && samplerun_peek() != EOF) {
    text[length++] = samplerun_getwchar();
  }
  if (length == 0 && size != 1) return NULL;
  text[length] = 0;
  return text;
}

SAMPLERUN_WIDE void samplerun_skip_wide_space(void) {
  while (iswspace(samplerun_peek_wide())) samplerun_getwchar();
}

/* One conversion such as "%ls". The C library does it on the rest of the line, and what it leaves is put back. */
SAMPLERUN_WIDE int samplerun_convert_wide(const wchar_t *from, const wchar_t *to, void *target) {
  wchar_t line[SAMPLERUN_WIDE_LINE], piece[SAMPLERUN_WIDE_PIECE];
  int used = -1, left;
  if (to - from + 3 > SAMPLERUN_WIDE_PIECE || !samplerun_fgetws(line, SAMPLERUN_WIDE_LINE, stdin)) return 0;
  wcscpy(wmemcpy(piece, from, to - from) + (to - from), L"%n");
  if (from[1] == L'*') swscanf(line, piece, &used);
  else swscanf(line, piece, target, &used);
  for (left = (int)wcslen(line); left > 0 && left > used; left--) samplerun_ungetwc(line[left - 1], stdin);
  return used >= 0;
}

SAMPLERUN_WIDE int samplerun_vfwscanf(FILE *file, const wchar_t *format, va_list arguments) {
  int stored = 0;
  if (file != stdin) return vfwscanf(file, format, arguments);
  while (*format) {
    const wchar_t *from = format++;
    if (iswspace(*from)) {
      samplerun_skip_wide_space();
    } else if (*from != L'%' || *format == L'%') {
      if (*from == L'%') format++, samplerun_skip_wide_space();
      if (samplerun_peek_wide() != (wint_t)*from) break;
      samplerun_getwchar();
    } else {
      int is_stored = *format != L'*';
      wchar_t kind;
      format += wcsspn(format, L"*0123456789hljztLm");
      if (!(kind = *format++)) break;
      if (kind == L'[') {
        if (!(format = wcschr(format + (*format == L'^') + 1, L']'))) break;
        format++;
      }
      if (!wcschr(L"cC[", kind)) samplerun_skip_wide_space();
      if (!samplerun_convert_wide(from, format, is_stored ? va_arg(arguments, void *) : NULL)) break;
      stored += is_stored;
    }
  }
  return stored == 0 && feof(stdin) ? EOF : stored;
}

SAMPLERUN_WIDE wint_t samplerun_putwc(wchar_t character, FILE *file) {
  unsigned char bytes[4];
  if (file != stdout && file != stderr) return fputwc(character, file);
  return fwrite(bytes, samplerun_encode(character, bytes), 1, file) ? (wint_t)character : WEOF;
}

SAMPLERUN_WIDE wint_t samplerun_putwchar(wchar_t character) { return samplerun_putwc(character, stdout); }

SAMPLERUN_WIDE int samplerun_fputws(const wchar_t *text, FILE *file) {
  for (; *text; text++) {
    if (samplerun_putwc(*text, file) == WEOF) return -1;
  }
  return 1;
}

SAMPLERUN_WIDE int samplerun_vfwprintf(FILE *file, const wchar_t *format, va_list arguments) {
  /* vswprintf does not tell how much room it needs. Pages that are never written cost nothing. */
  static wchar_t *text;
  int length;
  if (file != stdout && file != stderr) return vfwprintf(file, format, arguments);
  if (!text) text = (wchar_t *)calloc(SAMPLERUN_WIDE_PRINTED, sizeof *text);
  length = vswprintf(text, SAMPLERUN_WIDE_PRINTED, format, arguments);
  if (length > 0) samplerun_fputws(text, file);
  return length;
}

#define SAMPLERUN_WITH_ARGUMENTS(call, file) \
  va_list arguments;                         \
  int result;                                \
  va_start(arguments, format);               \
  result = call(file, format, arguments);    \
  va_end(arguments);                         \
  return result

SAMPLERUN_WIDE int samplerun_wscanf(const wchar_t *format, ...) { SAMPLERUN_WITH_ARGUMENTS(samplerun_vfwscanf, stdin); }
SAMPLERUN_WIDE int samplerun_wprintf(const wchar_t *format, ...) { SAMPLERUN_WITH_ARGUMENTS(samplerun_vfwprintf, stdout); }

SAMPLERUN_WIDE int samplerun_fwscanf(FILE *file, const wchar_t *format, ...) {
  SAMPLERUN_WITH_ARGUMENTS(samplerun_vfwscanf, file);
}

SAMPLERUN_WIDE int samplerun_fwprintf(FILE *file, const wchar_t *format, ...) {
  SAMPLERUN_WITH_ARGUMENTS(samplerun_vfwprintf, file);
}

SAMPLERUN_WIDE int samplerun_vwscanf(const wchar_t *format, va_list arguments) {
  return samplerun_vfwscanf(stdin, format, arguments);
}

SAMPLERUN_WIDE int samplerun_vwprintf(const wchar_t *format, va_list arguments) {
  return samplerun_vfwprintf(stdout, format, arguments);
}

#ifdef __cplusplus
namespace std {
using ::samplerun_fgetws;
using ::samplerun_fputws;
using ::samplerun_fwprintf;
using ::samplerun_fwscanf;
using ::samplerun_getwc;
using ::samplerun_getwchar;
using ::samplerun_putwc;
using ::samplerun_putwchar;
using ::samplerun_ungetwc;
using ::samplerun_vfwprintf;
using ::samplerun_vfwscanf;
using ::samplerun_vwprintf;
using ::samplerun_vwscanf;
using ::samplerun_wprintf;
using ::samplerun_wscanf;
}
#endif

#ifdef SAMPLERUN_IOSTREAM
struct SamplerunWideConsole : std::wstreambuf {
  int_type last;
  SamplerunWideConsole() {
    std::wcin.rdbuf(this);
    std::wcout.rdbuf(this);
    std::wcerr.rdbuf(this);
    std::wclog.rdbuf(this);
  }
  int_type underflow() { return samplerun_peek_wide(); }
  int_type uflow() { return last = samplerun_getwchar(); }
  int_type pbackfail(int_type character) { return samplerun_ungetwc(character == WEOF ? last : character, stdin); }
  int_type overflow(int_type character) { return character == WEOF ? 0 : samplerun_putwchar(character); }
};
/* It is never destroyed, since the library flushes these streams at the very end. */
static SamplerunWideConsole *samplerun_wide_console __attribute__((unused)) = new SamplerunWideConsole;
#endif

#undef getwc
#undef getwchar
#undef putwc
#undef putwchar
#undef wscanf
#undef fwscanf
#undef vwscanf
#undef vfwscanf
#define fgetwc samplerun_getwc
#define fputwc samplerun_putwc
#define fgetws samplerun_fgetws
#define fputws samplerun_fputws
#define fwprintf samplerun_fwprintf
#define fwscanf samplerun_fwscanf
#define getwc samplerun_getwc
#define getwchar samplerun_getwchar
#define putwc samplerun_putwc
#define putwchar samplerun_putwchar
#define ungetwc samplerun_ungetwc
#define vfwprintf samplerun_vfwprintf
#define vfwscanf samplerun_vfwscanf
#define vwprintf samplerun_vwprintf
#define vwscanf samplerun_vwscanf
#define wprintf samplerun_wprintf
#define wscanf samplerun_wscanf
