#include "page.h"

#include "marquee/base/names.h"

enum { MOST_CHOICES = 16 };

mq_rect mq_begin_page(Cabinet *cabinet, const char *heading, double width, double height)
{
    const mq_ui_theme *theme = mq_ui_get_theme(cabinet->ui);
    mq_rect panel =
        mq_ui_centered(MQ_FIELD, width + 2 * PAGE_MARGIN, height + PAGE_HEADING + PAGE_MARGIN + 16);
    int depth = cabinet->screens.count - 1;
    mq_ui_begin_modal(
        cabinet->ui, panel,
        mq_format(&cabinet->frame_arena, "%s %d %d", heading, depth, cabinet->visits[depth]));
    cabinet->page.heading = (mq_rect){panel.x + PAGE_MARGIN, panel.y + 20, width, ROW};
    mq_rect title = cabinet->page.heading;
    title.w -= ROW + GAP;
    mq_ui_label(cabinet->ui, title, heading, (mq_text_style){theme->title_font, 32, theme->text});
    return (mq_rect){panel.x + PAGE_MARGIN, panel.y + PAGE_HEADING + 16, width, height};
}

bool mq_close_page_pressed(Cabinet *cabinet)
{
    mq_ui_stack heading = mq_ui_row(cabinet->page.heading, 0);
    return mq_ui_icon_button(cabinet->ui, mq_ui_take_last(&heading, ROW), MQ_ICON_CLOSE,
                             (mq_ui_item){"close", .quiet = true, .tip = "Back"}) ||
           mq_ui_back(cabinet->ui);
}

void mq_end_page(Cabinet *cabinet)
{
    if (mq_close_page_pressed(cabinet))
        mq_do(cabinet, DO_BACK);
    mq_ui_end_modal(cabinet->ui);
}

bool mq_action_button(Cabinet *cabinet, mq_rect box, const char *label, int action, mq_ui_item item)
{
    bool pressed = mq_ui_button(cabinet->ui, box, label, item);
    if (pressed)
        mq_do(cabinet, action);
    return pressed;
}

const mq_key *mq_setting_key(const Cabinet *cabinet, const char *name)
{
    const mq_schema *settings = cabinet->session.game->rules->settings;
    const mq_key *key = settings ? mq_schema_find_key(settings, name) : NULL;
    return key && key->choices ? key : NULL;
}

void mq_setting_row(Cabinet *cabinet, mq_rect box, const mq_key *setting)
{
    const char *names[MOST_CHOICES + 1] = {0};
    for (int i = 0; i < MOST_CHOICES && setting->choices[i]; i++)
        names[i] = mq_capitalised(cabinet, setting->choices[i]);
    int chosen =
        mq_names_find(setting->choices, mq_str_from(mq_host_setting(cabinet, setting->name)));
    if (mq_ui_choice(cabinet->ui, box, mq_capitalised(cabinet, setting->name), &chosen, names,
                     (mq_ui_item){.tip = setting->help}))
        mq_host_set(cabinet, setting->name, setting->choices[chosen]);
}

mq_text_style mq_dim_style(const Cabinet *cabinet, mq_align align)
{
    return (mq_text_style){
        .size = 18, .color = mq_ui_get_theme(cabinet->ui)->dim_text, .align = align};
}

const char *mq_capitalised(Cabinet *cabinet, const char *word)
{
    char *text = mq_str_copy(&cabinet->frame_arena, mq_str_from(word));
    if (text[0] >= 'a' && text[0] <= 'z')
        text[0] = (char)(text[0] - 'a' + 'A');
    for (char *letter = text; *letter; letter++)
        if (*letter == '_')
            *letter = ' ';
    return text;
}

const char *mq_duration_text(Cabinet *cabinet, int ticks)
{
    int seconds = ticks / MQ_TICKS_PER_SECOND;
    if (seconds < 3600)
        return mq_format(&cabinet->frame_arena, "%d:%02d", seconds / 60, seconds % 60);
    return mq_format(&cabinet->frame_arena, "%d:%02d:%02d", seconds / 3600, seconds / 60 % 60,
                     seconds % 60);
}

const char *mq_player_text(const char *name)
{
    return name && name[0] ? name : "Guest";
}

const mq_sprite *mq_icon(Cabinet *cabinet, const char *name)
{
    return mq_assets_spritef(cabinet->assets, "icon_%s", name);
}
