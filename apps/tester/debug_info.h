/* The types in compiled code, from what `readelf --debug-dump=info` prints. C itself cannot list a
 * struct's members. */
#ifndef MARQUEE_TESTER_DEBUG_INFO_H
#define MARQUEE_TESTER_DEBUG_INFO_H

#include "marquee/base/str.h"

/* A type, a struct's member, or something else that the compiler described. */
typedef struct DebugEntry {
    mq_str tag; /* "structure_type", "member", "array_type", "typedef" */
    mq_str name;
    size_t size;   /* 0 where it is that of `type` */
    size_t offset; /* of a member */
    size_t length; /* of one dimension of an array, which is its child */
    struct DebugEntry *type, *first_child, *sibling;
    struct DebugEntry *next; /* of all of them */
    uint64_t address, type_address;
} DebugEntry;

/* The first entry, or NULL. */
const DebugEntry *mq_tester_read_debug_info(mq_arena *arena, mq_str dump);

#endif
