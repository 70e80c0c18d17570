/* What the C++ libraries of Visual Studio and Xcode bring in with <iostream>, so that students never include it. */
#include <cfloat>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <ctime>
/* These take long to compile, and a program that never names their namespace can use nothing in them. */
#ifdef SAMPLERUN_STD
#include <algorithm>
#include <limits>
#include <memory>
#include <string>
#include <vector>
#endif
