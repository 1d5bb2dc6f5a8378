/* Alerts: a page in a layout, and a box of a fixed size anywhere else. */
#include "state.h"

#include "marquee/present/page.h"

#include <math.h>
#include <stdio.h>

enum { LONGEST_ANNOUNCED = 1200 };
enum { ALERT_WIDTH = 560, LONG_ALERT_WIDTH = 800, LONG_TEXT = 240, MARGIN = 32, GAP = 16 };

static int count_answers(const mq_ui_message *message)
{
    int count = 1;
    while (count < MQ_COUNT(message->buttons) && message->buttons[count])
        count++;
    return count;
}

static mq_ui_item answer_item(const mq_ui_message *message, int index)
{
    return (mq_ui_item){.index = index,
                        .primary = index == 0 && !message->danger,
                        .danger = index == 0 && message->danger,
                        .first = index == (message->danger ? count_answers(message) - 1 : 0)};
}

static const char *answer_label(const mq_ui_message *message, int index)
{
    return message->buttons[index] ? message->buttons[index] : "OK";
}

static int alert_on_page(mq_ui *ui, const mq_ui_message *message)
{
    bool is_long = mq_str_from(message->text).size > LONG_TEXT;
    int count = count_answers(message);
    mq_page page = mq_page_begin(
        ui, (mq_page_options){.title = message->title,
                              .id = message->title ? message->title : message->text,
                              .width = (is_long ? LONG_ALERT_WIDTH : ALERT_WIDTH) - 2 * MARGIN,
                              .actions = count,
                              .within = message->within});
    if (message->text)
        mq_page_text(&page,
                     (mq_text_style){.size = page.narrow ? 16 : 20,
                                     .align = is_long ? MQ_ALIGN_LEFT : MQ_ALIGN_CENTER,
                                     .line_height = 1.4},
                     message->text);
    int pressed = -1;
    for (int i = 0; i < count; i++)
        if (mq_page_action(&page, answer_label(message, i), answer_item(message, i)))
            pressed = i;
    pressed = mq_ui_back(ui) ? count - 1 : pressed;
    mq_page_end(&page);
    return pressed;
}

static int answer_buttons(mq_ui *ui, mq_rect area, const mq_ui_message *message)
{
    int count = count_answers(message);
    if (count == 1)
        area = mq_ui_centered(area, area.w / 2, area.h);
    int pressed = -1;
    for (int i = 0; i < count; i++)
        if (mq_ui_button(ui, mq_ui_cell(area, count, 1, GAP, i), answer_label(message, i),
                         answer_item(message, i)))
            pressed = i;
    return mq_ui_back(ui) ? count - 1 : pressed;
}

static void announce(mq_ui *ui, const mq_ui_message *message)
{
    char words[LONGEST_ANNOUNCED];
    (void)snprintf(words, sizeof words, "%s\n%s", message->title ? message->title : "",
                   message->text ? message->text : "");
    mq_ui_announce(ui, words, true);
}

int mq_ui_alert(mq_ui *ui, mq_ui_message message)
{
    if (mq_ui_layer_is_new(ui, message.title ? message.title : message.text))
        announce(ui, &message);
    if (mq_canvas_in_layout(ui->canvas))
        return alert_on_page(ui, &message);
    const mq_ui_theme *theme = &ui->theme;
    mq_rect within =
        message.within.w > 0 ? message.within : (mq_rect){0, 0, MQ_FIELD_WIDTH, MQ_FIELD_HEIGHT};
    mq_str text = mq_str_from(message.text);
    bool is_long = text.size > LONG_TEXT;
    double width = fmin(is_long ? LONG_ALERT_WIDTH : ALERT_WIDTH, within.w - 2 * GAP);
    mq_text_style body = {theme->font,
                          fmax(theme->text_size * 0.9, 16),
                          theme->text,
                          .align = is_long ? MQ_ALIGN_LEFT : MQ_ALIGN_CENTER,
                          .width = width - 2 * MARGIN - 2 * GAP,
                          .fit = MQ_FIT_WRAP,
                          .line_height = 1.4};
    double title_height = message.title ? theme->text_size * 1.8 : 0;
    double button_height = ui->options.desktop ? 40 : 56;
    double text_height = text.size ? mq_text_measure(ui->canvas, body, text).y : 0;
    double height = 2 * MARGIN + title_height + text_height + button_height + 3 * GAP;
    mq_rect box = mq_ui_centered(within, width, fmin(height, within.h - 2 * MARGIN));

    mq_ui_begin_modal(ui, box, message.title ? message.title : text.data);
    mq_ui_stack column = mq_ui_column(mq_ui_inset(box, MARGIN, MARGIN), GAP);
    mq_ui_label(
        ui, mq_ui_take(&column, title_height), message.title ? message.title : "",
        (mq_text_style){theme->title_font, theme->text_size * 1.35, .align = MQ_ALIGN_CENTER});
    int pressed = answer_buttons(ui, mq_ui_take_last(&column, button_height), &message);
    mq_rect page = mq_ui_begin_scroll(ui, column.rest, "text", text_height);
    mq_draw_str(ui->canvas, (mq_vec){is_long ? page.x : page.x + page.w / 2, page.y}, body, text);
    mq_ui_end_scroll(ui);
    mq_ui_end_modal(ui);
    return pressed;
}
