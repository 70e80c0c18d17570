/* Stands in for Visual Studio's header. */
#define _tmain main
#define _TCHAR char
