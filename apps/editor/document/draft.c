#include "document/draft.h"

typedef MQ_LIST(int) Indices;

/* A step is the one stretch of text that differs, so it can be played either way exactly. */
typedef struct Step {
    const char *name;
    size_t at;
    mq_str texts[2];       /* before and after */
    Indices selections[2]; /* likewise */
    mq_arena_mark mark;    /* of `text_arena`, before this step's texts */
} Step;

static Step *step_at(const Draft *draft, int index)
{
    bool exists = index >= 0 && (size_t)index < draft->steps.size / sizeof(Step);
    return exists && !draft->is_dragging ? (Step *)draft->steps.data + index : NULL;
}

static void keep_selection(Revision *to, const Revision *from)
{
    for (int i = 0; i < to->items.count && i < from->items.count; i++)
        to->items.items[i].selected = from->items.items[i].selected;
}

/* The revision that it replaces lasts, as `spare`, until the next change. */
static void replace_text(Draft *draft, mq_str text)
{
    revision_read(&draft->spare, draft->schema, text);
    Revision next = draft->spare;
    draft->spare = draft->now;
    draft->now = next;
    draft->version++;
}

void draft_start(Draft *draft, const mq_schema *schema, mq_str text)
{
    draft->schema = schema;
    draft->field = (mq_vec){MQ_FIELD_WIDTH, MQ_FIELD_HEIGHT};
    replace_text(draft, text);
    mq_arena_clear(&draft->step_arena);
    mq_arena_clear(&draft->text_arena);
    draft->steps = (mq_buffer){.arena = &draft->step_arena};
    draft->done = 0;
    draft->is_dragging = false;
}

void draft_free(Draft *draft)
{
    mq_arena *arenas[] = {&draft->now.arena, &draft->spare.arena, &draft->base.arena,
                          &draft->step_arena, &draft->text_arena};
    for (int i = 0; i < MQ_COUNT(arenas); i++)
        mq_arena_free(arenas[i]);
}

mq_str draft_text(const Draft *draft)
{
    return draft->now.document.text;
}

Edits draft_edits(const Draft *draft, mq_arena *scratch)
{
    return (Edits){scratch, draft->is_dragging ? &draft->base : &draft->now};
}

static Indices selection_of(mq_arena *arena, const Revision *revision)
{
    mq_buffer indices = {.arena = arena};
    for (int i = 0; i < revision->items.count; i++)
        if (revision->items.items[i].selected)
            *(int *)mq_buffer_extend(&indices, sizeof i) = i;
    return (Indices){(int *)indices.data, (int)(indices.size / sizeof(int))};
}

static void record_step(Draft *draft, const Revision *before, const char *name)
{
    const Revision *const revisions[] = {before, &draft->now};
    mq_str old = before->document.text;
    mq_str new = draft_text(draft);
    size_t most = MQ_MIN(old.size, new.size);
    size_t head = 0, tail = 0;
    while (head < most && old.data[head] == new.data[head])
        head++;
    while (head + tail < most && old.data[old.size - 1 - tail] == new.data[new.size - 1 - tail])
        tail++;

    const Step *undone = step_at(draft, draft->done);
    if (undone)
        mq_arena_rewind(&draft->text_arena, undone->mark);
    draft->steps.size = (size_t)draft->done++ * sizeof(Step);
    Step step = {name, head, .mark = mq_arena_here(&draft->text_arena)};
    for (int side = 0; side < 2; side++) {
        mq_str whole = revisions[side]->document.text;
        mq_str part = mq_str_slice(whole, head, whole.size - tail);
        step.texts[side] =
            (mq_str){mq_arena_copy(&draft->text_arena, part.data, part.size), part.size};
        step.selections[side] = selection_of(&draft->text_arena, revisions[side]);
    }
    *(Step *)mq_buffer_extend(&draft->steps, sizeof step) = step;
}

static void select_new_items(Revision *revision, const Edited *edited)
{
    int next = 0;
    for (int i = revision->single_count; i < revision->items.count; i++) {
        Item *item = &revision->items.items[i];
        while (next < edited->new_items.count &&
               edited->new_items.items[next].end <= item->block->header)
            next++;
        item->selected = next < edited->new_items.count &&
                         edited->new_items.items[next].start <= item->block->header;
    }
}

bool draft_apply(Draft *draft, Edits *edits, const char *name)
{
    Edited edited = edits_finish(edits);
    if (mq_str_equal(edited.text, draft_text(draft)) || edited.text.size > MQ_MAX_PINFO_BYTES)
        return false;
    replace_text(draft, edited.text);
    if (edits->reorders)
        select_new_items(&draft->now, &edited);
    else
        keep_selection(&draft->now, &draft->spare);
    if (!draft->is_dragging)
        record_step(draft, &draft->spare, name);
    return true;
}

void draft_begin_drag(Draft *draft)
{
    revision_read(&draft->base, draft->schema, draft_text(draft));
    keep_selection(&draft->base, &draft->now);
    for (int i = 0; i < draft->now.single_count; i++) {
        draft->base.items.items[i].is_put_by_game = draft->now.items.items[i].is_put_by_game;
        draft->base.items.items[i].at = draft->now.items.items[i].at;
    }
    draft->is_dragging = true;
}

void draft_end_drag(Draft *draft, const char *name, bool keep)
{
    bool has_changed =
        draft->is_dragging && !mq_str_equal(draft->base.document.text, draft_text(draft));
    draft->is_dragging = false;
    if (has_changed && keep) {
        record_step(draft, &draft->base, name);
    } else if (has_changed) {
        replace_text(draft, draft->base.document.text);
        keep_selection(&draft->now, &draft->base);
    }
}

/* Makes the text as it was on that side of the step. */
static bool play_step(Draft *draft, const Step *step, int side)
{
    if (!step)
        return false;
    mq_arena scratch = {0};
    Edits edits = draft_edits(draft, &scratch);
    edit_splice(&edits, (Span){step->at, step->at + step->texts[!side].size}, step->texts[side]);
    replace_text(draft, edits_finish(&edits).text);
    mq_arena_free(&scratch);
    MQ_EACH (const int, index, step->selections[side])
        draft->now.items.items[*index].selected = true;
    draft->done += side ? 1 : -1;
    return true;
}

bool draft_undo(Draft *draft)
{
    return play_step(draft, step_at(draft, draft->done - 1), 0);
}

bool draft_redo(Draft *draft)
{
    return play_step(draft, step_at(draft, draft->done), 1);
}

const char *draft_undo_name(const Draft *draft)
{
    const Step *step = step_at(draft, draft->done - 1);
    return step ? step->name : NULL;
}

const char *draft_redo_name(const Draft *draft)
{
    const Step *step = step_at(draft, draft->done);
    return step ? step->name : NULL;
}

void draft_select(Draft *draft, int index)
{
    for (int i = 0; i < draft->now.items.count; i++)
        draft->now.items.items[i].selected = i == index;
}

int draft_selected_count(const Draft *draft)
{
    int count = 0;
    MQ_EACH (const Item, item, draft->now.items)
        count += item->selected;
    return count;
}

const Item *draft_first_selected(const Draft *draft)
{
    MQ_EACH (const Item, item, draft->now.items)
        if (item->selected)
            return item;
    return NULL;
}

bool draft_inspects(const Draft *draft, const Item *item)
{
    return item->selected || (item == draft->now.items.items && !draft_first_selected(draft));
}

int draft_handled_item(const Draft *draft)
{
    const Item *first = draft_first_selected(draft);
    if (draft_selected_count(draft) > 1)
        return -1;
    return first ? (int)(first - draft->now.items.items) : 0;
}

double draft_seconds(const Draft *draft, mq_arena *scratch)
{
    const Item *level = draft->now.items.items;
    double seconds = 0;
    (void)item_number(scratch, level, (Cell){item_key(level, MQ_ROLE_DURATION)}, &seconds);
    return MQ_MAX(seconds, 0);
}
