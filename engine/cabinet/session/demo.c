#include "demo.h"

#include "ticks.h"

#define WARM_UP_SECONDS 4.0
#define AFTERMATH_SECONDS 1.5
enum { MOST_TICKS = 3 * 60 * MQ_TICKS_PER_SECOND };

typedef struct Turn {
    Demo *demo;
    mq_arena *scratch;
    mq_events events;
} Turn;

static const mq_events *bot_tick(void *self, mq_controls *controls)
{
    Turn *turn = self;
    Demo *demo = turn->demo;
    const mq_content *content = &demo->bundle->content;
    if (mq_is_over(demo->state))
        return NULL;
    if (demo->pilot.bot)
        *controls = mq_pilot_decide(demo->pilot, demo->state, content, turn->scratch);
    mq_state_step(demo->game->rules, demo->state, content, *controls, turn->scratch, &turn->events);
    return &turn->events;
}

static void play(Demo *demo, const Equipment *equipment, mq_theatre *theatre, double seconds)
{
    Turn turn = {.demo = demo, .scratch = equipment->frame};
    mq_play_ticks(theatre, &demo->clock, seconds, (TickSource){&turn, bot_tick});
}

/* It joins the game a few seconds in, when there is something to see. */
static void restart(Demo *demo, const Equipment *equipment)
{
    mq_arena_rewind(&demo->arena, demo->before_run);
    demo->state = mq_state_new(&demo->arena, demo->game->rules, &demo->bundle->content,
                               mq_entropy(equipment));
    if (demo->game->bot)
        demo->pilot = mq_pilot_new(&demo->arena, demo->game->bot);
    demo->seconds_over = 0;
    play(demo, equipment, NULL, WARM_UP_SECONDS);
    mq_theatre_cut(demo->theatre, &demo->bundle->content, demo->state);
}

void mq_demo_open(Demo *demo, const mq_game *game, const Equipment *equipment)
{
    mq_errors errors = {.arena = equipment->frame};
    mq_files files = mq_library_files(equipment->library);
    int levels = mq_count_levels(equipment->frame, game->rules, &files);
    demo->game = game;
    demo->bundle = mq_bundle_load(&demo->arena, game->rules, &files,
                                  (mq_bundle_options){.skip_levels = levels * 2 / 5}, &errors);
    if (demo->bundle)
        demo->theatre =
            mq_theatre_open(&demo->arena, game, equipment->library, equipment->canvas, &errors);
    demo->broken = !demo->theatre;
    if (demo->broken)
        return;
    mq_theatre_stage(demo->theatre)->showing = MQ_SHOWING_CARD;
    demo->before_run = mq_arena_here(&demo->arena);
    restart(demo, equipment);
}

void mq_demo_close(Demo *demo)
{
    mq_arena_free(&demo->arena);
    *demo = (Demo){0};
}

void mq_demo_advance(Demo *demo, const Equipment *equipment, double seconds)
{
    const mq_head *head = demo->state;
    play(demo, equipment, demo->theatre, seconds);
    demo->age += seconds;
    if (mq_is_over(head))
        demo->seconds_over += seconds;
    if (demo->seconds_over > AFTERMATH_SECONDS || head->tick > MOST_TICKS)
        restart(demo, equipment);
    mq_theatre_advance(demo->theatre, seconds, mq_clock_blend(&demo->clock));
}
