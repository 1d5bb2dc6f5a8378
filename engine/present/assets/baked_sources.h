/* How a pack notes the SVGs that its art was baked from, so that an overlay renders only those that
 * have changed since. The baker shares this. */
#ifndef MARQUEE_PRESENT_BAKED_SOURCES_H
#define MARQUEE_PRESENT_BAKED_SOURCES_H

#include "marquee/base/hash.h"
#include "marquee/content/load.h"

/* A file in the pack: the mq_svg_hash() of each, in eight bytes, little-endian. */
#define MQ_BAKED_SOURCES "art/sources"

static inline uint64_t mq_svg_hash(mq_file svg)
{
    return mq_hash(svg.bytes, mq_hash(mq_path_name(mq_str_from(svg.name)), 0));
}

#endif
