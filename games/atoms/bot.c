/* The plain bot, which thinks afresh in every tick; the graded one, which looks only once in a
 * reaction and misjudges what it sees; and the blind plays that the arcade must not reward. */
#include "bot.h"

#include <string.h>

enum {
    READING_TICKS = 45,   /* at a briefing or a result */
    REACTOR_PERIOD = 240, /* ticks between its shots in the reactor */
    AIM_REACH = 120,
    MISJUDGEMENT = 30, /* of a place, at the lowest skill */
    LAP_TICKS = 1000,  /* of the walls */
};

#define COLLECT MQ_BUTTON(ATOMS_BUTTON_COLLECT)
#define CONFIRM MQ_BUTTON(ATOMS_BUTTON_CONFIRM)
#define FIRE MQ_BUTTON(ATOMS_BUTTON_FIRE)

/* Flies and faces that way. */
static mq_controls heading_for(const Atoms *game, double angle, unsigned buttons)
{
    mq_vec heading = mq_vec_from_angle(angle, AIM_REACH);
    mq_vec ahead = mq_vec_add(game->ship.at, heading);
    return (mq_controls){.buttons = mq_compass_buttons(heading, ATOMS_BUTTON_LEFT) | buttons,
                         .x = mq_round(ahead.x),
                         .y = mq_round(ahead.y)};
}

static mq_controls read_and_go_on(const Atoms *game)
{
    bool read = game->head.held == 0 && game->head.tick - game->head.phase_tick >= READING_TICKS;
    return atoms_facing_on(game, read ? CONFIRM : 0);
}

/* Circles the middle, and lights the fuel again whenever the reaction has died. */
static mq_controls stoke_reactor(const Atoms *game)
{
    bool fire = game->neutrons.count == 0 && game->head.tick % REACTOR_PERIOD == 0;
    return heading_for(game, game->head.tick, fire ? FIRE : 0);
}

static void look(const AtomsSituation *now)
{
    AtomsBotMemory *memory = now->memory;
    AtomsErrand errand = now->lab.arcade ? atoms_arcade_errand(now) : atoms_level_errand(now);
    memory->errand = errand;
    memory->looked_tick = now->game->head.tick;
    memory->hazards.count = now->game->hazards.count;
    memcpy(memory->hazards.items, now->game->hazards.items,
           sizeof(AtomsHazard) * (size_t)memory->hazards.count);
}

static void misjudge(AtomsBotMemory *memory, mq_player *player)
{
    memory->misjudged = mq_player_aim(player, (mq_vec){0, 0}, MISJUDGEMENT);
    MQ_EACH (AtomsHazard, hazard, memory->hazards)
        hazard->at = mq_player_aim(player, hazard->at, MISJUDGEMENT);
}

/* With no `player` it is the plain bot. */
static mq_controls play(void *memory, mq_player *player, const void *state,
                        const mq_content *content, mq_arena *scratch)
{
    (void)scratch;
    static const mq_skill flawless = {.level = MQ_TOP_SKILL, .foresight_ticks = 90};
    const Atoms *game = state;
    AtomsSituation now = {game, atoms_lab(game, content), memory,
                          player ? player->skill : flawless};
    if (game->head.phase != MQ_PLAYING)
        return read_and_go_on(game);
    if (now.lab.reactor)
        return stoke_reactor(game);

    if (!player || mq_player_looks(player, game->head.tick)) {
        look(&now);
        if (player)
            misjudge(memory, player);
    }
    /* With no generator, nothing more will come. */
    if (!now.memory->errand.aim && now.lab.level->population == 0 && game->head.held == 0)
        return atoms_facing_on(game, CONFIRM);
    return atoms_fly_errand(&now);
}

static mq_controls decide(void *memory, const void *state, const mq_content *content,
                          mq_arena *scratch)
{
    return play(memory, NULL, state, content, scratch);
}

/* Each holds the collector open, which is the best that it could do without looking. */
#define BLIND(name, controls)                                                      \
    static mq_controls name(void *memory, mq_player *player, const void *state,    \
                            const mq_content *content, mq_arena *scratch)          \
    {                                                                              \
        (void)memory, (void)player, (void)content, (void)scratch;                  \
        const Atoms *game = state;                                                 \
        return game->head.phase == MQ_PLAYING ? (controls) : read_and_go_on(game); \
    }

BLIND(stand_still, atoms_facing_on(game, COLLECT))
BLIND(circle, heading_for(game, game->head.tick * 0.7, COLLECT))
BLIND(hug_walls, heading_for(game, 90 * mq_floor(game->head.tick * 4.0 / LAP_TICKS), COLLECT))
/* It sees the hatch, but no atom. */
BLIND(shuttle, heading_for(game,
                           mq_vec_angle(mq_vec_sub(game->arcade.hatch, game->ship.at)) +
                               (game->arcade.haul.count ? 0 : 90),
                           COLLECT))

static const mq_blind_play blind_plays[] = {{"Standing still", stand_still},
                                            {"Circling", circle},
                                            {"Lapping the walls", hug_walls},
                                            {"Circling the hatch, and delivering", shuttle},
                                            {0}};

const mq_bot atoms_bot = {.memory_size = sizeof(AtomsBotMemory),
                          .decide = decide,
                          .play = play,
                          .blind_plays = blind_plays};
