/* Stands in for the few calls of Windows that only pause or colour a console. */
#pragma once
typedef void *HANDLE;
typedef unsigned short WORD;
typedef unsigned long DWORD;
enum { FOREGROUND_BLUE = 1, FOREGROUND_GREEN = 2, FOREGROUND_RED = 4, FOREGROUND_INTENSITY = 8 };
#define STD_OUTPUT_HANDLE 0
#define GetStdHandle(which) ((HANDLE)0)
#define SetConsoleTextAttribute(console, colour) ((void)0)
#define SetConsoleOutputCP(page) ((void)0)
#define Sleep(milliseconds) ((void)0)
