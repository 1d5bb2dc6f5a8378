/* stb_vorbis, reading from memory only. */
#ifndef MARQUEE_AUDIO_VORBIS_H
#define MARQUEE_AUDIO_VORBIS_H

#define STB_VORBIS_NO_STDIO
#define STB_VORBIS_NO_PUSHDATA_API
#include <stb_vorbis.h>

#endif
