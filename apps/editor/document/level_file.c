#include "document/level_file.h"

#include <string.h>

void file_adopt(LevelFile *file, const char *path, mq_str bytes)
{
    mq_arena_clear(&file->arena);
    mq_str_store(file->path, sizeof file->path, mq_str_from(path));
    if (*path)
        mq_str_store(file->name, sizeof file->name, mq_path_name(mq_str_from(path)));
    file->bytes = (mq_str){mq_str_copy(&file->arena, bytes), bytes.size};
    file->text = mq_text_decode(&file->arena, bytes);
    file->stamp = 0;
    file->is_stale = false;
}

bool read_level(const mq_file_ops *files, mq_arena *arena, const char *path, mq_str *bytes,
                mq_errors *errors)
{
    if (strlen(path) >= LONGEST_PATH)
        return mq_fail(errors, NULL, "the path is over the limit of %d bytes", LONGEST_PATH - 1);
    if (mq_path_inspect(files, path).kind == MQ_PATH_DEVICE)
        return mq_fail(errors, path, "this is not an ordinary file");
    if (!mq_path_read(files, arena, path, MQ_MAX_PINFO_BYTES, bytes, errors))
        return false;
    mq_str text = mq_text_decode(arena, *bytes);
    return !memchr(text.data, '\0', text.size) || mq_fail(errors, path, "this is not a text file");
}

bool file_save(LevelFile *file, const mq_file_ops *files, const char *path, mq_str text,
               mq_errors *errors)
{
    mq_arena *arena = errors->arena;
    if (strlen(path) >= LONGEST_PATH)
        return mq_fail(errors, NULL, "the path is over the limit of %d bytes", LONGEST_PATH - 1);
    mq_str bytes = mq_str_equal(text, file->text)
                       ? (mq_str){mq_str_copy(arena, file->bytes), file->bytes.size}
                       : mq_text_encode(arena, text, mq_text_encoding(file->bytes));
    if (bytes.size > MQ_MAX_PINFO_BYTES)
        bytes = mq_text_encode(arena, text, (mq_encoding){MQ_UTF8});
    if (!mq_path_write(files, path, bytes, errors))
        return false;
    file_adopt(file, mq_str_copy(arena, mq_str_from(path)), bytes);
    return true;
}

bool file_has_changed(LevelFile *file, const mq_file_ops *files, mq_arena *arena, mq_str *bytes)
{
    if (!file->path[0])
        return false;
    uint64_t stamp = mq_path_inspect(files, file->path).stamp;
    if (stamp && stamp == file->stamp)
        return false;
    file->stamp = stamp;
    mq_errors ignored = {.arena = arena};
    bool is_readable = stamp && read_level(files, arena, file->path, bytes, &ignored);
    file->is_stale = !is_readable || !mq_str_equal(*bytes, file->bytes);
    return is_readable && file->is_stale;
}
