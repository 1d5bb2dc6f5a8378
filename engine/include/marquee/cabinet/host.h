/* What a game's own screens can ask of the cabinet. A change of screen or of run takes place after
 * the view's call has returned. Text that is returned lasts until the end of the frame.
 *
 * Every function accepts a NULL host, which is a guest with nothing stored who can start nothing.
 */
#ifndef MARQUEE_CABINET_HOST_H
#define MARQUEE_CABINET_HOST_H

#include "marquee/sim/rules.h"

typedef struct mq_host mq_host;

typedef enum mq_action {
    MQ_DO_NEW_RUN = 1, /* from the first level, with the current settings; a save is asked about */
    MQ_DO_CONTINUE,    /* the profile's save; an alert says so if there is none */
    MQ_DO_PAUSE,
    MQ_DO_RESUME,
    MQ_DO_RETRY,
    MQ_DO_ASK_RETRY, /* asks first */
    MQ_DO_TITLE,     /* saves the run and goes to the title, or leaves a game that has none */
    MQ_DO_LEAVE,     /* saves the run and goes to the launcher */
    MQ_DO_SHOW_ME,   /* the bot plays this level */
    MQ_DO_WATCH,     /* this run's replay */
    MQ_DO_DAILY_RUN,
    MQ_DO_LOG_OUT,
    /* The cabinet's screens, in the game's theme. Each comes back to where it was opened. */
    MQ_DO_PROFILES, /* logs in, switches, renames, deletes */
    MQ_DO_OPTIONS,
    MQ_DO_HELP,
    MQ_DO_SCORES,
    MQ_DO_REPLAYS,
    MQ_DO_CUSTOM_LEVELS, /* lists them, takes a file's name, and starts it or says what is wrong */
    MQ_DO_FULL_MENU,     /* the cabinet's pause or end menu, from a view's own shorter one */
    MQ_DO_RETRY_LEVEL,   /* goes back to this level's start in the same run, which is a rewind */
    MQ_DO_GIVE_NAME,     /* asks a guest for a name, for their scores and progress */
    MQ_DO_ACHIEVEMENTS,
    MQ_DO_CHALLENGE,    /* shares this run's course and score as a link */
    MQ_DO_BACK,         /* closes MQ_MENU_SCORES */
    MQ_DO_EDIT_COPY,    /* opens this level in the editor; on a title, it asks which */
    MQ_DO_WORLD_SCORES, /* the server's tables, for a view that draws its own */
} mq_action;

void mq_host_do(mq_host *host, mq_action action);
/* A new run from a built-in level: of the campaign that the settings choose, or the first. */
void mq_host_start_at(mq_host *host, int level);
/* Presses one of the rules' buttons for a tick. */
void mq_host_press(mq_host *host, int button);
/* A modal message. With `offer_login`, it has a button that opens the profiles. */
void mq_host_alert(mq_host *host, const char *title, const char *text, bool offer_login);

/* A setting of the runs to come, as it would be typed: "hard", "yes". It is remembered. */
const char *mq_host_setting(mq_host *host, const char *key);
void mq_host_set(mq_host *host, const char *key, const char *value);

/* ---- The profile. A guest has one too, with no name ---- */

/* NULL for a guest. */
const char *mq_host_player(mq_host *host);
/* Switches to the profile of that name after the view's call, making it if it is new. "" logs out.
 */
void mq_host_log_in(mq_host *host, const char *name);
bool mq_host_has_save(mq_host *host);
int mq_host_best_score(mq_host *host);

/* The cabinet keeps these from the rules' results, for the campaign in `stage->content`. The first
 * level is always unlocked. */
int mq_host_stars(mq_host *host, int level);
bool mq_host_unlocked(mq_host *host, int level);
int mq_host_coins(mq_host *host);
/* What the run that has just ended paid. */
int mq_host_coins_paid(mq_host *host);

/* A number that the view keeps with the profile under a key of its own ("skin", "met 3Li6"), of up
 * to 63 bytes. It is 0 until it is set. */
int mq_host_recall(mq_host *host, const char *key);
void mq_host_remember(mq_host *host, const char *key, int value);
/* Takes the coins and sets `key` to 1, in one write. False if the coins are short or the write
 * failed. What is already owned costs nothing. */
bool mq_host_buy(mq_host *host, const char *key, int price);

/* ---- Results ---- */

/* What is new after a run or a level, in up to three lines of about 40 characters: a best or a
 * place, an achievement, the next goal within reach. NULL past the last. */
const char *mq_host_news(mq_host *host, int index);
/* True for a guest with a score in a table, whom a result screen should offer MQ_DO_GIVE_NAME. */
bool mq_host_wants_name(mq_host *host);

typedef struct mq_score_row {
    const char *name; /* "" for a guest */
    const char *date, *difficulty;
    int score;
    bool is_latest; /* it is of the run that is on the screen */
} mq_score_row;

/* A place of a table, from 1 to 10. False if it is empty. A NULL `mode` is the default one. */
bool mq_host_score(mq_host *host, const char *mode, bool assisted, int place, mq_score_row *row);
void mq_host_watch_score(mq_host *host, const char *mode, bool assisted, int place);

/* Memory that lasts until the end of the frame, for mq_format(). Not for a NULL host. */
mq_arena *mq_host_frame_arena(mq_host *host);

#endif
