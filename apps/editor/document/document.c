#include "document/document.h"

void document_start(Document *document, const GameData *data, const char *path, mq_str bytes,
                    const mq_str *text)
{
    document->data = data;
    file_adopt(&document->file, path, bytes);
    draft_start(&document->draft, data->schema, text ? *text : document->file.text);
}

void document_free(Document *document)
{
    draft_free(&document->draft);
    mq_arena_free(&document->file.arena);
}

void document_name(Document *document, const char *name)
{
    mq_str_store(document->file.name, sizeof document->file.name, mq_str_from(name));
}

bool document_is_unsaved(const Document *document)
{
    return document->data && (document->file.is_stale ||
                              !mq_str_equal(draft_text(&document->draft), document->file.text));
}

const char *document_title(const Document *document, mq_arena *arena)
{
    const mq_assignment *entry = mq_block_find(document->draft.now.items.items[0].block, "name");
    return entry ? mq_value_text(arena, entry->value) : "";
}

void document_adopt(Document *document, mq_arena *scratch, mq_str bytes)
{
    Draft *draft = &document->draft;
    file_adopt(&document->file, mq_str_copy(scratch, mq_str_from(document->file.path)), bytes);
    Edits edits = draft_edits(draft, scratch);
    edit_splice(&edits, (Span){0, draft_text(draft).size}, document->file.text);
    edits.reorders = true;
    (void)draft_apply(draft, &edits, "Reload");
}
