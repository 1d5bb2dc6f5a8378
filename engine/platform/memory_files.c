/* A file system in an arena. A removed file's memory goes to the next one that is made. */
#include "marquee/platform/file_ops.h"

#include <string.h>

#define MAX_PATH_BYTES 512

typedef struct Node {
    struct Node *next;
    char path[MAX_PATH_BYTES];
    mq_path_info info; /* its kind is MQ_PATH_MISSING while the node is spare */
    mq_buffer bytes;
    bool locked;
} Node;

typedef struct Memory {
    mq_file_ops ops;
    mq_arena *arena;
    Node *nodes;
    Node root;
    uint64_t changes;
} Memory;

/* The current folder is the root, so "/a", "./a" and "a/" are all "a". */
static mq_str plain(mq_str path)
{
    while (mq_str_starts_with(path, "/") || mq_str_starts_with(path, "./") || mq_str_is(path, "."))
        path = mq_str_slice(path, 1, path.size);
    while (mq_str_ends_with(path, "/"))
        path.size--;
    return path;
}

static Node *find(Memory *memory, mq_str path)
{
    path = plain(path);
    if (path.size == 0)
        return &memory->root;
    for (Node *node = memory->nodes; node; node = node->next)
        if (node->info.kind != MQ_PATH_MISSING && mq_str_is(path, node->path))
            return node;
    return NULL;
}

static bool is_in(const Node *node, const Node *folder)
{
    return node->info.kind != MQ_PATH_MISSING &&
           mq_str_is(plain(mq_path_folder(mq_str_from(node->path))), folder->path);
}

static mq_io check_new_path(Memory *memory, mq_str path)
{
    if (path.size >= MAX_PATH_BYTES)
        return MQ_IO_BAD_NAME;
    const Node *parent = find(memory, mq_path_folder(path));
    if (!parent)
        return MQ_IO_MISSING;
    return parent->info.kind == MQ_PATH_FOLDER ? MQ_IO_OK : MQ_IO_NOT_FOLDER;
}

static mq_io find_or_make(Memory *memory, const char *path, bool folder, Node **found)
{
    mq_str name = plain(mq_str_from(path));
    Node *node = *found = find(memory, name);
    if (node && folder)
        return node->info.kind == MQ_PATH_FOLDER ? MQ_IO_OK : MQ_IO_NOT_FOLDER;
    if (node)
        return node->info.kind == MQ_PATH_FOLDER ? MQ_IO_IS_FOLDER : MQ_IO_OK;
    mq_io result = check_new_path(memory, name);
    if (result != MQ_IO_OK)
        return result;
    node = memory->nodes;
    while (node && node->info.kind != MQ_PATH_MISSING)
        node = node->next;
    if (!node) {
        node = MQ_NEW(memory->arena, Node);
        node->next = memory->nodes;
        node->bytes.arena = memory->arena;
        memory->nodes = node;
    }
    mq_str_store(node->path, sizeof node->path, name);
    node->info = (mq_path_info){folder ? MQ_PATH_FOLDER : MQ_PATH_FILE, .stamp = ++memory->changes};
    node->bytes.size = 0;
    *found = node;
    return MQ_IO_OK;
}

static mq_io memory_info(void *self, const char *path, mq_path_info *info)
{
    const Node *node = find(self, mq_str_from(path));
    if (!node)
        return MQ_IO_MISSING;
    *info = node->info;
    return MQ_IO_OK;
}

static mq_io memory_read(void *self, const char *path, size_t limit, mq_buffer *out)
{
    const Node *node = find(self, mq_str_from(path));
    if (!node)
        return MQ_IO_MISSING;
    if (node->info.kind == MQ_PATH_FOLDER)
        return MQ_IO_IS_FOLDER;
    if (node->bytes.size > limit)
        return MQ_IO_TOO_LARGE;
    mq_buffer_add(out, mq_buffer_str(&node->bytes));
    return MQ_IO_OK;
}

static mq_io memory_write(void *self, const char *path, mq_str bytes)
{
    Memory *memory = self;
    Node *node;
    mq_io result = find_or_make(memory, path, false, &node);
    if (result != MQ_IO_OK)
        return result;
    node->bytes.size = 0;
    mq_buffer_add(&node->bytes, bytes);
    node->info.size = node->bytes.size;
    node->info.stamp = ++memory->changes;
    node->info.modified = (int64_t)memory->changes; /* no clock here, but the order is right */
    return MQ_IO_OK;
}

static mq_io memory_flush(void *self, const char *path)
{
    return find(self, mq_str_from(path)) ? MQ_IO_OK : MQ_IO_MISSING;
}

static mq_io memory_rename(void *self, const char *from, const char *to)
{
    mq_str name = plain(mq_str_from(to));
    Node *node = find(self, mq_str_from(from));
    Node *replaced = find(self, name);
    if (!node)
        return MQ_IO_MISSING;
    if (node->info.kind == MQ_PATH_FOLDER || (replaced && replaced->info.kind == MQ_PATH_FOLDER))
        return MQ_IO_IS_FOLDER;
    mq_io result = check_new_path(self, name);
    if (result != MQ_IO_OK)
        return result;
    if (replaced && replaced != node)
        replaced->info.kind = MQ_PATH_MISSING;
    mq_str_store(node->path, sizeof node->path, name);
    return MQ_IO_OK;
}

static mq_io memory_remove(void *self, const char *path)
{
    Memory *memory = self;
    Node *node = find(memory, mq_str_from(path));
    if (!node)
        return MQ_IO_MISSING;
    if (node == &memory->root)
        return MQ_IO_DENIED;
    for (const Node *other = memory->nodes; other; other = other->next)
        if (is_in(other, node))
            return MQ_IO_IS_FOLDER;
    node->info.kind = MQ_PATH_MISSING;
    return MQ_IO_OK;
}

static mq_io memory_make_folder(void *self, const char *path)
{
    Node *node;
    return find_or_make(self, path, true, &node);
}

static mq_io memory_list(void *self, const char *folder, mq_name_visitor *visit, void *context)
{
    Memory *memory = self;
    const Node *parent = find(memory, mq_str_from(folder));
    if (!parent)
        return MQ_IO_MISSING;
    for (const Node *node = memory->nodes; node; node = node->next)
        if (is_in(node, parent))
            visit(context, mq_path_name(mq_str_from(node->path)).data);
    return MQ_IO_OK;
}

/* With one thread, nobody could release a lock while we wait, so a held one is busy at once. */
static mq_io memory_lock(void *self, const char *path, intptr_t *held)
{
    Node *node;
    mq_io result = find_or_make(self, path, false, &node);
    if (result != MQ_IO_OK)
        return result;
    if (node->locked)
        return MQ_IO_BUSY;
    node->locked = true;
    *held = (intptr_t)node;
    return MQ_IO_OK;
}

static void memory_unlock(void *self, intptr_t held)
{
    for (Node *node = ((Memory *)self)->nodes; node; node = node->next)
        if ((intptr_t)node == held)
            node->locked = false;
}

static const char *memory_resolve(void *self, mq_arena *arena, const char *path)
{
    const Node *node = find(self, mq_str_from(path));
    return node ? mq_format(arena, "/%s", node->path) : path;
}

const mq_file_ops *mq_memory_files(mq_arena *arena)
{
    Memory *memory = MQ_NEW(arena, Memory);
    memory->arena = arena;
    memory->root.info = (mq_path_info){MQ_PATH_FOLDER, .stamp = ++memory->changes};
    memory->ops = (mq_file_ops){.self = memory,
                                .info = memory_info,
                                .read = memory_read,
                                .write = memory_write,
                                .flush = memory_flush,
                                .rename = memory_rename,
                                .remove = memory_remove,
                                .make_folder = memory_make_folder,
                                .list = memory_list,
                                .lock = memory_lock,
                                .unlock = memory_unlock,
                                .resolve = memory_resolve};
    return &memory->ops;
}
