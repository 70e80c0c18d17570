/* Stands in for the header that Visual Studio adds to a new project. */
#include <stdio.h>
#include <tchar.h>
