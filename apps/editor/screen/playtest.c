/* Playing the level in the editor's window, or watching the bot play it. Nothing is recorded. */
#include "screen/screen.h"

#define COUNT_IN 1.0 /* seconds, when play starts in the middle of a level */
enum { FAST = 4, LONGEST_WAIT = 3 * MQ_TICKS_PER_SECOND };

/* Only the bot knows, of any game, which button starts a level. */
static int find_start_button(Playtest *test, const mq_game *game, const mq_content *content)
{
    Attempt attempt = attempt_start(&test->arena, &test->scratch, game, content, test->seed);
    for (int tick = 0; game->bot && tick < LONGEST_WAIT; tick++) {
        mq_controls controls = attempt_ask_bot(&attempt);
        attempt_step(&attempt, controls);
        for (int button = 0; button < MQ_MAX_BUTTONS; button++)
            if (((const mq_head *)attempt.state)->phase != MQ_READY &&
                (controls.buttons & MQ_BUTTON(button)))
                return button;
    }
    return -1;
}

static void begin(Editor *editor)
{
    Playtest *test = &editor->playtest;
    Desk *desk = editor->desk;
    Take *take = editor->latest;
    mq_arena_clear(&test->arena);
    test->start_button = find_start_button(test, desk->kit.game, &take->preview.content);
    test->attempt = attempt_start(&test->arena, &test->scratch, desk->kit.game,
                                  &take->preview.content, test->seed);
    if (test->from_timeline)
        mq_state_copy(desk->kit.game->rules, test->attempt.state, take->rehearsal.cursor.state);
    test->is_on = editor->is_busy = true;
    test->is_paused = false;
    test->wait = test->from_timeline ? COUNT_IN : 0;
    test->clock = (mq_clock){0};
    editor->timeline.is_running = false;

    mq_stage *stage = mq_theatre_stage(desk->theatre);
    stage->showing = test->bot_plays ? MQ_SHOWING_REPLAY : MQ_SHOWING_PLAY;
    stage->audio = editor->options.mute ? NULL : editor->audio;
    stage->latch = test->bot_plays ? NULL : desk->latch;
    mq_theatre_cut(desk->theatre, test->attempt.content, test->attempt.state);
    mq_latch_flush(desk->latch);
}

void start_playtest(Editor *editor, bool from_timeline)
{
    Playtest *test = &editor->playtest;
    int tick = mq_seconds_to_ticks(editor->timeline.seconds);
    for (bool is_there = !from_timeline; !is_there;) {
        Slice slice = slice_start(editor->platform, 1);
        is_there = rehearsal_seek(&editor->latest->rehearsal, tick, &slice);
    }
    test->bot_plays = test->is_fast = false;
    test->from_timeline = from_timeline && tick > 0;
    test->seed = editor->platform->entropy(editor->platform->self);
    begin(editor);
}

void watch_bot(Editor *editor, uint64_t seed)
{
    Playtest *test = &editor->playtest;
    test->bot_plays = true;
    test->from_timeline = false;
    test->seed = seed;
    begin(editor);
}

void stop_playtest(Editor *editor)
{
    if (!editor->playtest.is_on)
        return;
    mq_stage *stage = mq_theatre_stage(editor->desk->theatre);
    stage->audio = NULL;
    stage->latch = NULL;
    mq_audio_music(editor->audio, NULL);
    mq_audio_stop_effects(editor->audio);
    editor->playtest.is_on = false;
    editor->board.wants_focus = editor->is_busy = true;
}

static void feed(Editor *editor, mq_device_events events, mq_rect area)
{
    mq_canvas_push_view(editor->canvas, MQ_FIELD, area);
    MQ_EACH (const mq_device_event, event, events) {
        bool is_on_bar = event->type == MQ_ON_POINTER_DOWN &&
                         mq_ui_covers(editor->ui, (mq_vec){event->x, event->y});
        mq_latch_feed(editor->desk->latch, event, editor->canvas, !is_on_bar);
        if (event->type == MQ_ON_FOCUS_LOST || event->type == MQ_ON_FOCUS_GAINED)
            editor->playtest.is_paused = event->type == MQ_ON_FOCUS_LOST;
    }
    mq_canvas_pop(editor->canvas);
}

static void play(Editor *editor)
{
    Playtest *test = &editor->playtest;
    mq_theatre *theatre = editor->desk->theatre;
    double seconds = test->is_paused ? 0 : editor->elapsed * (test->is_fast ? FAST : 1);
    if (test->wait > 0) {
        test->wait -= seconds;
        seconds = 0;
    }
    for (int due = mq_clock_advance(&test->clock, seconds); due > 0; due--) {
        mq_gesture gesture = mq_latch_next(editor->desk->latch);
        mq_controls controls =
            test->bot_plays ? attempt_ask_bot(&test->attempt) : mq_theatre_map(theatre, &gesture);
        mq_theatre_before_tick(theatre);
        attempt_step(&test->attempt, controls);
        mq_theatre_after_tick(theatre, controls, &test->attempt.events);
    }
    mq_theatre_advance(theatre, seconds, mq_clock_blend(&test->clock));
    editor->is_busy |= !test->is_paused;
}

static const char *news_of(Editor *editor)
{
    const Playtest *test = &editor->playtest;
    const mq_head *head = test->attempt.state;
    if (mq_is_over(head))
        return mq_format(&editor->frame, "%s after %d s, with a score of %d",
                         head->phase == MQ_WON ? "Won" : "Lost", head->tick / MQ_TICKS_PER_SECOND,
                         head->score);
    if (test->is_paused || test->wait > 0)
        return test->is_paused ? "Paused until the window has the focus again" : "Get ready";
    if (test->bot_plays)
        return mq_format(&editor->frame, "The bot plays with seed %d", (int)test->seed);
    if (head->phase == MQ_READY && test->start_button >= 0)
        return mq_format(&editor->frame, "Press %s to start",
                         mq_latch_prompt(editor->desk->latch, test->start_button).text);
    mq_buffer keys = {.arena = &editor->frame};
    const mq_control *controls = editor->desk->kit.game->view->controls;
    for (int i = 0; i < mq_control_count(controls); i++) {
        mq_label prompt = mq_latch_prompt(editor->desk->latch, i);
        if (prompt.text[0])
            mq_buffer_printf(&keys, "%s%s: %s", keys.size ? "    " : "", prompt.text,
                             controls[i].label);
    }
    return mq_buffer_str(&keys).data;
}

/* A pad's B backs out of a menu, but here it is the game's. */
static bool has_pad_back(mq_device_events events)
{
    MQ_EACH (const mq_device_event, event, events)
        if (event->type == MQ_ON_PAD_DOWN && event->pad_button == MQ_PAD_EAST)
            return true;
    return false;
}

static void bar(Editor *editor, mq_rect area, mq_device_events events)
{
    Playtest *test = &editor->playtest;
    fill(editor, area, PANEL_COLOR);
    mq_ui_stack row = mq_ui_row(mq_ui_inset(area, 12, GAP), GAP);
    mq_ui_item item = {.pointer_only = true, .primary = true, .detail = "Esc"};
    bool leaves = mq_ui_button(editor->ui, mq_ui_take_last(&row, 168), "Back to editing", item);
    item = (mq_ui_item){.pointer_only = true, .icon = MQ_ICON_RETRY, .detail = "F5"};
    bool restarts = mq_ui_button(editor->ui, mq_ui_take_last(&row, 120), "Again", item);
    if (test->bot_plays)
        mq_ui_toggle(editor->ui, mq_ui_take_last(&row, 104), "Fast", &test->is_fast,
                     (mq_ui_item){.pointer_only = true});
    mq_draw_label(editor->canvas, mq_ui_take(&row, 80), heading_style(ACCENT_COLOR), "Play-test");
    bool is_news = ((const mq_head *)test->attempt.state)->phase != MQ_PLAYING;
    mq_draw_label(editor->canvas, row.rest,
                  is_news ? heading_style(TEXT_COLOR) : text_style(DIM_COLOR), news_of(editor));

    const mq_device_event *press = mq_ui_spare_press(editor->ui);
    bool is_key = press && press->type == MQ_ON_KEY_DOWN && !press->repeat;
    if (leaves || (mq_ui_back(editor->ui) && !has_pad_back(events)))
        stop_playtest(editor);
    else if (restarts || (is_key && press->key == MQ_SCAN_F5))
        begin(editor);
}

void playtest_screen(Editor *editor, mq_device_events events)
{
    mq_ui_layer(editor->ui, "play-test");
    mq_ui_stack column = mq_ui_column(editor->window, 0);
    mq_rect top = mq_ui_take(&column, BAR_HEIGHT);
    feed(editor, events, column.rest);
    play(editor);
    mq_theatre_draw(editor->desk->theatre, column.rest);
    mq_theatre_place_latch(editor->desk->theatre, editor->desk->latch);
    mq_latch_draw(editor->desk->latch, editor->canvas);
    bar(editor, top, events);
}
