/* A disk to test on, in memory or in a temporary folder whose name is not ASCII. */
#ifndef MARQUEE_PLATFORM_TESTS_SANDBOX_H
#define MARQUEE_PLATFORM_TESTS_SANDBOX_H

#include "marquee/platform/disk.h"

typedef enum SandboxKind { SANDBOX_MEMORY, SANDBOX_SYSTEM } SandboxKind;

typedef struct Sandbox {
    mq_arena arena;
    mq_errors errors;
    const mq_file_ops *files;
    const char *folder; /* exists */
    const char *root;   /* the disk's, inside the folder; not made yet */
    mq_disk *disk;
} Sandbox;

Sandbox *sandbox_open(SandboxKind kind);
void sandbox_close(Sandbox *box);
/* The errors since the last call. */
const char *sandbox_errors(Sandbox *box);

/* SANDBOX_TEST(name) { ... } runs its body on a `box` of each kind. */
#define SANDBOX_TEST(name)                                                        \
    static void name##_in(Sandbox *box);                                          \
    TEST(name)                                                                    \
    {                                                                             \
        for (SandboxKind kind = SANDBOX_MEMORY; kind <= SANDBOX_SYSTEM; kind++) { \
            Sandbox *box = sandbox_open(kind);                                    \
            name##_in(box);                                                       \
            sandbox_close(box);                                                   \
        }                                                                         \
    }                                                                             \
    static void name##_in(Sandbox *box)

#endif
