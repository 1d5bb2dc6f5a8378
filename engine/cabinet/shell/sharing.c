#include "sharing.h"

#include "marquee/platform/address.h"
#include "marquee/store/links.h"

#include "cabinet/screens/news.h"

static const char *site_of(Shell *shell)
{
    const char *site = shell->equipment.platform->site;
    site = site ? site : mq_store_options(shell->equipment.store)->site;
    return mq_is_site(site) ? site : NULL;
}

static void copy(const Shell *shell, const char *text)
{
    shell->equipment.platform->set_clipboard(shell->equipment.platform->self, text);
}

void mq_apply_copy(Shell *shell, const Command *command)
{
    copy(shell, command->text);
    mq_toast(&shell->notices, "Copied");
}

/* By the phone's share sheet, or else by the clipboard and a QR code. `link` is NULL after errors.
 */
static void share(Shell *shell, const char *title, const char *text, const char *link,
                  const mq_errors *errors)
{
    const mq_platform *platform = shell->equipment.platform;
    if (!link) {
        mq_alert_errors(&shell->notices, "This cannot be shared as a link", errors);
    } else if (platform->share && platform->device.touch_first) {
        platform->share(platform->self, text, link);
    } else {
        Shared *shared = &shell->model.shared;
        mq_arena_clear(&shared->arena);
        shared->title = title;
        shared->text = mq_str_copy(&shared->arena, mq_str_from(text));
        shared->link = mq_str_copy(&shared->arena, mq_str_from(link));
        shared->code = mq_qr_encode(&shared->arena, link, &(mq_errors){.arena = errors->arena});
        copy(shell, link);
        mq_stack_push(&shell->stack, SCREEN_SHARE);
    }
}

/* ---- Runs ---- */

void mq_apply_challenge(Shell *shell, const Command *command)
{
    (void)command;
    mq_errors errors = mq_frame_errors(shell);
    share(
        shell, "Challenge a friend", mq_result_line(&shell->model, errors.arena),
        mq_link_to_challenge(errors.arena, site_of(shell), shell->model.session.play.run, &errors),
        &errors);
}

void mq_apply_share_replay(Shell *shell, const Command *command)
{
    (void)command;
    mq_errors errors = mq_frame_errors(shell);
    mq_run *watched = shell->model.session.viewer.run;
    mq_run *whole = mq_run_branch(watched, mq_run_length(watched), &errors);
    const char *link =
        whole ? mq_link_to_replay(errors.arena, site_of(shell), whole, &errors) : NULL;
    if (whole && !link)
        mq_ask_player(&shell->notices, (Question){.title = "Too long for a link",
                                                  .text = "This replay can be sent as a file.",
                                                  .offers = {{"Make the file", {CMD_DOWNLOAD}}}});
    else
        share(shell, "Share this replay",
              mq_format(errors.arena, "Watch this run of %s.",
                        mq_model_game(&shell->model)->view->title),
              link, &errors);
    mq_run_free(whole);
}

void mq_apply_share_dailies(Shell *shell, const Command *command)
{
    (void)command;
    const mq_platform *platform = shell->equipment.platform;
    const char *line = mq_dailies_line(&shell->model, shell->equipment.frame);
    const char *site = site_of(shell);
    if (site && platform->share && platform->device.touch_first)
        platform->share(platform->self, line, site);
    else
        mq_apply_copy(
            shell, &(Command){.text = site ? mq_format(shell->equipment.frame, "%s %s", line, site)
                                           : line});
}

/* ---- Levels ---- */

mq_level_files mq_levels_from(mq_arena *arena, const mq_bundle *bundle, int first)
{
    int count = bundle->content.level_count - (first - bundle->content.first_level);
    mq_level_files levels = {MQ_NEW_ARRAY(arena, mq_file, count), count};
    for (int i = 0; i < count; i++)
        levels.items[i] = (mq_file){"level", bundle->texts.items[bundle->texts.count - count + i]};
    return levels;
}

static const char *link_to_path(Shell *shell, const char *site, const char *path, mq_errors *errors)
{
    mq_level_files levels;
    if (!mq_level_files_read(shell->equipment.platform->files, errors->arena, path, &levels,
                             errors))
        return NULL;
    const char *title = levels.count > 1 ? mq_path_name(mq_str_from(path)).data : NULL;
    return mq_link_to_levels(errors->arena, site, levels, title, errors);
}

void mq_apply_share_levels(Shell *shell, const Command *command)
{
    mq_errors errors = mq_frame_errors(shell);
    share(
        shell, "Share this level",
        mq_format(errors.arena, "Try this level of %s.", mq_model_game(&shell->model)->view->title),
        link_to_path(shell, site_of(shell), command->text, &errors), &errors);
}

void mq_apply_keep_levels(Shell *shell, const Command *command)
{
    (void)command;
    const Equipment *equipment = &shell->equipment;
    Play *play = &shell->model.session.play;
    const mq_bundle *bundle = mq_run_bundle(play->run);
    mq_errors errors = mq_frame_errors(shell);
    mq_opened opened = {0};
    /* The link's own text is the author's, and shorter than what the run carries. */
    if (!play->origin.path[0] || !mq_open_path(equipment->platform->files, errors.arena,
                                               play->origin.path, &opened, &errors))
        opened =
            (mq_opened){.files = mq_levels_from(errors.arena, bundle, bundle->content.first_level)};
    errors = mq_frame_errors(shell);
    play->origin.is_own =
        mq_level_files_keep(equipment->platform->files, errors.arena,
                            mq_disk_path(equipment->store->disk, errors.arena, "levels"),
                            opened.title, opened.files, &errors) != NULL;
    if (play->origin.is_own)
        mq_toast(&shell->notices, "Kept among your levels");
    else
        mq_alert_errors(&shell->notices, "The level cannot be kept", &errors);
}

/* A built-in level's own file has its comments. A custom one may have none, and goes as a link. */
static const char *source_of(const mq_bundle *bundle, int number, mq_errors *errors)
{
    if (!bundle->content.custom)
        return mq_campaign_level_file(errors->arena, bundle->rules, mq_bundle_campaign(bundle),
                                      number);
    mq_level_files levels = mq_levels_from(errors->arena, bundle, number);
    levels.count = 1;
    return mq_link_to_levels(errors->arena, NULL, levels, NULL, errors);
}

static void open_editor(Shell *shell, const char *source)
{
    const mq_platform *platform = shell->equipment.platform;
    mq_arena *arena = shell->equipment.frame;
    if (platform->site)
        platform->set_address(platform->self,
                              mq_format(arena, "edit&copy=%s", mq_address_escape(arena, source)),
                              true);
    else if (platform->open_editor && platform->open_editor(platform->self, source))
        mq_toast(&shell->notices, "The editor is opening, in a window of its own");
    else
        mq_alert(&shell->notices, "The editor is not here",
                 mq_format(arena, "%s-editor should be beside this program.",
                           shell->model.program->name));
}

void mq_apply_open_editor(Shell *shell, const Command *command)
{
    open_editor(shell, command->text);
}

void mq_apply_edit_copy(Shell *shell, const Command *command)
{
    Session *session = &shell->model.session;
    mq_run *run = mq_session_run(session);
    mq_errors errors = mq_frame_errors(shell);
    const char *source = NULL;
    if (command->text) {
        source = command->text;
    } else if (command->start.has_level) {
        source = source_of(session->open.bundle, command->start.level, &errors);
    } else if (run && !mq_invents_levels(mq_run_bundle(run))) {
        source = source_of(mq_run_bundle(run), mq_run_head(run)->level, &errors);
    } else {
        mq_stack_push(&shell->stack, SCREEN_COPIES);
        return;
    }
    mq_play_save(&session->play, &session->open);
    if (source)
        open_editor(shell, source);
    else
        mq_alert_errors(&shell->notices, "The level cannot be copied", &errors);
}
