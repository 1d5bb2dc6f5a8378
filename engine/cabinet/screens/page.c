#include "page.h"

#include "marquee/base/names.h"

enum { MOST_CHOICES = 16 };

Page mq_begin_page(Screen *screen, const char *heading, double width, double height)
{
    const mq_ui_theme *theme = mq_ui_get_theme(screen->ui);
    mq_rect panel =
        mq_ui_centered(MQ_FIELD, width + 2 * PAGE_MARGIN, height + PAGE_HEADING + PAGE_MARGIN + 16);
    mq_ui_begin_modal(screen->ui, panel, mq_format(screen->arena, "%s %d", heading, screen->visit));
    Page page = {.heading = {panel.x + PAGE_MARGIN, panel.y + 20, width, ROW},
                 .body = {panel.x + PAGE_MARGIN, panel.y + PAGE_HEADING + 16, width, height}};
    mq_rect title = page.heading;
    title.w -= ROW + GAP;
    mq_ui_label(screen->ui, title, heading, (mq_text_style){theme->title_font, 32, theme->text});
    return page;
}

bool mq_close_page_pressed(Screen *screen, Page page)
{
    mq_ui_stack heading = mq_ui_row(page.heading, 0);
    return mq_ui_icon_button(screen->ui, mq_ui_take_last(&heading, ROW), MQ_ICON_CLOSE,
                             (mq_ui_item){"close", .quiet = true, .tip = "Back"}) ||
           mq_ui_back(screen->ui);
}

void mq_end_page(Screen *screen, Page page)
{
    if (mq_close_page_pressed(screen, page))
        mq_ask(screen, CMD_BACK);
    mq_ui_end_modal(screen->ui);
}

void mq_command_button(Screen *screen, mq_rect box, const char *label, Command command,
                       mq_ui_item item)
{
    if (mq_ui_button(screen->ui, box, label, item))
        mq_send(screen->commands, command);
}

void mq_file_picker_row(Screen *screen, mq_rect box, const char *hint)
{
    if (screen->model->platform->pick_file)
        mq_command_button(screen, box, "Open a file", (Command){.kind = CMD_PICK_FILE},
                          (mq_ui_item){.icon = MQ_ICON_FOLDER});
    else
        mq_ui_label(screen->ui, box, hint, mq_dim_style(screen, MQ_ALIGN_CENTER));
}

static bool is_blank(const char *text)
{
    return mq_str_trim(mq_str_from(text)).size == 0;
}

bool mq_name_row(Screen *screen, mq_rect box, char *text, const char *hint, const char *label,
                 bool first)
{
    mq_ui_stack row = mq_ui_row(box, GAP);
    mq_rect button = mq_ui_take_last(&row, 152);
    bool given = mq_ui_field(screen->ui, row.rest, "name", text, NAME_BYTES,
                             (mq_ui_field_options){hint, NAME_CHARACTERS, .item.first = first})
                     .submitted;
    given |= mq_ui_button(screen->ui, button, label,
                          (mq_ui_item){"give", .primary = true, .disabled = is_blank(text)});
    return given && !is_blank(text);
}

const mq_key *mq_setting_key(const Screen *screen, const char *name)
{
    const mq_schema *settings = mq_model_game(screen->model)->rules->settings;
    const mq_key *key = settings ? mq_schema_find_key(settings, name) : NULL;
    return key && key->choices ? key : NULL;
}

void mq_setting_row(Screen *screen, mq_rect box, const mq_key *setting)
{
    const char *names[MOST_CHOICES + 1] = {0};
    for (int i = 0; i < MOST_CHOICES && setting->choices[i]; i++)
        names[i] = mq_capitalised(screen, setting->choices[i]);
    int chosen = mq_names_find(
        setting->choices, mq_str_from(mq_records_setting(&screen->model->records, setting->name)));
    if (mq_ui_choice(screen->ui, box, mq_capitalised(screen, setting->name), &chosen, names,
                     (mq_ui_item){.tip = setting->help}))
        mq_send(screen->commands, (Command){.kind = CMD_SET_SETTING,
                                            .setting = setting,
                                            .text = setting->choices[chosen]});
}

mq_text_style mq_dim_style(const Screen *screen, mq_align align)
{
    return (mq_text_style){
        .size = 18, .color = mq_ui_get_theme(screen->ui)->dim_text, .align = align};
}

const char *mq_capitalised(Screen *screen, const char *word)
{
    char *text = mq_str_copy(screen->arena, mq_str_from(word));
    if (text[0] >= 'a' && text[0] <= 'z')
        text[0] = (char)(text[0] - 'a' + 'A');
    for (char *letter = text; *letter; letter++)
        if (*letter == '_')
            *letter = ' ';
    return text;
}

const char *mq_duration_text(Screen *screen, int ticks)
{
    int seconds = ticks / MQ_TICKS_PER_SECOND;
    if (seconds < 3600)
        return mq_format(screen->arena, "%d:%02d", seconds / 60, seconds % 60);
    return mq_format(screen->arena, "%d:%02d:%02d", seconds / 3600, seconds / 60 % 60,
                     seconds % 60);
}

const char *mq_player_text(const char *name)
{
    return name && name[0] ? name : "Guest";
}

const mq_sprite *mq_icon(Screen *screen, const char *name)
{
    return mq_assets_spritef(screen->assets, "icon_%s", name);
}
