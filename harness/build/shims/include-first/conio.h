/* Stands in for the header of DOS and Windows. Keys come from the typed lines. */
#define getch() getchar()
#define _getch() getchar()
#define getche() getchar()
#define _getche() getchar()
#define kbhit() 1
#define _kbhit() 1
#define clrscr() ((void)0)
