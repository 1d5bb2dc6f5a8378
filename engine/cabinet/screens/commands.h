/* All that a screen can ask for. The shell applies commands in order, when no screen is running,
 * and passes over one that needs a game, a run or a replay that is no longer there. */
#ifndef MARQUEE_CABINET_SCREENS_COMMANDS_H
#define MARQUEE_CABINET_SCREENS_COMMANDS_H

#include "list.h"

#include "cabinet/session/viewer.h"
#include "store/options.h"

/* Each comment names the members that the command has. */
typedef enum CommandKind {
    CMD_NONE,
    /* Anywhere. */
    CMD_SHOW, /* screen */
    CMD_BACK,
    CMD_QUIT,            /* asks */
    CMD_ALERT,           /* text: a title, a newline and the rest; offers_login */
    CMD_ANSWER,          /* number: the alert's choice, or -1 */
    CMD_SET_PREFERENCES, /* preferences */
    CMD_STEP_AWAY,       /* the player is not looking: pause and save */
    CMD_OPEN_GAME,       /* number: its index. The commands after it wait until it is open */
    CMD_OPEN_PATH,       /* text: any file or link that a player can open */
    CMD_OPEN_ADDRESS,    /* text: what follows the '#' */
    CMD_PICK_FILE,
    CMD_LOG_IN,        /* text: a name, or "" for the guest; guests */
    CMD_RENAME,        /* player; text: the new name */
    CMD_DELETE_PLAYER, /* player */
    CMD_COPY,          /* text: for the clipboard */
    CMD_OPEN_EDITOR,   /* text: the id of a game to make a level for, or "" */
    CMD_SHARE_DAILIES,
    CMD_EXPORT,
    CMD_IMPORT,       /* text: a path */
    CMD_PROBE,        /* asks whether the page's own host has a server */
    CMD_JOIN,         /* text: a server's address, as typed; player: only the name */
    CMD_LEAVE_SERVER, /* asks */
    CMD_LIST,         /* text: the path of a board's or the gallery's page */
    CMD_REPORT,       /* shared; text: its name, to ask first */

    /* In a game. */
    CMD_ENTER, /* its title, or a new run; on: its menu instead, if there is a save */
    CMD_TITLE,
    CMD_LEAVE,
    CMD_FULL_MENU,
    CMD_GIVE_NAME,    /* text: the answer to the name prompt, or NULL to stay a guest */
    CMD_START,        /* start; text: the path of custom levels, or NULL */
    CMD_START_NAMED,  /* text: a custom level's name or path, as typed */
    CMD_CONTINUE,     /* text: a save's folder, or NULL for the latest */
    CMD_GIVE_UP,      /* text: a save's folder; asks */
    CMD_WATCH_STORED, /* text: a replay's name */
    CMD_SET_SETTING,  /* setting; text: its value */
    CMD_SET_BINDINGS, /* bindings */
    CMD_EDIT_COPY, /* text: a custom level's path; or start: a built-in level; or neither, for the
                      run's */
    CMD_SHARE_LEVELS, /* text: a custom level's path */
    CMD_WATCH_SHARED, /* shared: a run */
    CMD_RACE_SHARED,  /* shared: a run */
    CMD_PLAY_SHARED,  /* shared: a level */
    CMD_SHOW_RANKS,   /* shared: a level; text: its title */

    /* In the player's run. */
    CMD_PAUSE,
    CMD_RESUME,
    CMD_RETRY, /* asks */
    CMD_RETRY_LEVEL,
    CMD_REWIND_A_LITTLE,
    CMD_SHOW_ME,
    CMD_WATCH,
    CMD_PRESS,       /* number: one of the rules' buttons */
    CMD_MENU_UP,     /* on */
    CMD_HOLD_REWIND, /* on */
    CMD_CHALLENGE,
    CMD_KEEP_LEVELS, /* those of a link, among the player's own */
    CMD_PUBLISH,     /* asks */

    /* In a replay. */
    CMD_STEER, /* transport */
    CMD_TAKE_OVER,
    CMD_RACE,
    CMD_DOWNLOAD,
    CMD_SHARE_REPLAY,
    CMD_COUNT
} CommandKind;

typedef struct Start {
    int level;
    uint64_t seed;
    bool has_level, has_seed;
    bool daily, in_daily_mode;
    bool resumes; /* continues a saved run on the same course, if there is one */
    bool agreed;  /* to give up the saved run with the id `replaces` */
    uint64_t replaces;
} Start;

/* What becomes of the guest's progress, saves and scores on logging in. */
typedef enum Guests { GUESTS_OFFERED_IF_NEW, GUESTS_TAKEN, GUESTS_LEFT } Guests;

/* A run or a level on the server. */
typedef struct SharedItem {
    int64_t id;
    bool is_level;
} SharedItem;

typedef struct Command {
    CommandKind kind;
    const char *text;
    union {
        int number;
        bool on, asks, offers_login;
        ScreenId screen;
        Start start;
        Guests guests;
        Player player;
        Preferences preferences;
        const mq_key *setting;
        mq_bindings bindings;
        Transport transport;
        SharedItem shared;
    };
} Command;

enum { MAX_COMMANDS = 16 };

typedef struct Commands {
    mq_arena arena; /* of their texts */
    MQ_POOL(Command, MAX_COMMANDS) queue;
} Commands;

/* Copies it, with its text. */
void mq_send(Commands *commands, Command command);
/* What a view's action stands for. */
Command mq_command_for(mq_action action);

static inline Command mq_show(ScreenId screen)
{
    return (Command){.kind = CMD_SHOW, .screen = screen};
}

#endif
