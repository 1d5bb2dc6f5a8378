#include "site.h"

#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static const char *type_of(const char *path)
{
    static const char *const types[][2] = {
        {".html", "text/html; charset=utf-8"},
        {".txt", "text/plain; charset=utf-8"},
        {".css", "text/css"},
        {".js", "text/javascript"},
        {".json", "application/json"},
        {".png", "image/png"},
        {".svg", "image/svg+xml"},
        {".wasm", "application/wasm"},
        {".webmanifest", "application/manifest+json"},
    };
    for (int i = 0; i < MQ_COUNT(types); i++)
        if (mq_str_ends_with(mq_str_from(path), types[i][0]))
            return types[i][1];
    return "application/octet-stream";
}

const char *site_resolve(mq_arena *arena, const char *folder, const char *path)
{
    const char *real = realpath(path, mq_arena_alloc(arena, PATH_MAX));
    return real && mq_str_starts_with(mq_str_from(real), mq_format(arena, "%s/", folder)) ? real
                                                                                          : NULL;
}

void site_answer(const char *folder, Exchange *exchange)
{
    bool is_folder = mq_str_ends_with(mq_str_from(exchange->path), "/");
    const char *name =
        mq_format(exchange->arena, "/%s%s", exchange->path, is_folder ? "index.html" : "");
    const char *path = folder && !strstr(name, "/.")
                           ? site_resolve(exchange->arena, folder,
                                          mq_format(exchange->arena, "%s%s", folder, name))
                           : NULL;
    struct stat status;
    bool is_file = path && stat(path, &status) == 0 && S_ISREG(status.st_mode);
    int file = is_file ? open(path, O_RDONLY | O_CLOEXEC | O_NOFOLLOW) : -1;
    if (file < 0) {
        exchange_refuse(exchange, MHD_HTTP_NOT_FOUND, "there is nothing at this address");
        return;
    }
    const char *tag =
        mq_format(exchange->arena, "\"%jx.%lx-%jx\"", (uintmax_t)status.st_mtim.tv_sec,
                  (unsigned long)status.st_mtim.tv_nsec, (uintmax_t)status.st_size);
    const char *held = exchange_header(exchange, "If-None-Match");
    exchange_add_header(exchange, "ETag", tag);
    exchange->status = held && strstr(held, tag) ? MHD_HTTP_NOT_MODIFIED : MHD_HTTP_OK;
    exchange->type = type_of(path);
    exchange->file = file;
    exchange->file_size = (uint64_t)status.st_size;
}
