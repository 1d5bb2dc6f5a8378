/* ShadowFlap in the cabinet, as the simplest game to try the cabinet on. */
#ifndef MARQUEE_TESTS_FLYING_H
#define MARQUEE_TESTS_FLYING_H

#include "rules/flap.h"
#include "support/cabinet.h"

/* `files` may be NULL. Each `entropy` gives other run ids. */
TestCabinet *open_flap(const mq_file_ops *files, uint64_t entropy);
/* Keeps the bird about level for that many flaps. */
void fly(TestCabinet *cabinet, int flaps);
void lose(TestCabinet *cabinet);
mq_run_label *label(TestCabinet *cabinet);

void drop_level(TestCabinet *cabinet, const char *text);
void put_file(const mq_file_ops *files, mq_arena *arena, const char *path, const char *text);
int count_files(TestCabinet *cabinet, const char *folder, const char *ending);

#endif
