#include "transfer.h"

#include "marquee/cabinet/game_files.h"

#include "store/export.h"
#include "store/import.h"
#include "store/players.h"

void mq_hand_over_file(Shell *shell, const char *name, mq_str bytes, const char *title)
{
    const mq_platform *platform = shell->equipment.platform;
    if (platform->offer_file) {
        platform->offer_file(platform->self, name, bytes);
        return;
    }
    mq_errors errors = mq_frame_errors(shell);
    const char *folder = mq_disk_path(shell->equipment.store->disk, errors.arena, "exports");
    const char *path = mq_format(errors.arena, "%s/%s", folder, name);
    if (mq_path_make_folders(platform->files, folder, &errors) &&
        mq_path_write(platform->files, path, bytes, &errors))
        mq_ask_player(&shell->notices, (Question){.title = title,
                                                  .text = path,
                                                  .offers = {{"Copy its path", {CMD_COPY, path}}}});
    else
        mq_alert_errors(&shell->notices, "The file cannot be written", &errors);
}

void mq_apply_export(Shell *shell, const Command *command)
{
    (void)command;
    Session *session = &shell->model.session;
    mq_errors errors = mq_frame_errors(shell);
    mq_date date = mq_today(&shell->equipment);
    mq_play_save(&session->play, &session->open);
    mq_str bytes = mq_store_export(shell->equipment.store, &errors);
    if (bytes.size)
        mq_hand_over_file(shell,
                          mq_format(errors.arena, "%s-%04d-%02d-%02d" EXPORT_ENDING,
                                    shell->model.program->name, date.year, date.month, date.day),
                          bytes, "Everything is in one file");
    else
        mq_alert_errors(&shell->notices, "Nothing was exported", &errors);
}

void mq_apply_import(Shell *shell, const Command *command)
{
    Session *session = &shell->model.session;
    Store *store = shell->equipment.store;
    mq_errors errors = mq_frame_errors(shell);
    mq_games games = shell->model.program->games;
    mq_play_save(&session->play, &session->open);
    bool is_newcomer = mq_store_is_guest(store) && !mq_store_guest_has_earned(store);
    Imported imported;
    if (!mq_store_import(store, command->text, mq_games_rules(errors.arena, games), &imported,
                         &errors)) {
        mq_alert_errors(&shell->notices, "The file cannot be imported", &errors);
        return;
    }
    mq_alert(&shell->notices, "Imported", mq_imported_text(errors.arena, &imported));
    if (is_newcomer && imported.last.name[0])
        mq_send(&shell->commands,
                (Command){.kind = CMD_LOG_IN, .text = imported.last.name, .guests = GUESTS_LEFT});
}
