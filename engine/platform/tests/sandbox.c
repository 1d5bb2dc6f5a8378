#include "sandbox.h"

#include "support/test.h"
#include "system.h"

#include <unistd.h>

Sandbox *sandbox_open(SandboxKind kind)
{
    Sandbox *box = calloc(1, sizeof *box);
    require(box);
    mq_arena *arena = &box->arena;
    box->errors.arena = arena;
    box->files = kind == SANDBOX_MEMORY ? mq_memory_files(arena) : mq_system_files();
    const char *temporary = mq_system_variable(arena, "TEMP");
    box->folder =
        mq_format(arena, "%s/marquee-disk-%d", temporary ? temporary : "/tmp", (int)getpid());
    box->root = mq_format(arena, "%s/Zoë и 日本/files", box->folder);
    box->disk = mq_disk_open(arena, box->files, box->root);
    require(mq_path_make_folders(box->files, box->folder, &box->errors));
    return box;
}

void sandbox_close(Sandbox *box)
{
    mq_disk *outer = mq_disk_open(&box->arena, box->files, box->folder);
    mq_entries entries = mq_disk_list(outer, &box->arena, "");
    MQ_EACH (const mq_entry, entry, entries)
        require(mq_disk_remove(outer, entry->name, &box->errors));
    box->files->remove(box->files->self, mq_disk_path(outer, &box->arena, ".lock"));
    assert_int_equal(box->files->remove(box->files->self, box->folder), MQ_IO_OK);
    mq_arena_free(&box->arena);
    free(box);
}

const char *sandbox_errors(Sandbox *box)
{
    const char *text = mq_errors_text(&box->arena, &box->errors);
    box->errors = (mq_errors){.arena = &box->arena};
    return text;
}
