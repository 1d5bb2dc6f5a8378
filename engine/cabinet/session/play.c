#include "play.h"

#include "ticks.h"

#include "marquee/run/fairness.h"

#include "cabinet/input/sources.h"
#include "store/replays.h"
#include "store/saves.h"

#include <string.h>

#define AUTOSAVE_SECONDS 5.0
#define COUNT_IN_SECONDS 1.5
#define REST_SECONDS 4.0    /* after the end menu comes, the scene behind it stops */
#define FASTEST_REWIND 12.0 /* times real time, reached after a few seconds of holding */
enum { INDEXED_EACH_FRAME = 120 };

/* ---- The run's life ---- */

void mq_play_sign(Play *play, const OpenGame *open)
{
    const Player *player = &open->equipment->store->player;
    mq_run_label *label = mq_run_label_of(play->run);
    mq_str_store(label->player, sizeof label->player, mq_str_from(player->name));
    mq_str_store(label->profile, sizeof label->profile, mq_str_from(player->id));
}

void mq_play_begin(Play *play, OpenGame *open, mq_run *run, Origin origin)
{
    *play = (Play){.run = run, .origin = origin};
    mq_play_sign(play, open);
    if ((origin.keeps_seed || origin.aside) && open->game->view->races_ghost)
        play->ghost = mq_ghost_of(mq_store_open_best(open->equipment->store, run), false);
    if (open->achievements->count && !mq_run_unfairness(run))
        mq_tracker_catch_up(&play->tracker, open->achievements, run, open->equipment->frame);
    mq_latch_flush(open->latch);
    mq_game_show(open, run, MQ_SHOWING_PLAY);
    mq_play_count_in(play);
}

void mq_play_end(Play *play)
{
    mq_run_free(play->run);
    mq_ghost_free(&play->ghost);
    *play = (Play){0};
}

void mq_play_race(Play *play, Ghost rival)
{
    mq_ghost_free(&play->ghost);
    play->ghost = rival;
}

bool mq_play_has_begun(const Play *play)
{
    return mq_run_head(play->run)->phase != MQ_READY || mq_run_head(play->run)->phase_tick > 0;
}

bool mq_play_is_under_way(const Play *play)
{
    return play->run && !mq_is_over(mq_run_head(play->run)) &&
           (mq_play_has_begun(play) || play->has_been_saved);
}

static void save_now(Play *play, OpenGame *open)
{
    mq_notes_write(&open->notes);
    play->unsaved_seconds = 0;
    if (mq_play_is_under_way(play) &&
        mq_store_save(open->equipment->store, play->run, play->origin.aside))
        play->has_been_saved = true;
}

static void take_settlement(Play *play, const OpenGame *open, Settlement settlement)
{
    play->settlement = settlement;
    play->settled = play->settlement_is_news = true;
    if (settlement.personal_best)
        mq_play_menu_sound(open->equipment, "record");
}

static void settle_now(Play *play, OpenGame *open)
{
    mq_notes_write(&open->notes);
    take_settlement(play, open,
                    mq_store_settle(open->equipment->store, play->run, mq_today(open->equipment)));
}

static void hear_errand(Play *play, OpenGame *open, bool wait)
{
    Errand *errand = play->run ? open->equipment->errand : NULL;
    if (!errand || !mq_errand_return(errand, &open->notes, wait))
        return;
    if (!errand->succeeded)
        (errand->settles ? settle_now : save_now)(play, open);
    else if (errand->settles)
        take_settlement(play, open, errand->settlement);
    else
        play->has_been_saved = true;
}

/* An autosave, or the settling of a run that is over. It is put off while an errand is out. */
static void store_meanwhile(Play *play, OpenGame *open)
{
    const Equipment *equipment = open->equipment;
    bool over = mq_is_over(mq_run_head(play->run));
    if (equipment->errand->is_out)
        return;
    play->unsaved_seconds = 0;
    if (!(over || mq_play_is_under_way(play)) ||
        !mq_errand_send(equipment->errand, play->run, play->origin.aside, &open->notes,
                        mq_today(equipment)))
        (over ? settle_now : save_now)(play, open);
}

void mq_play_finish_storing(Play *play, OpenGame *open)
{
    hear_errand(play, open, true);
    if (play->settlement_is_due && !play->settled)
        settle_now(play, open);
    play->settlement_is_due = false;
}

void mq_play_save(Play *play, OpenGame *open)
{
    mq_play_finish_storing(play, open);
    save_now(play, open);
}

void mq_play_count_in(Play *play)
{
    play->count_in = mq_run_head(play->run)->phase == MQ_PLAYING ? COUNT_IN_SECONDS : 0;
}

bool mq_play_is_borrowed(const Play *play)
{
    return mq_run_bundle(play->run)->content.custom && !play->origin.is_own;
}

bool mq_play_is_final(const Play *play, const OpenGame *open)
{
    return open->game->view->bare_end && mq_run_head(play->run)->phase == MQ_WON;
}

/* ---- Rewinding ---- */

static bool can_rewind(mq_run *run)
{
    mq_run_index(run, INT32_MAX);
    return !mq_run_divergence(run);
}

static void go_back_to(Play *play, OpenGame *open, int tick)
{
    if (play->settlement_is_due)
        mq_play_finish_storing(play, open);
    mq_run_seek(play->run, tick);
    if (mq_play_has_begun(play) || play->has_been_saved || play->settled)
        mq_run_label_of(play->run)->aids |= MQ_AID_REWOUND;
    play->settled = play->end_shown = false;
    play->seconds_over = play->count_in = 0;
    mq_game_show(open, play->run, MQ_SHOWING_PLAY);
    mq_ghost_follow(&play->ghost, mq_run_head(play->run), mq_theatre_stage(open->theatre));
}

bool mq_play_rewind(Play *play, OpenGame *open, int ticks)
{
    if (!can_rewind(play->run))
        return false;
    go_back_to(play, open, mq_run_head(play->run)->tick - ticks);
    return true;
}

bool mq_play_rewind_level(Play *play, OpenGame *open)
{
    if (!can_rewind(play->run))
        return false;
    if (mq_play_has_begun(play))
        mq_run_label_of(play->run)->aids |= MQ_AID_REWOUND;
    go_back_to(play, open, mq_find_level_start(play->run, mq_run_head(play->run)->level, false));
    return true;
}

/* ---- A frame ---- */

typedef struct Turn {
    Play *play;
    OpenGame *open;
    PlayFrame frame;
    PlayOutcome outcome;
} Turn;

static double end_delay(const OpenGame *open)
{
    return open->game->view->end_delay > 0 ? open->game->view->end_delay : 1;
}

static void track_achievements(Turn *turn, mq_controls controls, const mq_events *events)
{
    Play *play = turn->play;
    OpenGame *open = turn->open;
    if (!play->tracker.possible || mq_run_label_of(play->run)->aids)
        return;
    uint32_t earned = mq_tracker_feed(&play->tracker, open->achievements, mq_run_head(play->run),
                                      controls, events);
    earned = earned && !mq_run_unfairness(play->run) ? earned & ~mq_game_achieved(open) : 0;
    for (int i = 0; earned && i < open->achievements->count; i++) {
        const mq_achievement *achievement = &open->achievements->items[i];
        if (!(earned >> i & 1))
            continue;
        mq_notes_add(&open->notes, mq_achievement_note(achievement).key, 1);
        turn->outcome.notice =
            mq_format(open->equipment->frame, "Achievement: %s", achievement->name);
        mq_play_menu_sound(open->equipment, "record");
    }
    play->achieved |= earned;
}

/* What the game calls a hit, what it shakes the screen for, and losing. */
static bool is_hit(const mq_game *game, const mq_event *event)
{
    for (const mq_reaction *reaction = game->view->reactions; reaction && reaction->events;
         reaction++)
        if (reaction->shake > 0 && reaction->events & MQ_ON(event->type))
            return true;
    return event->type == MQ_EVENT_LOST || strcmp(game->rules->events[event->type], "hit") == 0;
}

/* Where there is another thread, the stars go to it with an autosave that is brought forward. */
static void note_level(Play *play, OpenGame *open)
{
    LevelGains gains = mq_store_level_gains(open->equipment->store, play->run);
    bool starred = mq_notes_raise(&open->notes, gains.stars.key, gains.stars.value);
    bool unlocked = mq_notes_raise(&open->notes, gains.unlocked.key, gains.unlocked.value);
    if (!starred && !unlocked)
        return;
    if (open->equipment->errand->platform->start_job)
        play->unsaved_seconds = AUTOSAVE_SECONDS;
    else
        mq_notes_write(&open->notes);
}

static const mq_events *play_tick(void *self, mq_controls *controls)
{
    Turn *turn = self;
    Play *play = turn->play;
    OpenGame *open = turn->open;
    const mq_head *head = mq_run_head(play->run);
    mq_gesture gesture = mq_latch_next(open->latch);
    unsigned pressed = gesture.buttons & ~play->buttons_before;
    play->buttons_before = gesture.buttons;
    if (mq_is_over(head)) {
        /* After a bare loss, a fresh press of the first control plays again. */
        turn->outcome.again |= pressed & MQ_BUTTON(0) && open->game->view->bare_end &&
                               head->phase == MQ_LOST && play->seconds_over >= end_delay(open);
        return NULL;
    }
    *controls = mq_theatre_map(open->theatre, &gesture);
    /* A widget's press waits for a tick in which its button was not already down. */
    unsigned waiting = play->presses & (unsigned)head->held;
    controls->buttons = (controls->buttons | play->presses) & ~waiting;
    play->presses = waiting;
    if ((turn->frame.speed < 100 || turn->frame.halted) && head->phase == MQ_PLAYING)
        mq_run_label_of(play->run)->aids |= MQ_AID_SLOWED;

    const mq_events *events = mq_run_step(play->run, *controls);
    mq_ghost_follow(&play->ghost, head, mq_theatre_stage(open->theatre));
    track_achievements(turn, *controls, events);
    MQ_EACH (const mq_event, event, *events)
        turn->outcome.hit |= is_hit(open->game, event);
    if (!mq_is_over(head) && head->phase_tick == head->tick && head->phase != MQ_PLAYING)
        note_level(play, open);
    return events;
}

static bool rewind_while_held(Turn *turn)
{
    Play *play = turn->play;
    OpenGame *open = turn->open;
    const Equipment *equipment = open->equipment;
    Cover cover = turn->frame.cover;
    mq_source source = mq_latch_rewinding(open->latch);
    bool held = source || play->rewind_touched;
    bool for_menu = cover > COVER_END || (turn->frame.typing && !play->rewind_touched) ||
                    ((cover == COVER_END || play->menu_up) && play->rewind_held == 0 &&
                     mq_is_menu_source(source));
    play->rewind_barred = held && (play->rewind_barred || for_menu);
    if (!held || play->rewind_barred || mq_play_is_final(play, open)) {
        play->rewind_held = 0;
        return false;
    }
    if (play->rewind_held == 0 && mq_play_has_begun(play))
        mq_run_label_of(play->run)->aids |= MQ_AID_REWOUND;
    play->rewind_held += turn->frame.seconds;
    double rate = MQ_MIN(1 + play->rewind_held * play->rewind_held / 2, FASTEST_REWIND);
    int ticks = mq_clock_advance(&play->clock, turn->frame.seconds * rate);
    if (ticks > 0 && mq_run_head(play->run)->tick > 0 &&
        !(turn->outcome.rewound = mq_play_rewind(play, open, ticks)))
        turn->outcome.notice = CANNOT_REWIND;
    mq_latch_flush(open->latch);
    if (equipment->audio)
        mq_audio_loop(equipment->audio, mq_assets_sound(equipment->assets, "rewind"),
                      (mq_play){.menu = true});
    return true;
}

static void count_down(const Turn *turn)
{
    Play *play = turn->play;
    double beat = COUNT_IN_SECONDS / 3;
    int before = mq_floor(play->count_in / beat);
    play->count_in = MQ_MAX(play->count_in - turn->frame.seconds, 0.0);
    if (play->count_in == 0 || mq_floor(play->count_in / beat) != before)
        mq_play_menu_sound(turn->open->equipment, play->count_in > 0 ? "count" : "go");
    mq_latch_flush(turn->open->latch);
}

/* Returns the seconds of game time that have passed. */
static double run_on(Turn *turn)
{
    Play *play = turn->play;
    OpenGame *open = turn->open;
    const mq_head *head = mq_run_head(play->run);
    double seconds = turn->frame.seconds * turn->frame.speed / 100;
    if (turn->frame.halted)
        seconds = turn->frame.step ? 1.0 / MQ_TICKS_PER_SECOND : 0;
    mq_play_ticks(open->theatre, &play->clock, seconds, (TickSource){turn, play_tick});
    play->settlement_is_due = mq_is_over(head) && !play->settled;
    play->unsaved_seconds += turn->frame.seconds;
    if (mq_is_over(head) ? !play->settled : play->unsaved_seconds >= AUTOSAVE_SECONDS)
        store_meanwhile(play, open);
    if (mq_is_over(head))
        play->seconds_over += seconds;
    else if (head->tick == MQ_MAX_RUN_TICKS)
        turn->outcome.notice = "This run has reached the limit of 24 hours";
    turn->outcome.show_end = play->settled && play->seconds_over >= end_delay(open) &&
                             !play->end_shown && !open->game->view->bare_end;
    return seconds;
}

PlayOutcome mq_play_advance(Play *play, OpenGame *open, PlayFrame frame)
{
    Turn turn = {.play = play, .open = open, .frame = frame};
    bool uncovered = frame.cover == COVER_NONE;
    bool lingering = frame.cover != COVER_ALL && mq_is_over(mq_run_head(play->run)) &&
                     play->seconds_over < end_delay(open) + REST_SECONDS;
    double seconds = 0;
    hear_errand(play, open, false);
    /* A stick is heard through a menu, but its flicks there are not kept for the game. */
    if (!uncovered) {
        mq_latch_flush(open->latch);
        play->rewind_touched = false;
    }
    if (rewind_while_held(&turn))
        uncovered = true;
    else if (uncovered && play->count_in > 0)
        count_down(&turn);
    else if (uncovered || lingering)
        seconds = run_on(&turn);
    mq_theatre_advance(open->theatre, seconds, frame.halted ? 1 : mq_clock_blend(&play->clock));
    if (uncovered)
        mq_run_index(play->run, INDEXED_EACH_FRAME);
    turn.outcome.moving = uncovered || lingering || open->equipment->errand->is_out;
    return turn.outcome;
}
