/* `share`: prints the link to a level, a campaign or a replay, once it is known to open. */
#include "commands.h"

#include "marquee/present/qr.h"

#include <stdio.h>

static const char *link_to_run(Invocation *call, const char *site, mq_file file)
{
    mq_run *run = mq_open_run_file(call->program->games, call->disk, file, call->errors);
    if (!run)
        return NULL;
    mq_run_seek(run, mq_run_length(run));
    const char *link = NULL;
    if (mq_run_check(run, file.name, call->errors))
        link = (call->arguments.flags[FLAG_CHALLENGE] ? mq_link_to_challenge : mq_link_to_replay)(
            call->arena, site, run, call->errors);
    mq_run_free(run);
    return link;
}

static const char *link_to(Invocation *call, const char *site, const char *path)
{
    mq_opened opened;
    if (!mq_open_path(call->disk, call->arena, path, &opened, call->errors))
        return NULL;
    mq_file file = opened.files.items[0];
    if (opened.run_kind != MQ_NOT_A_RUN)
        return link_to_run(call, site, file);
    if (call->arguments.flags[FLAG_CHALLENGE] || opened.challenge) {
        mq_fail(call->errors, file.name, "a challenge is made from a replay, and this is none");
        return NULL;
    }
    const mq_game *game = NULL;
    bool is_sound = mq_load_opened(call, &opened, &game, &opened.warnings) != NULL;
    mq_print_warnings(call, &opened.warnings);
    const char *title = opened.title;
    if (!opened.is_link && opened.files.count > 1)
        title = mq_path_name(mq_str_from(call->disk->resolve(call->disk->self, call->arena, path)))
                    .data;
    return is_sound ? mq_link_to_levels(call->arena, site, opened.files, title, call->errors)
                    : NULL;
}

static bool write_code(Invocation *call, const char *link, const char *path)
{
    mq_qr code = mq_qr_encode(call->arena, link, call->errors);
    return code.side && mq_path_write(call->disk, path,
                                      mq_image_encode(call->arena, mq_qr_image(call->arena, code)),
                                      call->errors);
}

int mq_command_share(Invocation *call)
{
    const char *const *flags = call->arguments.flags;
    if (call->arguments.operands.count != 1)
        return mq_usage_error(call, "share takes one level, folder of levels or replay");
    const char *home = mq_home_folder(call->arena, flags[FLAG_HOME], call->program->name);
    const char *site =
        flags[FLAG_SITE] ? flags[FLAG_SITE]
                         : mq_site_option(mq_disk_open(call->arena, call->disk, home), call->arena);
    const char *link = link_to(call, site, call->arguments.operands.items[0]);
    if (!link)
        return MQ_EXIT_FAILED;
    (void)puts(link);
    return !flags[FLAG_QR] || write_code(call, link, flags[FLAG_QR]) ? MQ_EXIT_DONE
                                                                     : MQ_EXIT_FAILED;
}
