/* What a test or a script can see of the cabinet. */
#include "shell.h"

const char *mq_cabinet_screen(const mq_host *cabinet)
{
    const Shell *shell = mq_shell_of(cabinet);
    return shell->model.alert.up ? "alert" : mq_screen_name(mq_stack_top(&shell->stack));
}

mq_run *mq_cabinet_run(const mq_host *cabinet)
{
    return mq_session_run(&cabinet->model->session);
}

mq_ui *mq_cabinet_ui(const mq_host *cabinet)
{
    return mq_shell_of(cabinet)->ui;
}

const char *mq_cabinet_message(const mq_host *cabinet)
{
    const Model *model = cabinet->model;
    return model->alert.up                   ? model->alert.text
           : model->toast.until > model->now ? model->toast.text
                                             : "";
}

mq_access mq_cabinet_access(const mq_host *cabinet)
{
    return mq_model_access(cabinet->model);
}

void mq_cabinet_set_access(mq_host *cabinet, mq_access access)
{
    Preferences *chosen = &mq_shell_of(cabinet)->model.preferences;
    chosen->text_percent = MQ_CLAMP(access.text_percent, 100, 150);
    chosen->quiet = access.quiet;
    chosen->left_handed = access.left_handed;
    chosen->toggles = access.toggles;
}
