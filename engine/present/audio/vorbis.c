/* The one copy of stb_vorbis's code. */
#ifdef __wasi__ /* not among the systems for which it looks for this itself */
#include <alloca.h>
#endif

#include "vorbis.h"
