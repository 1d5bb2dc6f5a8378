#include "panels/frame.h"

enum { MOUSE_ROW = 32 };

void emit(Frame *frame, Command command)
{
    frame->commands.arena = frame->arena;
    *(Command *)mq_buffer_extend(&frame->commands, sizeof command) = command;
}

Edits *begin_edits(const Frame *frame)
{
    Edits edits = draft_edits(&frame->document->draft, frame->arena);
    return mq_arena_copy(frame->arena, &edits, sizeof edits);
}

void emit_edits(Frame *frame, Edits *edits, const char *name)
{
    emit(frame, (Command){DO_EDIT, .edit = {edits, name, frame->document->draft.version}});
}

Commands emitted(const Frame *frame)
{
    return (Commands){(const Command *)frame->commands.data,
                      (int)(frame->commands.size / sizeof(Command))};
}

Figure figure_at(const Frame *frame, int item)
{
    return preview_figure(frame->preview, &frame->document->draft, frame->arena, item);
}

Handles shown_handles(const Frame *frame)
{
    const Draft *draft = &frame->document->draft;
    int index = draft_handled_item(draft);
    if (index < 0)
        return (Handles){0};
    Figure figure = figure_at(frame, index);
    return handles_of(frame->arena, &draft->now.items.items[index], &figure);
}

double grid_of(const Frame *frame, unsigned modifiers)
{
    return frame->tools->snaps && !(modifiers & MQ_MOD_ALT) ? frame->tools->grid : 0;
}

Placing placing_at(const Frame *frame, Tool tool, mq_vec at)
{
    return (Placing){.section = tool.section,
                     .kind = tool.kind,
                     .at = at,
                     .seconds = mq_round(frame->preview->seconds * 10) / 10.0};
}

double row_height(const Frame *frame)
{
    return frame->is_touch ? (int)MQ_LEAST_TARGET : MOUSE_ROW;
}
