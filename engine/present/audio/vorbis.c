/* The one copy of stb_vorbis's code. */
#include "vorbis.h"
