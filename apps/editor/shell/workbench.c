#include "shell/workbench.h"

enum { DEFAULT_GRID = 8 };

void workbench_init(Workbench *bench, mq_arena *arena, int game_count)
{
    *bench = (Workbench){.games = MQ_NEW_ARRAY(arena, LoadedGame, game_count),
                         .tools = {.grid = DEFAULT_GRID, .snaps = true}};
}

void workbench_free(Workbench *bench)
{
    document_free(&bench->document);
    preview_free(&bench->preview);
    playtest_free(&bench->playtest);
    mq_arena_free(&bench->campaign.arena);
    mq_arena_free(&bench->campaign_arena);
}

LoadedGame *workbench_game(Workbench *bench, const Services *services, const mq_game *game)
{
    LoadedGame *loaded = &bench->games[game - services->games.items];
    mq_errors errors = no_errors(services);
    if (game_load(loaded, services->lasting, game, services->library, services->canvas,
                  services->platform, &errors))
        return loaded;
    show_errors(services->notices, "The game's data has errors", &errors);
    return NULL;
}

void workbench_open(Workbench *bench, const Services *services, LoadedGame *game, const char *path,
                    mq_str bytes, const mq_str *text)
{
    playtest_stop(&bench->playtest);
    bench->game = game;
    bench->openings++;
    bench->tools.tool = (Tool){0};
    bench->waits_to_play = false;
    game_show_example(game);
    document_start(&bench->document, &game->data, path, bytes, text);
    preview_reset(&bench->preview);
    (void)follow_timeline(bench, services, 0);
    (void)follow_campaign(bench, services);
}

/* A default place may depend on the rest of the level, as a launcher's does on the field's size. */
static void adopt_default_places(Revision *now, const BoundLevel *level)
{
    for (int i = 0; i < now->single_count; i++) {
        Item *item = &now->items.items[i];
        const mq_key *key = item_key(item, MQ_ROLE_POINT);
        if (key && key->fallback && !item_entry(item, key) && level->items[i]) {
            item->at = *(const mq_vec *)((const char *)level->items[i] + key->offset);
            item->is_put_by_game = true;
        }
    }
}

bool follow_draft(Workbench *bench, const Services *services)
{
    if (!bench->game)
        return false;
    /* The path tool lasts only while its item is the selection. */
    const Item *item = draft_first_selected(&bench->document.draft);
    if (bench->tools.tool.path && (!item || !item_has_key(item, bench->tools.tool.path)))
        bench->tools.tool.path = NULL;
    if (!preview_follow(&bench->preview, &bench->document, services->platform, services->scratch))
        return false;
    adopt_default_places(&bench->document.draft.now, &bench->preview.latest->level);
    return true;
}

bool follow_campaign(Workbench *bench, const Services *services)
{
    mq_files data = mq_library_files(services->library);
    return campaign_follow(&bench->campaign, &bench->document, services->platform->files, &data,
                           services->levels_folder, services->scratch);
}

bool follow_overlay(Workbench *bench, const Services *services)
{
    mq_errors errors = no_errors(services);
    mq_reload reload = mq_library_poll(services->library, &errors);
    const mq_game *game =
        reload.data ? mq_games_find(services->games, mq_str_from(reload.id)) : NULL;
    LoadedGame *loaded = game ? &bench->games[game - services->games.items] : NULL;
    if (loaded && loaded->theatre &&
        game_reload(loaded, services->lasting, services->library, &errors))
        bench->preview.latest->version = 0;
    if (errors.total)
        show_errors(services->notices, "The game's data has errors", &errors);
    return reload.id != NULL || errors.total;
}

bool follow_timeline(Workbench *bench, const Services *services, double elapsed)
{
    bool is_busy = follow_draft(bench, services);
    is_busy |= preview_advance(&bench->preview, services->platform, elapsed);
    const Scene *scene = bench->preview.shown;
    if (!scene)
        return is_busy;
    mq_theatre *theatre = bench->game->theatre;
    mq_theatre_stage(theatre)->showing = MQ_SHOWING_EDITOR;
    mq_theatre_cut(theatre, &scene->level.content, scene->ahead.cursor.state);
    mq_theatre_advance(theatre, 0, 1);
    mq_rect field = mq_theatre_field(theatre);
    bench->document.draft.field = (mq_vec){field.w, field.h};
    return is_busy;
}
