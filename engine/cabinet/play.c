/* The player's run from frame to frame: ticks, rewinding, autosaving and the end. */
#include "cabinet.h"

#define AUTOSAVE_SECONDS 5.0
#define COUNT_IN_SECONDS 1.5
#define REST_SECONDS 4.0    /* after the end menu comes, the scene behind it stops */
#define FASTEST_REWIND 12.0 /* times real time, reached after a few seconds of holding */
enum { INDEXED_EACH_FRAME = 120 };

bool mq_game_listens(const Cabinet *cabinet)
{
    return mq_top_screen(cabinet) == SCREEN_PLAY && !cabinet->alert.up && !cabinet->session.menu_up;
}

static double end_delay(const Session *session)
{
    return session->game->view->end_delay > 0 ? session->game->view->end_delay : 1;
}

/* A bare win stands still, and only Esc acts. */
static bool is_final(const Session *session)
{
    return session->game->view->bare_end && mq_run_head(session->run)->phase == MQ_WON;
}

static void show_end(Cabinet *cabinet)
{
    Session *session = &cabinet->session;
    session->end_shown = true;
    mq_push_screen(cabinet, SCREEN_END);
    if (session->unnamed.count && !session->name_declined)
        mq_push_screen(cabinet, SCREEN_NAME);
}

void mq_escape_play(Cabinet *cabinet)
{
    Session *session = &cabinet->session;
    if (is_final(session)) {
        mq_do(cabinet, MQ_DO_LEAVE);
    } else if (mq_is_over(mq_run_head(session->run))) {
        show_end(cabinet);
    } else {
        mq_push_screen(cabinet, SCREEN_PAUSE);
        mq_play_menu_sound(cabinet, "back");
        mq_save_run(cabinet);
    }
}

void mq_count_in(Cabinet *cabinet)
{
    Session *session = &cabinet->session;
    session->count_in = mq_run_head(session->run)->phase == MQ_PLAYING ? COUNT_IN_SECONDS : 0;
}

static void settle(Cabinet *cabinet)
{
    Session *session = &cabinet->session;
    const mq_platform *platform = cabinet->platform;
    mq_write_notes(cabinet);
    session->settled = true;
    session->settlement =
        mq_store_settle(&cabinet->store, session->run, platform->date(platform->self));
    mq_refresh_saves(cabinet);
    if (session->settlement.personal_best)
        mq_play_menu_sound(cabinet, "record");
    uint64_t *id = session->settlement.place && mq_store_is_guest(&cabinet->store)
                       ? MQ_POOL_ADD(session->unnamed)
                       : NULL;
    if (id)
        *id = mq_run_label_of(session->run)->id;
}

static void play_tick(Cabinet *cabinet)
{
    Session *session = &cabinet->session;
    const mq_head *head = mq_run_head(session->run);
    mq_gesture gesture = mq_latch_next(session->latch);
    mq_controls controls = mq_theatre_map(session->theatre, &gesture);
    /* A widget's press waits for a tick in which its button was not already down. */
    unsigned waiting = session->presses & (unsigned)head->held;
    controls.buttons = (controls.buttons | session->presses) & ~waiting;
    session->presses = waiting;
    if ((cabinet->preferences.speed < 100 || cabinet->inspector.halted) &&
        head->phase == MQ_PLAYING)
        mq_run_label_of(session->run)->aids |= MQ_AID_SLOWED;

    mq_theatre_before_tick(session->theatre);
    mq_theatre_after_tick(session->theatre, controls, mq_run_step(session->run, controls));
    mq_move_ghost(cabinet);
    session->buttons_before = gesture.buttons;
    if (mq_is_over(head))
        settle(cabinet);
    else if (head->phase_tick == head->tick && head->phase != MQ_PLAYING)
        mq_store_note_level(&cabinet->store, session->run);
}

/* After a bare loss, a fresh press of the first control plays again. */
static void wait_tick(Cabinet *cabinet)
{
    Session *session = &cabinet->session;
    unsigned buttons = mq_latch_next(session->latch).buttons;
    bool again = buttons & ~session->buttons_before & MQ_BUTTON(0);
    session->buttons_before = buttons;
    mq_theatre_before_tick(session->theatre);
    if (again && session->game->view->bare_end && !is_final(session) &&
        session->seconds_over >= end_delay(session))
        mq_do(cabinet, MQ_DO_RETRY);
}

void mq_rewind_by(Cabinet *cabinet, int ticks)
{
    Session *session = &cabinet->session;
    mq_run *run = session->run;
    int tick = mq_run_head(run)->tick;
    if (ticks == 0 || tick == 0)
        return;
    mq_run_index(run, INT32_MAX);
    if (mq_run_divergence(run)) {
        mq_toast(cabinet, "This run cannot be rewound: its history does not match its state");
        return;
    }
    mq_run_seek(run, tick - ticks);
    if (mq_run_has_begun(run) || session->has_been_saved || session->settled)
        mq_run_label_of(run)->aids |= MQ_AID_REWOUND;
    session->settled = session->end_shown = false;
    session->seconds_over = session->count_in = 0;
    mq_recut(cabinet);
    mq_move_ghost(cabinet);
    if (mq_top_screen(cabinet) != SCREEN_PLAY)
        mq_go_to_scene(cabinet, SCREEN_PLAY);
}

static bool rewind_while_held(Cabinet *cabinet)
{
    Session *session = &cabinet->session;
    Screen top = mq_top_screen(cabinet);
    mq_source source = mq_latch_rewinding(session->latch);
    bool held = source || session->rewind_touched;
    /* Until a page has been drawn, a field with the caret is the last page's. */
    bool typing = mq_ui_is_typing(cabinet->ui) && !cabinet->page.fresh;
    bool for_menu = (top != SCREEN_PLAY && top != SCREEN_END) || cabinet->alert.up || typing ||
                    ((top == SCREEN_END || session->menu_up) && session->rewind_held == 0 &&
                     mq_is_menu_source(source));
    session->rewind_barred = held && (session->rewind_barred || for_menu);
    if (!held || session->rewind_barred || is_final(session)) {
        session->rewind_held = 0;
        return false;
    }
    if (session->rewind_held == 0 && mq_run_has_begun(session->run))
        mq_run_label_of(session->run)->aids |= MQ_AID_REWOUND;
    session->rewind_held += cabinet->seconds;
    double rate = MQ_MIN(1 + session->rewind_held * session->rewind_held / 2, FASTEST_REWIND);
    mq_rewind_by(cabinet, mq_clock_advance(&session->clock, cabinet->seconds * rate));
    mq_latch_flush(session->latch);
    if (cabinet->audio)
        mq_audio_loop(cabinet->audio, mq_assets_sound(cabinet->assets, "rewind"),
                      (mq_play){.menu = true});
    return true;
}

static void count_down(Cabinet *cabinet)
{
    Session *session = &cabinet->session;
    double beat = COUNT_IN_SECONDS / 3;
    int before = mq_floor(session->count_in / beat);
    session->count_in = MQ_MAX(session->count_in - cabinet->seconds, 0.0);
    if (session->count_in == 0 || mq_floor(session->count_in / beat) != before)
        mq_play_menu_sound(cabinet, session->count_in > 0 ? "count" : "go");
    mq_latch_flush(session->latch);
}

/* Returns the seconds of game time that have passed. */
static double run_on(Cabinet *cabinet)
{
    Session *session = &cabinet->session;
    Inspector *inspector = &cabinet->inspector;
    const mq_head *head = mq_run_head(session->run);
    double seconds = cabinet->seconds * cabinet->preferences.speed / 100;
    if (inspector->halted)
        seconds = inspector->step ? 1.0 / MQ_TICKS_PER_SECOND : 0;
    inspector->step = false;
    for (int due = mq_clock_advance(&session->clock, seconds); due > 0; due--)
        (mq_is_over(head) ? wait_tick : play_tick)(cabinet);

    session->unsaved_seconds += cabinet->seconds;
    if (session->unsaved_seconds >= AUTOSAVE_SECONDS)
        mq_save_run(cabinet);
    if (mq_is_over(head))
        session->seconds_over += seconds;
    else if (head->tick == MQ_MAX_RUN_TICKS)
        mq_toast(cabinet, "This run has reached the limit of 24 hours");
    if (session->seconds_over >= end_delay(session) && !session->end_shown &&
        !session->game->view->bare_end)
        show_end(cabinet);
    return seconds;
}

void mq_advance_play(Cabinet *cabinet)
{
    Session *session = &cabinet->session;
    Screen top = mq_top_screen(cabinet);
    bool uncovered = top == SCREEN_PLAY && !cabinet->alert.up;
    bool lingering = (top == SCREEN_END || top == SCREEN_NAME) &&
                     mq_is_over(mq_run_head(session->run)) &&
                     session->seconds_over < end_delay(session) + REST_SECONDS;
    double seconds = 0;
    if (cabinet->posing) {
        mq_theatre_advance(session->theatre, cabinet->posing_step, 1);
        return;
    }
    /* A stick is heard through a menu, but its flicks there are not kept for the game. */
    if (!uncovered)
        mq_latch_flush(session->latch);
    if (rewind_while_held(cabinet))
        uncovered = true;
    else if (uncovered && session->count_in > 0)
        count_down(cabinet);
    else if (uncovered || lingering)
        seconds = run_on(cabinet);
    mq_theatre_advance(session->theatre, seconds,
                       cabinet->inspector.halted ? 1 : mq_clock_blend(&session->clock));
    if (uncovered)
        mq_run_index(session->run, INDEXED_EACH_FRAME);
    cabinet->animating |= uncovered || lingering;
}
