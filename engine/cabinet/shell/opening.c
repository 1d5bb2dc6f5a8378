#include "opening.h"

#include "navigation.h"
#include "runs.h"
#include "watching.h"

#include "marquee/base/names.h"
#include "marquee/base/number.h"
#include "marquee/cabinet/game_files.h"
#include "marquee/platform/address.h"
#include "marquee/store/links.h"

#include "store/export.h"

#include <string.h>

/* ---- Files and links ---- */

static void open_run(Shell *shell, mq_run *run, mq_run_kind kind)
{
    if (kind == MQ_REPLAY || mq_is_over(mq_run_head(run))) {
        mq_watch(shell, run, NULL);
        return;
    }
    /* A save from elsewhere may be anyone's, so it pays nothing here. */
    mq_run_label_of(run)->aids |= MQ_AID_TAKEN_OVER;
    mq_adopt_run(shell, run, (Origin){.aside = true});
}

/* A file that is given to a browser is gone with the page, so it joins the player's levels. */
static void open_levels(Shell *shell, const char *path, const mq_opened *opened)
{
    const Equipment *equipment = &shell->equipment;
    mq_errors errors = mq_frame_errors(shell);
    if (shell->model.in_browser && !opened->is_link) {
        const char *kept =
            mq_level_files_keep(equipment->platform->files, equipment->frame,
                                mq_disk_path(equipment->store->disk, equipment->frame, "levels"),
                                opened->title, opened->files, &errors);
        path = kept ? kept : path;
    }
    if (opened->warnings.count)
        mq_toast(&shell->notices, mq_error_text(equipment->frame, &opened->warnings.items[0]));
    mq_apply_start(shell,
                   &(Command){.kind = CMD_START, .text = path, .start.resumes = opened->is_link});
}

static void open_challenge(Shell *shell, const mq_challenge *challenge)
{
    mq_errors errors = mq_frame_errors(shell);
    mq_files files = mq_library_files(shell->equipment.library);
    const mq_bundle *bundle = mq_challenge_bundle(
        shell->equipment.frame, challenge, mq_model_game(&shell->model)->rules, &files, &errors);
    const uint64_t *seed = &challenge->label.seed;
    if (!bundle) {
        mq_alert_errors(&shell->notices, "The link cannot be opened", &errors);
        return;
    }
    if (!mq_resume_course(shell, bundle, seed) &&
        !mq_begin_run(shell, bundle, seed, (Origin){.aside = true}))
        return;
    Play *play = &shell->model.session.play;
    Target *target = &play->origin.challenge;
    *target = (Target){.given = true, .result = challenge->result};
    mq_str_store(target->player, sizeof target->player, mq_str_from(challenge->label.player));
    mq_run *ghost = mq_model_game(&shell->model)->view->races_ghost
                        ? mq_challenge_ghost(challenge, mq_run_bundle(play->run), &errors)
                        : NULL;
    if (ghost)
        mq_play_race(play, mq_ghost_of(ghost, true));
    bool changed = mq_bundle_course(bundle, *seed) != challenge->course;
    mq_toast(&shell->notices,
             mq_format(shell->equipment.frame, "%s scored %d here. That is the score to beat.%s",
                       target->player[0] ? target->player : "A friend", target->result.score,
                       changed ? " The game has changed since." : ""));
}

void mq_apply_open_path(Shell *shell, const Command *command)
{
    const mq_file_ops *files = shell->equipment.platform->files;
    mq_games games = shell->model.program->games;
    mq_errors errors = mq_frame_errors(shell);
    mq_opened opened;
    const mq_game *game = NULL;
    mq_run *run = NULL;
    shell->model.alert.up = false;
    if (mq_stack_top(&shell->stack) == SCREEN_TRANSFER ||
        mq_path_ends_with(mq_str_from(command->text), EXPORT_ENDING)) {
        mq_send(&shell->commands, (Command){.kind = CMD_IMPORT, .text = command->text});
        return;
    }
    if (mq_open_path(files, errors.arena, command->text, &opened, &errors)) {
        if (opened.challenge)
            game = mq_games_need(games, opened.challenge->game, (mq_place){0}, &errors);
        else if (opened.run_kind == MQ_NOT_A_RUN)
            game = mq_level_game(games, opened.files.items[0], &errors);
        else if ((run = mq_open_run_file(games, files, opened.files.items[0], &errors)))
            game = mq_games_find(games, mq_str_from(mq_run_bundle(run)->rules->id));
    }
    if (!game) {
        mq_alert_errors(&shell->notices,
                        mq_is_link(mq_str_from(command->text)) ? "The link cannot be opened"
                                                               : "The file cannot be opened",
                        &errors);
        return;
    }
    mq_apply_step_away(shell, command);
    if (!mq_reach_game(shell, game))
        mq_run_free(run);
    else if (run)
        open_run(shell, run, opened.run_kind);
    else if (opened.challenge)
        open_challenge(shell, opened.challenge);
    else
        open_levels(shell, command->text, &opened);

    /* The address moves on to the run, which must then outlast a reload even if it has not begun.
     */
    Session *session = &shell->model.session;
    if (opened.is_link && !run && shell->model.in_browser &&
        mq_stack_top(&shell->stack) == SCREEN_PLAY) {
        session->play.has_been_saved = true;
        mq_play_save(&session->play, &session->open);
    }
}

/* ---- Addresses ---- */

static void refuse_address(Shell *shell, const char *text)
{
    mq_alert(&shell->notices, "This link does not lead anywhere", text);
}

/* The pages that need no run. Any other's address opens what is under it. */
static void open_page(Shell *shell, mq_str address)
{
    static const ScreenId pages[] = {
        SCREEN_GAME,     SCREEN_OPTIONS,      SCREEN_PROFILES, SCREEN_HELP,
        SCREEN_SCORES,   SCREEN_REPLAYS,      SCREEN_LEVELS,   SCREEN_SAVES,
        SCREEN_BINDINGS, SCREEN_ACHIEVEMENTS, SCREEN_TODAY,    SCREEN_TRANSFER,
        SCREEN_COPIES,   SCREEN_SERVER,       SCREEN_WORLD,    SCREEN_GALLERY};
    mq_str name = {0};
    mq_address_find(address, "page", &name);
    for (int i = 0; i < MQ_COUNT(pages); i++)
        if (mq_str_is(name, mq_screen_name(pages[i])))
            mq_send(&shell->commands, mq_show(pages[i]));
}

static const StoredSave *find_saved_run(Shell *shell, mq_str address)
{
    mq_arena *arena = shell->equipment.frame;
    mq_str id = {0};
    mq_address_find(address, "run", &id);
    StoredSaves saves =
        mq_store_saves(shell->equipment.store, mq_model_game(&shell->model)->rules->id, arena);
    MQ_EACH (const StoredSave, save, saves)
        if (mq_str_is(id, mq_hex_id(arena, save->summary.label.id)))
            return save;
    return NULL;
}

/* Returns what is wrong with it, or NULL. */
static const char *read_course(Shell *shell, mq_str address, Start *start)
{
    const mq_game *game = mq_model_game(&shell->model);
    const mq_rules *rules = game->rules;
    mq_arena *arena = shell->equipment.frame;
    mq_str value = {0};
    uint64_t level = 0;
    if ((start->has_seed = mq_address_find(address, "seed", &value)) &&
        !mq_parse_u64(value, &start->seed))
        return "Its seed should be a whole number.";
    if ((start->has_level = mq_address_find(address, "level", &value)) &&
        !mq_parse_u64(value, &level))
        return "Its level should be a whole number.";

    const mq_key *key = rules->settings ? mq_schema_find_key(rules->settings, "mode") : NULL;
    const char *mode = mq_table_for(rules, NULL, NULL).mode;
    bool has_mode = mq_address_find(address, "mode", &value);
    int choice = has_mode && key && key->choices ? mq_names_find(key->choices, value) : -1;
    if (has_mode && choice < 0)
        return mq_format(arena, "%s has no such mode.", game->view->title);
    if (has_mode || start->has_seed || start->has_level)
        mq_store_set_setting(shell->equipment.store, rules, "mode",
                             has_mode ? key->choices[choice] : mode);

    mq_files files = mq_library_files(shell->equipment.library);
    int last = start->has_level
                   ? rules->first_level - 1 +
                         mq_campaign_count_levels(
                             arena, rules, mq_game_campaign(&shell->model.session.open), &files)
                   : 0;
    if (start->has_level && (level < (uint64_t)rules->first_level || level > (uint64_t)last))
        return mq_format(arena, "%s has levels %d to %d.", game->view->title, rules->first_level,
                         last);
    start->level = (int)level;
    return NULL;
}

static void follow_in_game(Shell *shell, mq_str address)
{
    mq_apply_step_away(shell, NULL);
    const StoredSave *save = find_saved_run(shell, address);
    Start start = {.resumes = true};
    const char *fault = read_course(shell, address, &start);
    if (save) {
        mq_apply_continue(shell, &(Command){.kind = CMD_CONTINUE, .text = save->folder});
        shell->model.session.play.origin.keeps_seed |= start.has_seed && !fault;
        mq_apply_step_away(shell, NULL); /* nobody may be watching when a page has loaded */
    } else if (fault) {
        refuse_address(shell, fault);
    } else if (start.has_level || start.has_seed) {
        mq_apply_start(shell, &(Command){.kind = CMD_START, .start = start});
    } else {
        mq_session_put_away(&shell->model.session);
        mq_stack_clear(&shell->stack);
        mq_str page = {0};
        if (mq_model_game(&shell->model)->view->has_title ||
            !mq_address_find(address, "page", &page) || mq_address_find(address, "run", &page))
            mq_send(&shell->commands, (Command){.kind = CMD_ENTER, .on = true});
        open_page(shell, address);
    }
}

void mq_apply_open_address(Shell *shell, const Command *command)
{
    /* A program of one game starts it unasked. That goes first, or it would replace the link's. */
    MQ_EACH (const Command, due, shell->commands.queue) {
        if (due->kind == CMD_START) {
            mq_send(&shell->commands, *command);
            return;
        }
    }
    mq_str address = mq_str_from(command->text);
    mq_str place = mq_address_place(address);
    const mq_game *game = mq_games_find(shell->model.program->games, place);
    shell->model.alert.up = false;
    if (game) {
        if (mq_reach_game(shell, game))
            follow_in_game(shell, address);
    } else if (mq_is_link(address)) {
        mq_apply_open_path(shell, command);
    } else if (place.size && !mq_str_is(place, "page")) {
        refuse_address(shell, "There is no game of that name here. Choose one of these instead.");
    } else if (shell->stack.has_launcher) {
        mq_close_game(shell);
        open_page(shell, address);
    }
}
