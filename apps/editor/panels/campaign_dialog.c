#include "panels/campaign_dialog.h"

#include "panels/style.h"

enum { WIDTH = 560, HEIGHT = 600, OFFER_HEIGHT = 248, SIDE_WIDTH = 288 };

static void offer(CampaignDialog *dialog, Frame *frame)
{
    mq_ui_stack column = begin_dialog(frame, "Start a campaign", WIDTH, OFFER_HEIGHT);
    double height = MQ_MAX(row_height(frame), 36);
    mq_ui_stack row = mq_ui_row(mq_ui_take(&column, height), GAP);
    mq_rect button = mq_ui_take_last(&row, 80);
    mq_ui_field_options options = {.hint = "Its name", .item = {.first = true, .name = "Name"}};
    bool submits = mq_ui_field(frame->ui, row.rest, "campaign name", dialog->title,
                               sizeof dialog->title, options)
                       .submitted;
    submits |= mq_ui_button(frame->ui, button, "Start",
                            (mq_ui_item){.primary = true, .disabled = !dialog->title[0]});
    mq_text_style style = text_style(DIM_COLOR);
    style.fit = MQ_FIT_WRAP;
    mq_ui_label(frame->ui, column.rest,
                "A campaign is levels of one game, played in order and shared as one link. This "
                "level will be its first.",
                style);
    if (submits && dialog->title[0])
        emit(frame, (Command){DO_MAKE_CAMPAIGN, .text = dialog->title});
}

static void level_list(Frame *frame, mq_rect area)
{
    const Campaign *campaign = frame->campaign;
    int count = campaign->levels.count;
    const char **labels = MQ_NEW_ARRAY(frame->arena, const char *, count + 1);
    for (int i = 0; i < count; i++) {
        const char *title = i == campaign->current ? document_title(frame->document, frame->arena)
                                                   : campaign->titles[i];
        labels[i] = mq_format(frame->arena, "%d. %s", i + 1, *title ? title : "Untitled");
    }
    mq_draw_box(frame->canvas, area, 6, (mq_paint){.color = BACKDROP_COLOR});
    mq_ui_rows rows = {.count = count,
                       .labels = labels,
                       .height = row_height(frame),
                       .selected = &campaign->current,
                       .empty = "Its levels cannot be read"};
    int pressed = mq_ui_list(frame->ui, area, "levels", rows);
    if (pressed >= 0 && pressed != campaign->current)
        emit(frame, (Command){DO_GO_TO_LEVEL, .number = pressed});
}

static void icon_for(Frame *frame, mq_ui_stack *row, mq_ui_icon icon, const char *name,
                     bool is_possible, Command command)
{
    mq_ui_item item = {
        .id = name, .tip = name, .disabled = !is_possible || frame->campaign->current < 0};
    if (mq_ui_icon_button(frame->ui, mq_ui_take_last(row, row->rest.h), icon, item))
        emit(frame, command);
}

static void open_level_row(Frame *frame, mq_rect area)
{
    const Campaign *campaign = frame->campaign;
    const Item *level = frame->document->draft.now.items.items;
    mq_ui_stack row = mq_ui_row(area, 4);
    icon_for(frame, &row, MQ_ICON_TRASH, "Take it out of the campaign", true,
             (Command){DO_REMOVE_LEVEL});
    icon_for(frame, &row, MQ_ICON_DOWN, "Later", campaign->current + 1 < campaign->levels.count,
             (Command){DO_MOVE_LEVEL, .number = 1});
    icon_for(frame, &row, MQ_ICON_UP, "Earlier", campaign->current > 0,
             (Command){DO_MOVE_LEVEL, .number = -1});
    char name[MQ_UI_MAX_TEXT];
    mq_str_store(name, sizeof name, mq_str_from(document_title(frame->document, frame->arena)));
    mq_ui_field_options options = {
        .hint = "Its name", .deferred = true, .item.name = "The level's name"};
    if (!mq_ui_field(frame->ui, row.rest, "level name", name, sizeof name, options).changed ||
        !*name)
        return;
    mq_buffer written = {.arena = frame->arena};
    mq_value_write_text(&written, mq_str_from(name));
    Edits *edits = begin_edits(frame);
    edit_value(edits, level, mq_key_find(level->section->keys, MQ_STR("name")), written.data);
    emit_edits(frame, edits, "Rename");
}

static void button_pair(Frame *frame, mq_rect area, const char *const labels[2],
                        const Command commands[2], bool is_main)
{
    for (int i = 0; i < 2; i++)
        if (mq_ui_button(
                frame->ui, mq_ui_cell(area, 2, 1, GAP, i), labels[i],
                (mq_ui_item){.primary = is_main && i, .disabled = !frame->campaign->levels.count}))
            emit(frame, commands[i]);
}

static void contents(Frame *frame)
{
    const Campaign *campaign = frame->campaign;
    mq_ui_stack column = begin_dialog(
        frame, campaign->title, frame->window.h < HEIGHT ? WIDTH + SIDE_WIDTH : WIDTH, HEIGHT);
    mq_ui_stack row = mq_ui_row(column.rest, GAP);
    bool is_beside = column.rest.w > 1.6 * column.rest.h;
    if (is_beside)
        column = mq_ui_column(mq_ui_take_last(&row, SIDE_WIDTH), GAP);
    double height = MQ_MAX(row_height(frame), 36);
    open_level_row(frame, mq_ui_take(&column, height));
    button_pair(frame, mq_ui_take_last(&column, height),
                (const char *const[]){"Share it all", "Play it through"},
                (const Command[]){{DO_SHARE, .number = 1}, {DO_PLAY_CAMPAIGN}}, true);
    button_pair(frame, mq_ui_take_last(&column, height),
                (const char *const[]){"New level", "Add a copy"},
                (const Command[]){{DO_ADD_LEVEL, .text = NULL},
                                  {DO_SHOW_DIALOG, .number = DIALOG_ADD_LEVEL}},
                false);
    mq_text_style style = text_style(campaign->errors.count ? BAD_COLOR : DIM_COLOR);
    style.fit = MQ_FIT_WRAP;
    style.min_size = MQ_LEAST_TEXT;
    mq_ui_label(
        frame->ui,
        mq_ui_take_last(&column, MQ_MIN(column.rest.h, campaign->errors.count ? 60 : 40)),
        campaign->errors.count
            ? mq_error_text(frame->arena, campaign->errors.items)
            : "A level is saved when you leave it. One that is taken out stays in My levels.",
        style);
    level_list(frame, is_beside ? row.rest : column.rest);
}

void campaign_dialog(CampaignDialog *dialog, Frame *frame)
{
    if (frame->campaign->folder)
        contents(frame);
    else
        offer(dialog, frame);
    mq_ui_end_modal(frame->ui);
}
