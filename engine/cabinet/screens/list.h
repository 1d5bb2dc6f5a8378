/* Every screen. ROW(ID, name) stands for the file that defines `mq_NAME_screen`. */
#ifndef MARQUEE_CABINET_SCREENS_LIST_H
#define MARQUEE_CABINET_SCREENS_LIST_H

#define EVERY_SCREEN(ROW)   \
    ROW(LOADING, loading)   \
    ROW(LAUNCHER, launcher) \
    ROW(TITLE, title)       \
    ROW(PLAY, play)         \
    ROW(REPLAY, replay)     \
    ROW(GAME, game)         \
    ROW(PAUSE, pause)       \
    ROW(END, end)           \
    ROW(OPTIONS, options)   \
    ROW(BINDINGS, bindings) \
    ROW(PROFILES, profiles) \
    ROW(NAME, name)         \
    ROW(HELP, help)         \
    ROW(SCORES, scores)     \
    ROW(REPLAYS, replays)   \
    ROW(LEVELS, levels)     \
    ROW(SAVES, saves)       \
    ROW(SHARE, share)       \
    ROW(TODAY, today)       \
    ROW(TRANSFER, transfer) \
    ROW(SERVER, server)     \
    ROW(WORLD, world)       \
    ROW(GALLERY, gallery)   \
    ROW(RANKS, ranks)       \
    ROW(COPIES, copies)     \
    ROW(ACHIEVEMENTS, achievements)

#define SCREEN_ID(id, name) SCREEN_##id,
typedef enum ScreenId { EVERY_SCREEN(SCREEN_ID) SCREEN_COUNT } ScreenId;
#undef SCREEN_ID

#endif
