/* Verifies the replays named, with each game's rules and no cabinet. It is small enough to build
 * again with each compiler and set of flags. MARQUEE_RULES is GAME(id) for each listed game. */
#include "marquee/run/run_file.h"

#include "support/sim.h"

#include <stdio.h>

#define GAME(id) extern const mq_rules id##_rules;
MARQUEE_RULES
#undef GAME
#define GAME(id) &id##_rules,
static const mq_rules *const all_rules[] = {MARQUEE_RULES};

static void verify(mq_file file, mq_errors *errors)
{
    mq_run_summary summary;
    if (!mq_run_peek(file, &summary, errors))
        return;
    int game = MQ_COUNT(all_rules) - 1;
    while (game > 0 && strcmp(all_rules[game]->id, summary.game) != 0)
        game--;
    mq_run *run = mq_run_decode(all_rules[game], file, NULL, errors);
    if (run && mq_run_index(run, INT32_MAX) && mq_run_check(run, file.name, errors))
        (void)printf("%s: %d ticks, the same\n", file.name, mq_run_indexed(run));
    mq_run_free(run);
}

int main(int argc, char **argv)
{
    mq_arena arena = {0};
    mq_errors errors = {.arena = &arena};
    for (int i = 1; i < argc; i++)
        verify((mq_file){argv[i], sim_read(&arena, argv[i])}, &errors);
    (void)fputs(mq_errors_text(&arena, &errors), stderr);
    mq_arena_free(&arena);
    return argc < 2 || errors.total > 0;
}
