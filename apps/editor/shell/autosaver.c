#include "shell/autosaver.h"

#define DELAY 1.0

static const char *blob_of(const Autosaver *saver, const Services *services)
{
    return autosave_blob(services->scratch, saver->id);
}

void autosave_drop(Autosaver *saver, const Services *services)
{
    mq_errors ignored = no_errors(services);
    if (saver->is_written)
        (void)mq_disk_remove(services->disk, blob_of(saver, services), &ignored);
    saver->is_written = false;
}

void autosave_now(Autosaver *saver, const Services *services, const Document *document)
{
    saver->due = 0;
    if (!document_is_unsaved(document)) {
        autosave_drop(saver, services);
    } else if (!saver->is_written || saver->version != document->draft.version) {
        mq_errors errors = no_errors(services);
        Autosave draft = {.blob = blob_of(saver, services),
                          .game = document->data->game->rules->id,
                          .path = document->file.path,
                          .name = document->file.name,
                          .text = draft_text(&document->draft),
                          .saved = document->file.bytes};
        bool is_written = autosave_write(services->disk, &draft, &errors);
        if (!is_written && !saver->has_failed)
            show_errors(services->notices, "Autosave is not working", &errors);
        saver->has_failed = !is_written;
        saver->is_written |= is_written;
    }
    saver->version = document->draft.version;
}

void autosave_when_due(Autosaver *saver, const Services *services, const Document *document,
                       double now)
{
    bool is_behind = saver->version != document->draft.version ||
                     (!saver->is_written && !saver->has_failed && document_is_unsaved(document));
    if (is_behind && saver->due == 0)
        saver->due = now + DELAY;
    bool is_urgent = services->platform->site && !document->draft.is_dragging;
    if (saver->due > 0 && (now >= saver->due || is_urgent))
        autosave_now(saver, services, document);
}

void autosave_check(Autosaver *saver, const Services *services)
{
    saver->is_written &= mq_disk_stamp(services->disk, blob_of(saver, services)) != 0;
}

static bool has_known_game(const Autosaver *saver, const Services *services)
{
    return mq_games_find(services->games, mq_str_from(saver->found.game)) != NULL;
}

void offer_recovery(Autosaver *saver, const Services *services)
{
    Notices *notices = services->notices;
    mq_errors errors = no_errors(services);
    mq_arena_clear(&saver->arena);
    if (autosave_find(services->disk, &saver->arena, blob_of(saver, services), &saver->found,
                      &errors) &&
        has_known_game(saver, services)) {
        mq_str_store(notices->subject, sizeof notices->subject, mq_str_from(saver->found.name));
        show_dialog(notices, DIALOG_RECOVER);
    } else if (errors.count) {
        show_errors(notices, "An autosave cannot be recovered", &errors);
    }
}

bool find_recovery(Autosaver *saver, const Services *services, uint64_t id)
{
    mq_errors ignored = no_errors(services);
    return id != saver->id &&
           autosave_read(services->disk, &saver->arena, autosave_blob(&saver->arena, id),
                         &saver->found, &ignored) &&
           has_known_game(saver, services);
}

bool drop_recovery(const Autosaver *saver, const Services *services)
{
    mq_errors ignored = no_errors(services);
    return mq_disk_remove(services->disk, saver->found.blob, &ignored);
}
