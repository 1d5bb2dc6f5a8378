#include "page.h"

#include "marquee/base/names.h"

enum { ROWS_IN_REACH = 4 };

mq_page mq_open_page(Screen *screen, mq_page_options options)
{
    options.id =
        mq_format(screen->arena, "%s %d", options.id ? options.id : options.title, screen->visit);
    options.closes = options.compact = true;
    return mq_page_begin(screen->ui, options);
}

void mq_close_page(Screen *screen, mq_page *page)
{
    if (mq_page_end(page))
        mq_ask(screen, CMD_BACK);
}

double mq_grown(const Screen *screen, double length)
{
    return mq_viewport_grow(mq_canvas_viewport(screen->canvas), length);
}

int mq_columns_across(const mq_page *page, double least_width, int most)
{
    double least = mq_viewport_grow(mq_canvas_viewport(mq_ui_canvas(page->ui)), least_width);
    return MQ_CLAMP(mq_floor((page->width + GAP) / (least + GAP)), 1, MQ_MAX(most, 1));
}

mq_rect *mq_even_cells(Screen *screen, mq_page *page, int count, int columns, double height)
{
    mq_rect *cells = MQ_NEW_ARRAY(screen->arena, mq_rect, count);
    for (int placed = 0, lines = (count + columns - 1) / columns; lines > 0; lines--) {
        int in_line = (count - placed + lines - 1) / lines;
        mq_rect line = mq_page_take(page, height);
        for (int i = 0; i < in_line; i++)
            cells[placed++] = mq_ui_cell(line, in_line, 1, GAP, i);
    }
    return cells;
}

static int show_tabs(Screen *screen, const mq_rect *cells, const char *const *names, int chosen)
{
    int pressed = chosen;
    for (int i = 0; names[i]; i++)
        if (mq_ui_button(screen->ui, cells[i], names[i],
                         (mq_ui_item){.selected = i == chosen, .tab = true}))
            pressed = i;
    return pressed;
}

int mq_tabs(Screen *screen, mq_page *page, const char *const *names, int chosen)
{
    int count = mq_names_count(names);
    mq_text_style style = {mq_ui_get_theme(screen->ui)->title_font, 16};
    double widest = MQ_LEAST_TARGET;
    for (int i = 0; i < count; i++)
        widest =
            fmax(widest, mq_text_measure(screen->canvas, style, mq_str_from(names[i])).x + GAP);
    int columns = MQ_MAX(mq_floor((page->width + GAP) / (widest + GAP)), 1);
    return show_tabs(screen, mq_even_cells(screen, page, count, columns, page->row), names, chosen);
}

int mq_tabs_in(Screen *screen, mq_rect row, const char *const *names, int chosen)
{
    int count = mq_names_count(names);
    mq_rect *cells = MQ_NEW_ARRAY(screen->arena, mq_rect, count);
    for (int i = 0; i < count; i++)
        cells[i] = mq_ui_cell(row, count, 1, GAP, i);
    return show_tabs(screen, cells, names, chosen);
}

/* Smaller if that makes it fit, and otherwise cut short. */
static void draw_line(Screen *screen, mq_rect box, mq_text_style style, const char *text)
{
    mq_text_style least = {style.font, MQ_LEAST_TEXT};
    double narrowest = mq_text_measure(screen->canvas, least, mq_str_from(text)).x /
                       mq_canvas_viewport(screen->canvas).text;
    style.fit = narrowest + 2 > box.w ? MQ_FIT_ELIDE : MQ_FIT_SHRINK;
    mq_draw_label(screen->canvas, box, style, text);
}

void mq_list_row(Screen *screen, mq_page *page, ListRow row)
{
    const mq_ui_theme *theme = mq_ui_get_theme(screen->ui);
    mq_rect box = mq_page_take(page, row.detail ? mq_grown(screen, 60) : page->row);
    mq_rect reach = mq_rect_grow(mq_canvas_visible(screen->canvas), ROWS_IN_REACH * box.h);
    if (mq_rect_within(box, reach).h <= 0)
        return;
    mq_ui_stack parts = mq_ui_row(box, GAP);
    int buttons = (row.beside[0].id != NULL) + (row.beside[1].id != NULL);
    mq_rect end = buttons ? mq_ui_take_last(&parts, buttons * (MQ_LEAST_TARGET + GAP) - GAP) : box;
    mq_command_button(
        screen, parts.rest, "", row.command,
        (mq_ui_item){row.id, row.index,
                     .name = row.detail ? mq_format(screen->arena, "%s, %s", row.title, row.detail)
                                        : row.title});
    parts = mq_ui_row(mq_ui_inset(parts.rest, 12, 6), 12);
    mq_draw_icon(screen, row.icon, mq_rect_centre(mq_ui_take(&parts, 24)), 24, theme->dim_text);
    mq_ui_stack lines = mq_ui_column(parts.rest, 0);
    if (row.detail)
        draw_line(screen, mq_ui_take_last(&lines, lines.rest.h * 0.45),
                  (mq_text_style){theme->font, 14, theme->dim_text}, row.detail);
    draw_line(screen, lines.rest, (mq_text_style){theme->title_font, 18, theme->text}, row.title);
    for (int i = 0; i < buttons; i++) {
        const RowButton *button = &row.beside[i];
        if (mq_ui_icon_button(
                screen->ui, mq_ui_cell(end, buttons, 1, GAP, i), MQ_ICON_NONE,
                (mq_ui_item){button->id, row.index, .stencil = mq_icon(screen, button->icon),
                             .tip = button->name,
                             .name = mq_format(screen->arena, "%s: %s", button->name, row.title)}))
            mq_send(screen->commands, button->command);
    }
}

void mq_empty_list(Screen *screen, mq_page *page, const char *icon, const char *text)
{
    mq_vec at = mq_rect_centre(mq_page_take(page, 88));
    mq_draw_disc(screen->canvas, at, 36, (mq_paint){mq_ui_get_theme(screen->ui)->well});
    mq_draw_icon(screen, icon, at, 36, mq_ui_get_theme(screen->ui)->dim_text);
    mq_page_text(page, mq_dim_style(screen, MQ_ALIGN_CENTER), text);
    mq_page_take(page, GAP);
}

void mq_reading_box(Screen *screen, mq_rect box, int index, uint32_t color, const char *text)
{
    double radius = MQ_CLAMP(mq_ui_get_theme(screen->ui)->radius, 0.0, 12.0);
    mq_ui_state state =
        mq_ui_area(screen->ui, box, "reading", 0, (mq_ui_item){.index = index, .name = text});
    mq_ui_describe_area(screen->ui, (mq_widget){.role = MQ_WIDGET_TEXT});
    mq_draw_box(screen->canvas, box, radius, (mq_paint){color});
    mq_ui_focus_ring(screen->ui, box, radius, state.focus);
}

void mq_page_note(mq_page *page, const char *text)
{
    mq_page_text(page, (mq_text_style){.size = 16, .color = mq_ui_get_theme(page->ui)->dim_text},
                 text);
}

void mq_command_button(Screen *screen, mq_rect box, const char *label, Command command,
                       mq_ui_item item)
{
    if (mq_ui_button(screen->ui, box, label, item))
        mq_send(screen->commands, command);
}

void mq_command_action(Screen *screen, mq_page *page, const char *label, Command command,
                       mq_ui_item item)
{
    if (mq_page_action(page, label, item))
        mq_send(screen->commands, command);
}

bool mq_is_unnamed(const char *text)
{
    return mq_str_trim(mq_str_from(text)).size == 0;
}

bool mq_name_field(Screen *screen, mq_rect box, char *text, const char *hint, bool first)
{
    return mq_ui_field(screen->ui, box, "name", text, NAME_BYTES,
                       (mq_ui_field_options){hint, NAME_CHARACTERS, .item.first = first})
               .submitted &&
           !mq_is_unnamed(text);
}

const mq_key *mq_setting_key(const Screen *screen, const char *name)
{
    const mq_schema *settings = mq_model_game(screen->model)->rules->settings;
    const mq_key *key = settings ? mq_schema_find_key(settings, name) : NULL;
    return key && key->choices ? key : NULL;
}

const char *const *mq_choice_labels(Screen *screen, const mq_key *setting)
{
    int count = mq_names_count(setting->choices);
    const char **labels = MQ_NEW_ARRAY(screen->arena, const char *, count + 1);
    for (int i = 0; i < count; i++)
        labels[i] = mq_capitalised(screen, setting->choices[i]);
    return labels;
}

int mq_setting_choice(const Screen *screen, const mq_key *setting)
{
    const char *chosen = mq_records_setting(&screen->model->records, setting->name);
    return MQ_MAX(mq_names_find(setting->choices, mq_str_from(chosen)), 0);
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

void mq_draw_icon(Screen *screen, const char *name, mq_vec at, double size, uint32_t color)
{
    mq_draw_sprite(screen->canvas, mq_icon(screen, name), at,
                   (mq_sprite_style){.size = {size}, .tint = color});
}
