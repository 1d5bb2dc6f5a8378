#include "news.h"

#include <stdlib.h>

#define WITHIN_REACH 0.25 /* of an achievement's goal */

bool mq_is_current_run(const Model *model, const Score *score)
{
    mq_run *run = model->session.play.run;
    return run && strtoull(score->run, NULL, 16) == mq_run_label_of(run)->id;
}

bool mq_has_unnamed_score(const Model *model)
{
    const Player *player = &model->records.player;
    MQ_EACH (const Score, score, model->records.scores)
        if (!player->name[0] && mq_belongs_to(player, score->profile, score->name))
            return true;
    return false;
}

static const char *standing(const Model *model, mq_arena *arena)
{
    const Settlement *settlement = &model->session.play.settlement;
    const char *place = mq_format(arena, "No. %d in the %stable", settlement->place,
                                  settlement->apart ? "assisted " : "");
    if (settlement->personal_best)
        return settlement->place ? mq_format(arena, "Your best yet! %s", place) : "Your best yet!";
    return settlement->place ? place : NULL;
}

static const char *achieved(const Model *model, mq_arena *arena)
{
    const mq_achievements *list = model->session.open.achievements;
    const char *first = NULL;
    int count = 0;
    for (int i = list->count - 1; i >= 0; i--) {
        if (model->session.play.achieved >> i & 1) {
            first = list->items[i].name;
            count++;
        }
    }
    return count > 1 ? mq_format(arena, "Achieved: %s, and %d more", first, count - 1)
           : count   ? mq_format(arena, "Achieved: %s", first)
                     : NULL;
}

/* The achievement that this run came nearest to, or else the player's best. */
static const char *next_goal(const Model *model, mq_arena *arena)
{
    const Play *play = &model->session.play;
    const mq_achievements *list = model->session.open.achievements;
    uint32_t open = play->tracker.possible & ~play->tracker.earned & ~model->records.achieved;
    int nearest = -1;
    double most = WITHIN_REACH;
    for (int i = 0; i < list->count; i++) {
        double nearness = open >> i & 1 ? mq_tracker_nearness(&play->tracker, list, i) : 0;
        if (nearness >= most && play->tracker.tallies[i].best < list->items[i].goal) {
            nearest = i;
            most = nearness;
        }
    }
    if (nearest >= 0)
        return mq_format(arena, "Next achievement: %s, %d of %d", list->items[nearest].name,
                         mq_floor(play->tracker.tallies[nearest].best),
                         mq_round(list->items[nearest].goal));
    int best = model->records.game.best;
    return best && play->settled && !play->settlement.personal_best
               ? mq_format(arena, "Your best is %d", best)
               : NULL;
}

static mq_result result_of(const Play *play)
{
    const mq_bundle *bundle = mq_run_bundle(play->run);
    return mq_state_result(bundle->rules, mq_run_state(play->run), &bundle->content);
}

static const char *against_challenge(const Play *play, mq_arena *arena)
{
    const Target *target = &play->origin.challenge;
    if (!target->given)
        return NULL;
    mq_result own = result_of(play), theirs = target->result;
    const char *name = target->player[0] ? target->player : "your friend";
    bool beaten = mq_result_beats(own, theirs);
    if (!beaten && !mq_result_beats(theirs, own))
        return mq_format(arena, "A draw with %s", name);
    return mq_format(arena, beaten ? "You beat %s's %d!" : "To beat: %s's %d", name, theirs.score);
}

News mq_news_of(const Model *model, mq_arena *arena)
{
    const Play *play = &model->session.play;
    News news = {0};
    if (!play->run)
        return news;
    const char *streak = play->settled && play->settlement.day && model->records.streak > 1
                             ? mq_format(arena, "%d daily runs in a row", model->records.streak)
                             : NULL;
    const char *lines[] = {against_challenge(play, arena),
                           play->settled ? standing(model, arena) : NULL, achieved(model, arena),
                           streak, next_goal(model, arena)};
    for (int i = 0; i < MQ_COUNT(lines) && news.count < MOST_NEWS; i++)
        if (lines[i])
            news.items[news.count++] = lines[i];
    return news;
}

static const char *day_text(mq_arena *arena, int day)
{
    return mq_format(arena, "%04d-%02d-%02d", day / 10000, day / 100 % 100, day % 100);
}

const char *mq_result_line(const Model *model, mq_arena *arena)
{
    const Play *play = &model->session.play;
    const char *title = mq_model_game(model)->view->title;
    const char *helped = mq_run_label_of(play->run)->aids ? ", with help" : "";
    int score = result_of(play).score;
    if (play->settlement.day)
        return mq_format(arena, "%s daily %s: %d%s. Can you beat it?", title,
                         day_text(arena, play->settlement.day), score, helped);
    return mq_format(arena, "I scored %d in %s%s. Can you beat it?", score, title, helped);
}

const char *mq_dailies_line(const Model *model, mq_arena *arena)
{
    const Records *records = &model->records;
    mq_buffer line = {.arena = arena};
    mq_buffer_printf(&line, "%s daily %s", model->program->title, day_text(arena, records->day));
    for (int i = 0; i < model->program->games.count; i++)
        if (records->games[i].daily.done)
            mq_buffer_printf(&line, " · %s %d", model->program->games.items[i].view->title,
                             records->games[i].daily.score);
    if (records->streak > 1)
        mq_buffer_printf(&line, " · %d days in a row", records->streak);
    return line.data;
}
