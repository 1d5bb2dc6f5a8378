/* The skins: their data file, who owns which, and the Skin Shop. */
#include "frame.h"

#include <stdio.h>

#define EQUIPPED_KEY "skin"

static const mq_key skin_keys[] = {
    {"id", MQ_KEY_ID(WaveSkin, id), .help = "It is drawn with the sprite ship_<id>"},
    {"name", MQ_KEY_TEXT(WaveSkin, name), .help = "As the shop shows it"},
    {"price", MQ_KEY_INT(WaveSkin, price), .max = 1e6, .help = "In coins"},
    {0},
};

static const mq_section skin_sections[] = {
    {"skin", skin_keys, MQ_REPEATS(WaveSkins, skins, WAVE_MAX_SKINS), .min_count = 1,
     .help = "A ship in the shop; the first is the default"},
    {0},
};

const mq_schema wave_skins_schema = {skin_sections, sizeof(WaveSkins)};

/* What the profile remembers a purchase by. */
typedef struct Receipt {
    char key[64];
} Receipt;

static Receipt receipt_for(const WaveSkin *skin)
{
    Receipt receipt;
    (void)snprintf(receipt.key, sizeof receipt.key, "skin %s", skin->id);
    return receipt;
}

static bool is_owned(mq_host *host, const WaveSkin *skin)
{
    Receipt receipt = receipt_for(skin);
    return skin->price == 0 || mq_host_recall(host, receipt.key);
}

static int equipped_index(const mq_stage *stage)
{
    const WaveSkins *shop = stage->data[WAVE_DATA_SKINS];
    int index = mq_host_recall(stage->host, EQUIPPED_KEY);
    bool valid = index > 0 && index < shop->skins.count;
    return valid && is_owned(stage->host, &shop->skins.items[index]) ? index : 0;
}

static const mq_sprite *sprite_of(const mq_stage *stage, const WaveSkin *skin)
{
    return mq_assets_spritef(stage->assets, "ship_%s", skin->id);
}

const mq_sprite *wave_equipped_skin(const mq_stage *stage)
{
    const WaveSkins *shop = stage->data[WAVE_DATA_SKINS];
    return sprite_of(stage, &shop->skins.items[equipped_index(stage)]);
}

mq_controls wave_record_skin(const mq_stage *stage, mq_controls controls)
{
    controls.x = MQ_NO_CONTROLS.x + equipped_index(stage);
    return controls;
}

const mq_sprite *wave_flown_skin(const mq_stage *stage)
{
    const WaveSkins *shop = stage->data[WAVE_DATA_SKINS];
    if (stage->showing == MQ_SHOWING_PLAY)
        return wave_equipped_skin(stage);
    int index = stage->controls.x - MQ_NO_CONTROLS.x;
    return sprite_of(stage, &shop->skins.items[index > 0 && index < shop->skins.count ? index : 0]);
}

/* A failed write is the cabinet's to report. */
static void buy(const WaveFrame *frame, const WaveSkin *skin)
{
    mq_host *host = frame->stage->host;
    Receipt receipt = receipt_for(skin);
    if (mq_host_buy(host, receipt.key, skin->price))
        mq_audio_play(frame->stage->audio, frame->art->purchase, (mq_play){.menu = true});
    else if (mq_host_coins(host) < skin->price)
        mq_host_alert(
            host, "Not enough coins",
            mq_format(mq_host_frame_arena(host),
                      "%s costs %d coins, and you have %d. Every run earns some, won or lost.",
                      skin->name, skin->price, mq_host_coins(host)),
            false);
}

static void draw_status(const WaveFrame *frame, const WaveSkin *skin, bool equipped, mq_rect box)
{
    mq_host *host = frame->stage->host;
    if (is_owned(host, skin)) {
        mq_draw_label(frame->canvas, box,
                      wave_caption(14, equipped ? WAVE_GREEN : WAVE_CYAN, MQ_ALIGN_LEFT),
                      equipped ? "EQUIPPED" : "EQUIP");
        return;
    }
    mq_ui_stack row = mq_ui_row(box, 4);
    mq_draw_sprite(frame->canvas, frame->art->coin, mq_rect_centre(mq_ui_take(&row, 20)),
                   (mq_sprite_style){.scale = 0.85});
    mq_draw_label(
        frame->canvas, row.rest,
        wave_caption(18, mq_host_coins(host) >= skin->price ? WAVE_GOLD : WAVE_MIST, MQ_ALIGN_LEFT),
        mq_format(mq_host_frame_arena(host), "%d", skin->price));
}

static bool show_tile(const WaveFrame *frame, mq_ui *ui, mq_rect box, const WaveSkin *skin,
                      bool equipped)
{
    const mq_ui_theme *theme = mq_ui_get_theme(ui);
    mq_ui_state state = mq_ui_area(ui, box, skin->name, 0, (mq_ui_item){.first = equipped});
    double lit = MQ_MAX(state.hover, state.focus);
    mq_draw_box(
        frame->canvas, box, 0,
        (mq_paint){mq_color_shade(theme->surface, 0.08 * lit - 0.3 * state.press), theme->well});
    mq_draw_box(frame->canvas, mq_rect_grow(box, -1), 0,
                (mq_paint){equipped ? WAVE_GREEN : theme->line, .stroke = 2});
    mq_ui_focus_ring(ui, box, 0, state.focus);

    mq_ui_stack row = mq_ui_row(mq_ui_inset(box, 4, 0), 4);
    mq_rect berth = mq_ui_take(&row, box.w < 180 ? 48 : 88);
    wave_draw_craft(frame, sprite_of(frame->stage, skin),
                    (mq_vec){berth.x + berth.w / 2, berth.y + berth.h / 2 - 4 - 4 * lit}, 0.6 * lit,
                    (mq_sprite_style){.scale = berth.w < 64 ? 1 : 5.0 / 3});
    mq_rect words = mq_rect_around(mq_rect_centre(row.rest), row.rest.w, fmin(box.h - 12, 64));
    mq_ui_label(ui, mq_ui_cell(words, 1, 2, 0, 0), skin->name, (mq_text_style){.size = 20});
    draw_status(frame, skin, equipped, mq_ui_cell(words, 1, 2, 0, 1));
    return state.clicked;
}

void wave_show_shop(const WaveFrame *frame, mq_ui *ui)
{
    const WaveSkins *shop = frame->stage->data[WAVE_DATA_SKINS];
    mq_host *host = frame->stage->host;
    mq_page page = wave_begin_page(
        frame, ui, (mq_page_options){.id = "Skin Shop", .width = 912, .actions = 1}, WAVE_HEADING);
    wave_draw_purse(frame, mq_page_take(&page, 0.6 * page.row));
    mq_page_text(&page, (mq_text_style){.color = WAVE_MIST, .align = MQ_ALIGN_CENTER},
                 "Choose a ship to buy it, and again to equip it.");
    int equipped = equipped_index(frame->stage);
    for (int i = 0; i < shop->skins.count; i++) {
        const WaveSkin *skin = &shop->skins.items[i];
        if (!show_tile(frame, ui, mq_page_cell(&page, 148, page.width > 740 ? 104 : 72, 4), skin,
                       i == equipped))
            continue;
        if (is_owned(host, skin))
            mq_host_remember(host, EQUIPPED_KEY, i);
        else
            buy(frame, skin);
    }
    wave_end_title_page(frame, &page);
}
