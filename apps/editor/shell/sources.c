#include "shell/sources.h"

#include "marquee/store/links.h"

#include <string.h>

bool is_fetched(const Services *services, const mq_game *game)
{
    return mq_assets_ready(mq_library_assets(services->library, game->rules->id));
}

static bool read_file(const Services *services, const char *path, Source *source, mq_errors *errors)
{
    const mq_file_ops *files = services->platform->files;
    mq_arena *arena = services->scratch;
    mq_level_files levels;
    if (mq_path_inspect(files, path).kind == MQ_PATH_FOLDER) {
        if (!mq_level_files_read(files, arena, path, &levels, errors))
            return false;
        path = levels.items[0].name;
    }
    source->path = files->resolve(files->self, arena, path);
    source->name = mq_format(arena, "Copy of %s", mq_path_name(mq_str_from(path)).data);
    return read_level(files, arena, path, &source->bytes, errors);
}

static bool read_link(const Services *services, const char *link, Source *source, mq_errors *errors)
{
    mq_opened opened;
    if (!mq_link_read(services->scratch, mq_str_from(link), &opened, errors))
        return false;
    if (opened.run_kind != MQ_NOT_A_RUN || !opened.files.count)
        return mq_fail(errors, NULL, "this link holds a run, and no level: open it in the game");
    source->is_link = true;
    if (opened.files.count > 1) {
        const char *folder =
            mq_level_files_keep(services->platform->files, services->scratch,
                                services->levels_folder, opened.title, opened.files, errors);
        return folder && read_file(services, folder, source, errors);
    }
    const char *title = mq_pinfo_peek(services->scratch, opened.files.items[0], "level", "name");
    source->bytes = opened.files.items[0].bytes;
    source->name = title ? title : "Shared level";
    return true;
}

static bool read_built_in(const Services *services, const char *name, Source *source,
                          mq_errors *errors)
{
    mq_files files = mq_library_files(services->library);
    mq_file file = {.name = name};
    int number = mq_level_number(mq_path_name(mq_str_from(name)));
    if (number < 0 || strstr(name, "..") ||
        !files.read(files.self, services->scratch, name, &file, errors))
        return false;
    source->bytes = file.bytes;
    source->name = mq_format(services->scratch, "Copy of level %d", number);
    return true;
}

Finding find_source(const Services *services, const char *text, bool is_copy, Source *source)
{
    mq_errors errors = no_errors(services);
    *source = (Source){.path = ""};
    mq_str rest = mq_str_from(text);
    const mq_game *owner = is_copy ? mq_games_find(services->games, mq_str_cut(&rest, '/')) : NULL;
    if (owner && !is_fetched(services, owner))
        return NOT_FETCHED;
    bool is_link = mq_is_link(mq_str_from(text)) &&
                   mq_path_inspect(services->platform->files, text).kind == MQ_PATH_MISSING;
    bool is_read = is_link ? read_link(services, text, source, &errors)
                           : (owner && read_built_in(services, text, source, &errors)) ||
                                 read_file(services, text, source, &errors);
    if (is_copy && !is_link)
        source->path = "";
    if (is_read)
        source->game = game_of_level(services->games, services->scratch,
                                     mq_text_decode(services->scratch, source->bytes));
    if (source->game)
        return is_fetched(services, source->game) ? FOUND : NOT_FETCHED;
    const char *named =
        is_read ? mq_pinfo_peek(services->scratch, (mq_file){text, source->bytes}, "level", "game")
                : NULL;
    if (named)
        mq_fail(&errors, is_link ? NULL : text,
                "it is a level of '%.40s', a game that this editor does not have", named);
    else if (is_read)
        mq_fail(&errors, is_link ? NULL : text,
                "this is not a level: it has no [level] section that names a game");
    show_errors(services->notices, "The level cannot be opened", &errors);
    return NOT_FOUND;
}
