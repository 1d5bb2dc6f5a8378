/* `new`: writes examples/starter under another name. */
#include "commands.h"

#include "marquee/base/names.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#define PACK "new-game"
#define FINDING "find_package(Marquee REQUIRED)\n"

enum { LONGEST_ID = 24 };

/* An id is also a program, a target, a file in the build folder and a place in the site's address.
 */
static const char *const taken[] = {
    "all",    "art",    "baker",   "baking", "cabinet",    "clean",    "cross",     "depend",
    "edit",   "editor", "help",    "icons",  "install",    "licences", "m",         "marquee",
    "mixer",  "mq",     "package", "packs",  "preinstall", "pthread",  "qrcodegen", "resources",
    "server", "site",   "test",    "tests",  "web",        "windows",  NULL};

typedef struct Swap {
    const char *old, *fresh;
} Swap;

bool mq_has_template(const mq_program *program)
{
    return program->packs.ids && mq_names_find(program->packs.ids, MQ_STR(PACK)) >= 0;
}

static bool is_among(const char *const *names, const char *id)
{
    while (*names && strcmp(*names, id) != 0)
        names++;
    return *names != NULL;
}

static int check_id(Invocation *call, const char *id)
{
    size_t length = strlen(id);
    if (length > LONGEST_ID || id[0] < 'a' || id[0] > 'z' ||
        strspn(id, "abcdefghijklmnopqrstuvwxyz0123456789_") != length)
        return mq_usage_error(call,
                              "'%s' cannot be an id, which is also a name in C: use up to %d small "
                              "letters, digits and _, such as star_hop",
                              id, LONGEST_ID);
    if (is_among(taken, id) || is_among(mq_command_names, id) ||
        mq_str_starts_with(mq_str_from(id), "marquee_") ||
        mq_str_starts_with(mq_str_from(id), "mq_"))
        return mq_usage_error(call, "the engine or CMake uses the name '%s': choose another id",
                              id);
    return MQ_EXIT_DONE;
}

/* star_hop gives "Star Hop", or in `capitals` "STAR_HOP". */
static const char *respell(mq_arena *arena, const char *id, bool capitals)
{
    char *text = mq_str_copy(arena, mq_str_from(id));
    for (size_t i = 0; id[i]; i++) {
        if (id[i] == '_' && !capitals)
            text[i] = ' ';
        else if (capitals || i == 0 || id[i - 1] == '_')
            text[i] = (char)toupper((unsigned char)id[i]);
    }
    return text;
}

/* The lines that get the engine. NULL if CMake could not take the address. */
static const char *fetching_lines(const Invocation *call, const char *url)
{
    if (!url)
        return FINDING;
    if (mq_path_inspect(call->disk, url).kind == MQ_PATH_FOLDER)
        url = call->disk->resolve(call->disk->self, call->arena, url);
    char *address = mq_str_copy(call->arena, mq_str_from(url));
    for (char *at = address; *at; at++) {
        if (*at == '\\')
            *at = '/';
        if (iscntrl((unsigned char)*at) || strchr("\";$[]", *at))
            return NULL;
    }
    return mq_format(call->arena,
                     "include(FetchContent)\n"
                     "# Name a commit in place of HEAD, to choose when the engine changes.\n"
                     "FetchContent_Declare(Marquee GIT_REPOSITORY \"%s\" GIT_TAG HEAD)\n"
                     "FetchContent_MakeAvailable(Marquee)\n",
                     address);
}

static mq_str rewrite(mq_arena *arena, mq_str text, const Swap *swaps)
{
    mq_buffer out = {.arena = arena};
    while (text.size) {
        const Swap *swap = swaps;
        while (swap->old && !mq_str_starts_with(text, swap->old))
            swap++;
        mq_buffer_add(&out, swap->old ? mq_str_from(swap->fresh) : mq_str_slice(text, 0, 1));
        text = mq_str_slice(text, swap->old ? strlen(swap->old) : 1, text.size);
    }
    return mq_buffer_str(&out);
}

/* A repository that was just made will do, so long as nothing in it is in the way. */
static bool check_room(const Invocation *call, const char *folder, mq_pack template)
{
    mq_path_info info = mq_path_inspect(call->disk, folder);
    if (info.kind != MQ_PATH_MISSING && info.kind != MQ_PATH_FOLDER)
        return mq_fail(call->errors, folder, "this is a file, and a new game needs a folder");
    mq_entries entries = mq_path_list(call->disk, call->arena, folder);
    MQ_EACH (const mq_entry, entry, entries)
        if (entry->name[0] != '.' || mq_pack_find(template, entry->name))
            return mq_fail(call->errors, folder,
                           "it already holds %s, and a new game needs an empty folder",
                           entry->name);
    return true;
}

static bool write_game(const Invocation *call, const char *folder, const Swap *swaps)
{
    mq_packs packs = call->program->packs;
    mq_str bytes;
    mq_pack template;
    if (!packs.get(packs.self, mq_names_find(packs.ids, MQ_STR(PACK)), &bytes) ||
        !mq_pack_open(call->arena, bytes, &template))
        return mq_fail(call->errors, PACK, "its pack is damaged");
    if (!check_room(call, folder, template))
        return false;
    MQ_EACH (const mq_file, file, template) {
        const char *path = mq_format(call->arena, "%s/%s", folder, file->name);
        const char *parent = mq_str_copy(call->arena, mq_path_folder(mq_str_from(path)));
        if (!mq_path_make_folders(call->disk, parent, call->errors) ||
            !mq_path_write(call->disk, path, rewrite(call->arena, file->bytes, swaps),
                           call->errors))
            return false;
    }
    return true;
}

int mq_command_new(Invocation *call)
{
    const Arguments *arguments = &call->arguments;
    if (!mq_has_template(call->program))
        return mq_usage_error(call, "only the program marquee starts a new game");
    if (arguments->operands.count < 1 || arguments->operands.count > 2)
        return mq_usage_error(call, "new needs an id, and may have a folder after it");
    const char *id = arguments->operands.items[0];
    const char *folder = arguments->operands.items[arguments->operands.count - 1];
    if (check_id(call, id) != MQ_EXIT_DONE)
        return MQ_EXIT_USAGE;
    if (!folder[0])
        return mq_usage_error(call, "the folder's name is empty");
    const char *fetching = fetching_lines(call, arguments->flags[FLAG_GIT]);
    if (!fetching)
        return mq_usage_error(call, "--git: CMake cannot take an address with any of \" ; $ [ ]");

    const Swap swaps[] = {{"starter", id},
                          {"Starter", respell(call->arena, id, false)},
                          {"STARTER", respell(call->arena, id, true)},
                          {FINDING, fetching},
                          {0}};
    if (!write_game(call, folder, swaps))
        return MQ_EXIT_FAILED;
    (void)printf("%s is in %s. To play it, go there and run:\n"
                 "  cmake -B build && cmake --build build -j && build/%s --data .\n",
                 swaps[1].fresh, folder, id);
    return MQ_EXIT_DONE;
}
