#include "host.h"

#include "news.h"

#include "store/coins.h"

#include <stdio.h>
#include <string.h>

static const OpenGame *open_game(const mq_host *host)
{
    return &host->model->session.open;
}

static const mq_rules *rules_of(const mq_host *host)
{
    return open_game(host)->game->rules;
}

static void send(mq_host *host, Command command)
{
    if (host)
        mq_send(host->commands, command);
}

mq_arena *mq_host_frame_arena(mq_host *host)
{
    return host->store->scratch;
}

void mq_host_do(mq_host *host, mq_action action)
{
    send(host, mq_command_for(action));
}

void mq_host_start_at(mq_host *host, int level)
{
    send(host, (Command){.kind = CMD_START, .start = {.has_level = true, .level = level}});
}

void mq_host_press(mq_host *host, int button)
{
    send(host, (Command){.kind = CMD_PRESS, .number = button});
}

void mq_host_alert(mq_host *host, const char *title, const char *text, bool offer_login)
{
    if (host)
        send(host, (Command){.kind = CMD_ALERT,
                             .text = mq_format(mq_host_frame_arena(host), "%s\n%s", title, text),
                             .offers_login = offer_login});
}

const char *mq_host_setting(mq_host *host, const char *key)
{
    const char *value = host ? mq_store_setting(host->store, rules_of(host), key) : NULL;
    return value ? value : "";
}

/* The command changes nothing more, but has the shell catch up. */
void mq_host_set(mq_host *host, const char *key, const char *value)
{
    const char *before = host ? mq_store_setting(host->store, rules_of(host), key) : NULL;
    if (!before || strcmp(before, value) == 0)
        return;
    mq_store_set_setting(host->store, rules_of(host), key, value);
    send(host, (Command){.kind = CMD_SET_SETTING,
                         .setting = mq_schema_find_key(rules_of(host)->settings, key),
                         .text = value});
}

/* ---- The profile ---- */

const char *mq_host_player(mq_host *host)
{
    const char *name = host ? host->model->records.player.name : "";
    return name[0] ? name : NULL;
}

void mq_host_log_in(mq_host *host, const char *name)
{
    send(host, (Command){.kind = CMD_LOG_IN, .text = name ? name : ""});
}

bool mq_host_has_save(mq_host *host)
{
    const Play *play = host ? &host->model->session.play : NULL;
    return host && (host->model->records.game.saves.count ||
                    (play->has_been_saved && mq_play_is_under_way(play)));
}

int mq_host_best_score(mq_host *host)
{
    return host ? host->model->records.game.best : 0;
}

static const char *campaign_of(const mq_host *host)
{
    const mq_run *run = host->model->session.play.run;
    return mq_bundle_campaign(run ? mq_run_bundle(run) : open_game(host)->bundle);
}

int mq_host_stars(mq_host *host, int level)
{
    return host ? mq_store_stars(host->store, rules_of(host)->id, campaign_of(host), level) : 0;
}

bool mq_host_unlocked(mq_host *host, int level)
{
    return host ? level <=
                      MQ_MAX(rules_of(host)->first_level,
                             mq_store_unlocked(host->store, rules_of(host)->id, campaign_of(host)))
                : level <= 1;
}

int mq_host_coins(mq_host *host)
{
    return host ? mq_store_progress(host->store, rules_of(host)->id, COINS_KEY) : 0;
}

int mq_host_coins_paid(mq_host *host)
{
    return host ? host->model->session.play.settlement.coins : 0;
}

/* A view's keys have a prefix, which keeps them apart from the cabinet's. */
static Note own_note(const char *key)
{
    Note note = {0};
    (void)snprintf(note.key, sizeof note.key, "own %.63s", key);
    return note;
}

int mq_host_recall(mq_host *host, const char *key)
{
    return host ? mq_notes_recall(host->notes, own_note(key).key) : 0;
}

void mq_host_remember(mq_host *host, const char *key, int value)
{
    if (host)
        mq_notes_add(host->notes, own_note(key).key, value);
}

bool mq_host_buy(mq_host *host, const char *key, int price)
{
    if (!host)
        return false;
    mq_notes_write(host->notes);
    return mq_store_buy(host->store, rules_of(host)->id, own_note(key).key, price);
}

/* ---- Results ---- */

const char *mq_host_news(mq_host *host, int index)
{
    News news = host ? mq_news_of(host->model, mq_host_frame_arena(host)) : (News){0};
    return index >= 0 && index < news.count ? news.items[index] : NULL;
}

bool mq_host_wants_name(mq_host *host)
{
    return host && mq_has_unnamed_score(host->model);
}

static const Score *find_score(mq_host *host, const char *mode, bool assisted, int place)
{
    if (!host)
        return NULL;
    Table table = mq_table_for(rules_of(host), mode, NULL);
    MQ_EACH (const Score, score, host->model->records.scores)
        if (score->apart == assisted && mq_same_table(score->table, table) && --place == 0)
            return score;
    return NULL;
}

bool mq_host_score(mq_host *host, const char *mode, bool assisted, int place, mq_score_row *row)
{
    const Score *score = find_score(host, mode, assisted, place);
    if (score)
        *row = (mq_score_row){.name = score->name,
                              .date = score->date,
                              .difficulty = score->difficulty,
                              .score = score->score,
                              .is_latest = mq_is_current_run(host->model, score)};
    return score != NULL;
}

void mq_host_watch_score(mq_host *host, const char *mode, bool assisted, int place)
{
    const Score *score = find_score(host, mode, assisted, place);
    if (score)
        send(host, (Command){.kind = CMD_WATCH_STORED, .text = score->replay});
}
