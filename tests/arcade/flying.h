/* ShadowFlap in the booth, as the simplest game to try the cabinet on. */
#ifndef MARQUEE_TESTS_FLYING_H
#define MARQUEE_TESTS_FLYING_H

#include "rules/flap.h"
#include "support/booth.h"

/* `files` may be NULL. Each `entropy` gives other run ids. */
Booth *open_flap(const mq_file_ops *files, uint64_t entropy);
/* Keeps the bird about level for that many flaps. */
void fly(Booth *booth, int flaps);
void lose(Booth *booth);
mq_run_label *label(Booth *booth);

void drop_level(Booth *booth, const char *text);
void put_file(const mq_file_ops *files, mq_arena *arena, const char *path, const char *text);
int count_files(Booth *booth, const char *folder, const char *ending);

#endif
