/* The tester's command line. */
#include "checks.h"

#include "marquee/cabinet/command.h"
#include "marquee/cabinet/game_files.h"

#include <stdio.h>
#include <string.h>

typedef struct Check {
    const char *name;
    bool (*run)(const Subject *subject);
    const char *claim;
    int operand_count;
} Check;

static const Check checks[] = {
    {"determinism", mq_test_determinism, "The same inputs give the same states"},
    {"saving", mq_test_saving, "Saving and loading at every tick changes nothing"},
    {"rewinding", mq_test_rewinding, "A rewound, saved and resumed run verifies"},
    {"random_input", mq_test_random_input, "Any input keeps every field in its range"},
    {"view", mq_test_view, "Its controls, sprites and sounds exist, in any window"},
    {"bot", mq_test_bot, "The bot wins every level"},
    {"fields", mq_test_fields, "READELF RULES.a: every member of the state is in the field table",
     2},
};

static int explain(const mq_program *program)
{
    (void)fprintf(stderr, "Usage: %s-tester GAME CHECK\n", program->name);
    for (int i = 0; i < MQ_COUNT(checks); i++)
        (void)fprintf(stderr, "  %-13s %s\n", checks[i].name, checks[i].claim);
    return MQ_EXIT_USAGE;
}

int mq_tester_main(const mq_program *program, int argc, char **argv)
{
    const Check *check = NULL;
    for (int i = 0; i < MQ_COUNT(checks); i++)
        if (argc == 3 + checks[i].operand_count && strcmp(argv[2], checks[i].name) == 0)
            check = &checks[i];
    if (!check)
        return explain(program);

    mq_arena arena = {0}, error_arena = {0};
    mq_errors errors = {.arena = &error_arena};
    mq_library *library = mq_library_open((mq_library_options){.packs = program->packs});
    Subject subject = {.game = mq_games_need(program->games, argv[1], (mq_place){0}, &errors),
                       .packs = program->packs,
                       .data = mq_library_files(library),
                       .operands = argv + 3,
                       .arena = &arena,
                       .errors = &errors};
    bool passed = subject.game && check->run(&subject) && !errors.total;
    (void)fputs(mq_errors_text(&arena, &errors), stderr);
    mq_library_close(library);
    mq_arena_free(&arena);
    mq_arena_free(&error_arena);
    return passed ? MQ_EXIT_DONE : MQ_EXIT_FAILED;
}
