// The system's stb library is native code, so this build compiles the one part that it uses.
#define STB_TRUETYPE_IMPLEMENTATION
#include <stb/stb_truetype.h>
