/* The check of a view: its controls are the rules' buttons, and all that it names is there. */
#include "plays.h"

#include "marquee/base/names.h"
#include "marquee/cabinet/theatre.h"
#include "marquee/platform/headless.h"
#include "marquee/present/overlay.h"

#include <string.h>

enum { TICKS_TO_A_FRAME = 40 };

static void check_defaults(const Subject *subject, int row)
{
    const mq_control *controls = subject->game->view->controls;
    mq_bindings bindings = mq_default_bindings(controls);
    const mq_source *rewinding = bindings.sources[mq_control_count(controls)];
    mq_str rest = mq_str_from(controls[row].defaults);
    for (int slot = 0; rest.size; slot++) {
        mq_str name = mq_str_trim(mq_str_cut(&rest, ','));
        mq_source source = slot < MQ_MAX_BINDINGS ? bindings.sources[row][slot] : 0;
        if (!source || source == rewinding[0] || source == rewinding[1])
            mq_fail(subject->errors, subject->game->rules->id,
                    "the control '%s' cannot have '%.*s': it is no key or button, or the "
                    "cabinet's own, or one too many",
                    controls[row].name, MQ_STR_ARGS(name));
    }
}

static bool check_controls(const Subject *subject)
{
    const mq_rules *rules = subject->game->rules;
    const mq_control *controls = subject->game->view->controls;
    int buttons = mq_names_count(rules->buttons), events = mq_names_count(rules->events);
    int count = mq_control_count(controls);
    if (buttons < 1 || buttons > MQ_MAX_BUTTONS)
        return mq_fail(subject->errors, rules->id, "rules have 1 to %d buttons", MQ_MAX_BUTTONS);
    if (events < MQ_FIRST_GAME_EVENT || events > MQ_MAX_EVENT_TYPES)
        return mq_fail(subject->errors, rules->id,
                       "the rules' events start with MQ_COMMON_EVENT_NAMES, and are at most %d",
                       MQ_MAX_EVENT_TYPES);
    for (int row = 0; row < MQ_MIN(buttons, count); row++)
        if (strcmp(controls[row].name, rules->buttons[row]) != 0)
            return mq_fail(subject->errors, rules->id,
                           "the view's control number %d must be the rules' button '%s'", row + 1,
                           rules->buttons[row]);
    for (int row = 0; row < count; row++)
        check_defaults(subject, row);
    return !subject->errors->total;
}

static void show(const Play *play, mq_theatre *theatre, mq_canvas *canvas)
{
    static const int windows[][2] = {{1024, 768}, {390, 844}, {844, 390}};
    void *state = mq_tester_start(play);
    mq_events events;
    mq_theatre_cut(theatre, play->content, state);
    for (int tick = 0; tick < play->ticks; tick++) {
        if (tick % TICKS_TO_A_FRAME == 0) {
            const int *size = windows[tick / TICKS_TO_A_FRAME % MQ_COUNT(windows)];
            mq_canvas_begin(canvas, size[0], size[1], MQ_BLACK);
            mq_theatre_advance(theatre, (double)TICKS_TO_A_FRAME / MQ_TICKS_PER_SECOND, 1);
            mq_theatre_draw(theatre, (mq_rect){0, 0, size[0], size[1]});
            mq_canvas_present(canvas);
        }
        mq_theatre_before_tick(theatre);
        mq_tester_step(play, state, &events);
        mq_theatre_after_tick(theatre, play->script[tick], &events);
    }
}

static bool watch(const Play *play)
{
    const Subject *subject = play->subject;
    mq_arena arena = {0};
    mq_headless *headless = mq_headless_new(&arena, (mq_headless_options){0});
    mq_library *library = mq_library_open(
        (mq_library_options){.packs = subject->packs, .platform = mq_headless_platform(headless)});
    mq_canvas *canvas = mq_canvas_open(library);
    mq_theatre *theatre = mq_theatre_open(&arena, subject->game, library, canvas, subject->errors);
    if (theatre)
        show(play, theatre, canvas);
    mq_assets_mention_missing(mq_library_assets(library, play->rules->id));
    (void)mq_library_poll(library, subject->errors);
    mq_canvas_close(canvas);
    mq_library_close(library);
    mq_arena_free(&arena);
    return !subject->errors->total;
}

bool mq_test_view(const Subject *subject)
{
    return check_controls(subject) && mq_tester_each_play(subject, true, watch);
}
