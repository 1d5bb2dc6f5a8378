/* Input that names its widget: a screen reader's, or that of the platform's own text box. */
#include "state.h"

static const Widget *named_widget(const mq_ui *ui, uint32_t id)
{
    MQ_EACH (const Widget, widget, *ui->last)
        if (mq_ui_told_id(widget->id) == id && widget->layer == ui->top &&
            !(widget->flags & (PASSIVE | DISABLED)))
            return widget;
    return NULL;
}

static Flow take_text(mq_ui *ui, const Input *input)
{
    Editing *editing = &ui->editing;
    if (!input->continues) {
        editing->anchor = 0;
        editing->caret = editing->size;
    }
    mq_ui_edit_insert(ui, mq_str_from(input->text));
    return FLOW_ON;
}

Flow mq_ui_remote_input(mq_ui *ui, const Input *input)
{
    const mq_device_event *event = &input->event;
    const Widget *widget = named_widget(ui, event->widget);
    if (!widget)
        return FLOW_ON;
    if (mq_ui_can_focus(ui, widget) && ui->focus != widget->id) {
        if (!mq_ui_edit_must_commit(ui)) {
            ui->focus = widget->id;
            ui->reveals = true;
        }
        return FLOW_RETRY;
    }
    bool is_field = widget->id == ui->editing.id;
    if (event->type == MQ_ON_WIDGET_TEXT && is_field)
        return take_text(ui, input);
    if (event->type == MQ_ON_WIDGET_PRESS) {
        ui->outcome.clicked = is_field ? 0 : widget->id;
        ui->outcome.submits = is_field;
        ui->settling = true;
    } else if (event->type == MQ_ON_WIDGET_STEP && (widget->flags & MQ_UI_TAKES_LEFT_RIGHT)) {
        ui->outcome.stepped = widget->id;
        ui->outcome.step_x = event->value < 0 ? -1 : 1;
    }
    return FLOW_STOP;
}
