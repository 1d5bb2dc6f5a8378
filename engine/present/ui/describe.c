/* What a screen reader is told. */
#include "state.h"

void mq_ui_describe(mq_ui *ui, mq_rect box, mq_widget_role role, const char *text)
{
    (void)ui, (void)box, (void)role, (void)text;
}

void mq_ui_announce(mq_ui *ui, const char *text, bool urgent)
{
    const mq_platform *platform = ui->options.platform;
    if (platform && platform->announce && !ui->inert)
        platform->announce(platform->self, text, urgent);
}
