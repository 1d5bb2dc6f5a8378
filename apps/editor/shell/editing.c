#include "shell/editing.h"

enum { FINEST_GRID = 4, COARSEST_GRID = 64 };

static const char *arrange(Workbench *bench, mq_arena *scratch, Arrangement how)
{
    Draft *draft = &bench->document.draft;
    Figure *figures = MQ_NEW_ARRAY(scratch, Figure, draft->now.items.count);
    for (int i = 0; i < draft->now.items.count; i++)
        if (draft->now.items.items[i].selected)
            figures[i] = preview_figure(&bench->preview, draft, scratch, i);
    return arrange_selection(draft, scratch, figures, how);
}

static const char *use_clipboard(Draft *draft, const Services *services, CommandKind kind)
{
    const mq_platform *platform = services->platform;
    mq_arena *scratch = services->scratch;
    if (kind == DO_PASTE)
        return paste_items(draft, scratch,
                           mq_str_from(platform->clipboard(platform->self, scratch)), "Paste");
    mq_str text = copy_selection(draft, scratch);
    if (kind == DO_DUPLICATE)
        return text.size ? paste_items(draft, scratch, text, "Duplicate")
                         : "A level has only one of those";
    if (text.size)
        platform->set_clipboard(platform->self, text.data);
    if (kind == DO_CUT)
        delete_selection(draft, scratch);
    return NULL;
}

void apply_to_draft(Workbench *bench, const Services *services, const Command *command)
{
    Draft *draft = &bench->document.draft;
    const GameData *data = bench->document.data;
    mq_arena *scratch = services->scratch;
    const char *refusal = NULL;
    switch (command->kind) {
    case DO_EDIT:
        if (command->edit.version == draft->version)
            (void)draft_apply(draft, command->edit.edits, command->edit.name);
        break;
    case DO_SET_CELL:
        set_cell(draft, scratch, command->cell.cell, command->cell.text);
        break;
    case DO_PLACE:
        refusal = place_items(draft, scratch, data, command->placing);
        break;
    case DO_ADD_POINT:
        if (bench->tools.tool.path)
            refusal = add_path_point(draft, scratch, data, bench->tools.tool.path, command->point);
        break;
    case DO_MOVE:
        move_selection(draft, scratch, command->point);
        break;
    case DO_DELAY:
        delay_selection(draft, scratch, command->amount);
        break;
    case DO_ARRANGE:
        refusal = arrange(bench, scratch, (Arrangement)command->number);
        break;
    case DO_REORDER:
        reorder_selection(draft, scratch, command->number);
        break;
    case DO_BEGIN_DRAG:
        draft_begin_drag(draft);
        break;
    case DO_END_DRAG:
        draft_end_drag(draft, command->text, command->text != NULL);
        break;
    case DO_UNDO:
    case DO_REDO:
        (void)(command->kind == DO_UNDO ? draft_undo : draft_redo)(draft);
        break;
    case DO_DELETE:
        delete_selection(draft, scratch);
        break;
    default:
        refusal = use_clipboard(draft, services, command->kind);
    }
    if (refusal)
        say(services->notices, "%s", refusal);
}

void apply_to_tools(Workbench *bench, const Services *services, const Command *command)
{
    Draft *draft = &bench->document.draft;
    Revision *now = &draft->now;
    Tools *tools = &bench->tools;
    const Item *first = draft_first_selected(draft);
    switch (command->kind) {
    case DO_SELECT:
        draft_select(draft, command->number);
        break;
    case DO_TOGGLE_ITEM:
        if (command->number < now->items.count)
            now->items.items[command->number].selected ^= true;
        break;
    case DO_SELECT_BOX:
        MQ_EACH (Item, item, now->items)
            item->selected |= item->is_placed && mq_rect_contains(command->box, item->at);
        break;
    case DO_SELECT_ALL:
        for (int i = 0; i < now->items.count; i++)
            now->items.items[i].selected = i >= now->single_count;
        break;
    case DO_SELECT_NEXT:
        draft_select(draft, ((first ? (int)(first - now->items.items) : 0) + 1) % now->items.count);
        break;
    case DO_PICK_TOOL:
        tools->tool = command->tool;
        break;
    case DO_TOGGLE_GRID:
        tools->snaps = !tools->snaps;
        break;
    default:
        tools->grid = tools->grid < COARSEST_GRID ? tools->grid * 2 : FINEST_GRID;
        tools->snaps = true;
        say(services->notices, "The grid is %d units", tools->grid);
    }
}
