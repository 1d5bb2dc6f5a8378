/* options.pinfo: preferences, the last profile, and each game's bindings and settings. */
#ifndef MARQUEE_STORE_OPTIONS_H
#define MARQUEE_STORE_OPTIONS_H

#include "ledger.h"

#include "marquee/sim/rules.h"

/* Each member has a row in options.c's table of keys, and needs nothing more to be kept. */
typedef struct Preferences {
    int master, music, effects, speed; /* percent */
    int text_percent;
    bool fullscreen, vsync, reduced_motion, vibration;
    bool motion_chosen;               /* so the system's setting no longer counts */
    bool quiet, left_handed, toggles; /* as in mq_access */
} Preferences;

/* A game's own value under a key: a control's bindings, or a setting. */
typedef struct Choice {
    const char *game, *key, *value;
} Choice;

typedef MQ_LIST(Choice) Choices;

typedef struct Options {
    LedgerHead head;
    Preferences preferences;
    const char *profile;
    const char *site;   /* that links start with */
    const char *server; /* the arcade server's address */
    Choices bindings, settings;
} Options;

Options *mq_store_options(Store *store);
/* Writes what differs between the two, and so keeps what another copy has changed. */
void mq_store_set_preferences(Store *store, Preferences before, Preferences after);
void mq_store_set_server(Store *store, const char *address);
/* The stored value, or else the setting's default. NULL if the game has no such setting. */
const char *mq_store_setting(Store *store, const mq_rules *rules, const char *key);
void mq_store_set_setting(Store *store, const mq_rules *rules, const char *key, const char *value);
/* A comma list of sources, or NULL for a control that has its defaults. */
const char *mq_store_binding(Store *store, const char *game, const char *control);
void mq_store_set_binding(Store *store, const char *game, const char *control, const char *sources);
/* Takes those of another's bindings and settings that have not been chosen here. */
void mq_store_merge_options(Store *store, const Options *other);

#endif
