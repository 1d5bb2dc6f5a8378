/* A tick of Atoms Collector, and the way from one level to the next. */
#include "tick.h"

#include <string.h>

static void play_tick(AtomsTick *tick, mq_input input)
{
    atoms_age_chain(tick);
    atoms_fly_ship(tick, input);
    atoms_work_collector(tick, input);
    atoms_work_gun(tick, input);
    atoms_move_gas(tick);
    atoms_fly_neutrons(tick);
    atoms_touch_ship(tick, input);
    atoms_work_hazards(tick);
    atoms_sweep(tick->game);
    if (tick->lab.arcade)
        atoms_run_arcade(tick);
    else
        atoms_restock_field(tick);
    atoms_digest(tick);
    tick->game->ticks_left--;
}

static void end_level(const AtomsTick *tick, const mq_content *content, AtomsEnding ending)
{
    Atoms *game = tick->game;
    game->ending = ending;
    game->ship = (AtomsShip){game->ship.at, .facing = game->ship.facing};
    game->charge = game->charge_ticks = 0;
    if (tick->lab.reactor) {
        mq_win(&game->head, tick->events);
        return;
    }
    if (tick->lab.arcade) {
        mq_lose(&game->head, tick->events);
        return;
    }
    if (ending == ATOMS_DRAINED)
        game->energy = 0;
    atoms_assemble(tick);
    game->goals_missed += game->molecules < tick->lab.level->goal;
    if (!mq_on_last_level(&game->head, content))
        mq_clear_level(&game->head, tick->events);
    else if (game->goals_missed == 0)
        mq_win(&game->head, tick->events);
    else
        mq_lose(&game->head, tick->events);
}

static void judge_level(const AtomsTick *tick, const mq_content *content, bool confirmed)
{
    if (tick->game->ticks_left == 0)
        end_level(tick, content, ATOMS_TIME_UP);
    else if (atoms_is_drained(tick))
        end_level(tick, content, ATOMS_DRAINED);
    else if (confirmed && (tick->lab.reactor || atoms_goal_in_reach(tick->game, &tick->lab)))
        end_level(tick, content, ATOMS_CONFIRMED);
}

static void begin_level(void *state, const mq_content *content)
{
    Atoms *game = state;
    AtomsTick tick = {game, atoms_lab(game, content)};
    const AtomsFigures *figures = tick.lab.figures;
    const AtomsLevel *level = tick.lab.level;
    bool reactor = tick.lab.reactor;

    game->head.phase = MQ_READY;
    game->ship = (AtomsShip){reactor ? mq_rect_centre(MQ_FIELD)
                                     : atoms_inside_walls(level->start, figures->ship_radius)};
    game->energy = reactor ? figures->max_energy : MQ_MIN(level->energy, figures->max_energy);
    game->others = reactor ? 0 : level->others;
    game->loaded = 0;
    game->molecules = game->assembled = game->spawn_wait = 0;
    game->ticks_left = mq_seconds_to_ticks(reactor ? figures->reactor_seconds : level->seconds);
    game->atoms.count = game->neutrons.count = game->hazards.count = 0;
    memset(game->recipients, 0, sizeof game->recipients);
    memset(game->absent_ticks, 0, sizeof game->absent_ticks);
    if (tick.lab.arcade) {
        atoms_open_arcade(&tick);
        return;
    }
    atoms_stock_field(&tick);
    for (int i = 0; i < level->hazards.count && !reactor; i++)
        atoms_add_hazard(&tick, level->hazards.items[i]);
}

static void step(void *state, const mq_content *content, mq_input input, mq_arena *scratch,
                 mq_events *events)
{
    Atoms *game = state;
    AtomsTick tick = {game, atoms_lab(game, content), scratch, events};
    bool confirmed = mq_pressed(input, ATOMS_BUTTON_CONFIRM);

    if (game->head.phase == MQ_PLAYING) {
        play_tick(&tick, input);
        judge_level(&tick, content, confirmed);
    } else if (confirmed && game->head.phase == MQ_READY) {
        game->head.phase = MQ_PLAYING;
        mq_emit(events, (mq_event){ATOMS_EVENT_STARTED, game->ship.at});
    } else if (confirmed) {
        game->head.level++;
        begin_level(game, content);
        mq_emit(events, (mq_event){ATOMS_EVENT_BRIEFING, game->ship.at});
    }
}

static const char *find_fault(const void *state, const mq_content *content)
{
    const Atoms *game = state;
    AtomsLab lab = atoms_lab(game, content);
    if (lab.arcade && (game->arcade.stage >= lab.plan->stages.count ||
                       game->arcade.board.count == 0 || game->head.phase == MQ_CLEARED))
        return "it is at no stage of the arcade, or has no orders";
    if (!lab.arcade && (game->arcade.board.count > 0 || game->arcade.haul.count > 0))
        return "it has orders outside the arcade";
    if (game->head.phase == MQ_CLEARED && mq_on_last_level(&game->head, content))
        return "it waits for a level after the last";
    if (game->head.phase <= MQ_PLAYING && game->ticks_left == 0)
        return "it goes on with no time left";
    if (game->energy > lab.figures->max_energy || game->others > lab.level->others_capacity)
        return "it holds more than its bar or its others recipient can";
    for (int i = 0; i < lab.molecule->ingredients.count; i++)
        if (game->recipients[i] > atoms_capacity(&lab, i))
            return "a recipient holds more than it can";
    AtomsProgress progress = atoms_progress(&lab, &game->chain);
    if (game->chain.count != MQ_MAX(progress.molecule, progress.fusion) || progress.complete ||
        progress.fusion == ATOMS_FUSION_STEPS)
        return "its chain is not an unfinished combo";
    return NULL;
}

static mq_result result(const void *state, const mq_content *content)
{
    const Atoms *game = state;
    AtomsLab lab = atoms_lab(game, content);
    return (mq_result){.score = game->head.score,
                       .rank = game->head.score,
                       .tiebreak = -game->goals_missed,
                       .stars = atoms_stars(game, &lab)};
}

static const char *const buttons[] = {"left",    "right", "up",      "down", "run",
                                      "collect", "fire",  "confirm", NULL};

static const char *const event_names[] = {MQ_COMMON_EVENT_NAMES,
                                          "collected",
                                          "collision",
                                          "shot",
                                          "deflected",
                                          "isotope",
                                          "fission",
                                          "combo_started",
                                          "combo_broken",
                                          "molecule",
                                          "fusion",
                                          "combo_step",
                                          "refused",
                                          "charged",
                                          "started",
                                          "briefing",
                                          "thawed",
                                          "vanished",
                                          "harmed",
                                          "spilt",
                                          "zapped",
                                          "filled",
                                          "delivered",
                                          "time_bought",
                                          "stage",
                                          NULL};

const mq_rules atoms_rules = {
    .id = "atoms",
    .version = 2,
    .first_level = 1,
    .buttons = buttons,
    .events = event_names,
    .settings = &atoms_settings_schema,
    .figures = &atoms_figures_schema,
    .catalogues = {[ATOMS_REPOSITORY] = {"atoms.pinfo", &atoms_repository_schema},
                   [ATOMS_MOLECULES] = {"molecules.pinfo", &atoms_molecules_schema},
                   [ATOMS_ARCADE_PLAN] = {.file = "arcade.pinfo",
                                          .schema = &atoms_arcade_schema,
                                          .since = 2}},
    .level = &atoms_level_schema,
    .state_size = sizeof(Atoms),
    .fields = atoms_fields,
    .scratch_size =
        MQ_GRID_BYTES(ATOMS_MAX_ATOMS) + ATOMS_MAX_ATOMS * (sizeof(mq_disc) + 2 * sizeof(int)),
    .start = begin_level,
    .step = step,
    .find_fault = find_fault,
    .result = result,
};
