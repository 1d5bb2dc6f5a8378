/* The games on the launcher's cards, each played by its bot. */
#include "cabinet.h"

#define AFTERMATH_SECONDS 1.5
enum { WARM_UP_TICKS = 240, MOST_TICKS = 3 * 60 * MQ_TICKS_PER_SECOND };

void mq_close_card(Card *card)
{
    bool has_save = card->has_save;
    mq_arena_free(&card->arena);
    *card = (Card){.has_save = has_save};
}

static void play_tick(Cabinet *cabinet, Card *card, bool seen)
{
    const mq_content *content = &card->bundle->content;
    mq_controls controls = MQ_NO_CONTROLS;
    mq_events events;
    if (card->pilot.bot && !mq_is_over(card->state))
        controls = mq_pilot_decide(card->pilot, card->state, content, &cabinet->frame_arena);
    if (seen)
        mq_theatre_before_tick(card->theatre);
    mq_state_step(card->bundle->rules, card->state, content, controls, &cabinet->frame_arena,
                  &events);
    if (seen)
        mq_theatre_after_tick(card->theatre, controls, &events);
}

/* It joins the game a few seconds in, when there is something to see. */
static void restart(Cabinet *cabinet, const mq_game *game, Card *card)
{
    mq_arena_rewind(&card->arena, card->before_run);
    card->state = mq_state_new(&card->arena, game->rules, &card->bundle->content,
                               cabinet->platform->entropy(cabinet->platform->self));
    if (game->bot)
        card->pilot = mq_pilot_new(&card->arena, game->bot);
    card->seconds_over = 0;
    for (int tick = 0; tick < WARM_UP_TICKS; tick++)
        play_tick(cabinet, card, false);
    mq_theatre_cut(card->theatre, &card->bundle->content, card->state);
}

/* An error is left for when the game is opened, which shows it. */
static void open_card(Cabinet *cabinet, const mq_game *game, Card *card)
{
    mq_errors errors = {.arena = &cabinet->frame_arena};
    mq_files files = mq_library_files(cabinet->library);
    int levels = mq_count_levels(&cabinet->frame_arena, game->rules, &files);
    card->bundle = mq_bundle_load(&card->arena, game->rules, &files,
                                  (mq_bundle_options){.skip_levels = levels * 2 / 5}, &errors);
    if (card->bundle)
        card->theatre =
            mq_theatre_open(&card->arena, game, cabinet->library, cabinet->canvas, &errors);
    card->broken = !card->theatre;
    if (card->broken)
        return;
    mq_theatre_stage(card->theatre)->showing = MQ_SHOWING_CARD;
    card->before_run = mq_arena_here(&card->arena);
    card->opened_at = cabinet->now;
    restart(cabinet, game, card);
}

static void advance_card(Cabinet *cabinet, const mq_game *game, Card *card, double seconds)
{
    const mq_head *head = card->state;
    for (int due = mq_clock_advance(&card->clock, seconds); due > 0; due--)
        play_tick(cabinet, card, true);
    if (mq_is_over(head))
        card->seconds_over += seconds;
    if (card->seconds_over > AFTERMATH_SECONDS || head->tick > MOST_TICKS)
        restart(cabinet, game, card);
    mq_effects_set_reduced(mq_theatre_stage(card->theatre)->effects,
                           cabinet->preferences.reduced_motion);
    mq_theatre_advance(card->theatre, seconds, mq_clock_blend(&card->clock));
}

/* The first frame shows no card, and each later one opens at most one more. */
void mq_advance_cards(Cabinet *cabinet)
{
    bool uncovered = mq_top_screen(cabinet) == SCREEN_LAUNCHER && !cabinet->alert.up;
    bool may_open = cabinet->frames > 0 && uncovered;
    for (int i = 0; i < cabinet->program->games.count; i++) {
        const mq_game *game = &cabinet->program->games.items[i];
        Card *card = &cabinet->cards[i];
        if (!card->theatre && !card->broken && may_open) {
            may_open = false;
            if (mq_assets_ready(mq_library_assets(cabinet->library, game->rules->id)))
                open_card(cabinet, game, card);
        }
        if (card->theatre)
            advance_card(cabinet, game, card, uncovered ? cabinet->seconds : 0);
    }
    cabinet->animating |= uncovered;
    if (cabinet->audio && cabinet->frames > 0 && mq_assets_ready(cabinet->assets))
        mq_audio_music(cabinet->audio, mq_assets_sound(cabinet->assets, "hall"));
}
