/* The skins: their data file, who owns which, and the Skin Shop. */
#include "parts.h"

#include <stdio.h>

enum { COLUMNS = 4, ROWS = WAVE_MAX_SKINS / COLUMNS };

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

static void draw_status(const WaveFrame *frame, const WaveSkin *skin, bool equipped, mq_vec at)
{
    mq_host *host = frame->stage->host;
    mq_text_style style = wave_capitals(16, equipped ? WAVE_GREEN : WAVE_CYAN);
    style.align = MQ_ALIGN_LEFT;
    if (is_owned(host, skin)) {
        mq_draw_text(frame->canvas, at, style, equipped ? "EQUIPPED" : "EQUIP");
        return;
    }
    style.size = 20;
    style.color = mq_host_coins(host) >= skin->price ? WAVE_GOLD : WAVE_MIST;
    mq_draw_sprite(frame->canvas, frame->art->coin, (mq_vec){at.x + 11, at.y},
                   (mq_sprite_style){0});
    mq_draw_textf(frame->canvas, (mq_vec){at.x + 28, at.y}, style, "%d", skin->price);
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

    mq_vec middle = mq_rect_centre(box);
    wave_draw_craft(frame, sprite_of(frame->stage, skin),
                    (mq_vec){box.x + 56, middle.y - 8 - 6 * lit}, 0.6 * lit,
                    (mq_sprite_style){.scale = 5.0 / 3});
    mq_rect name = {box.x + 108, middle.y - 32, box.w - 114, 32};
    mq_ui_label(ui, name, skin->name, (mq_text_style){.size = 20});
    draw_status(frame, skin, equipped, (mq_vec){name.x, middle.y + 16});
    return state.clicked;
}

void wave_show_shop(const WaveFrame *frame, mq_ui *ui)
{
    const WaveSkins *shop = frame->stage->data[WAVE_DATA_SKINS];
    mq_host *host = frame->stage->host;
    mq_rect box = mq_ui_inset(MQ_FIELD, 16, 32);
    mq_ui_stack page = mq_ui_column(wave_begin_page(frame, ui, box, "SKIN SHOP"), 8);
    wave_draw_purse(frame, (mq_vec){box.x + box.w - 24, box.y + 48});
    mq_ui_label(ui, mq_ui_take_last(&page, 32), "Choose a ship to buy it, and again to equip it.",
                (mq_text_style){.size = 18, .color = WAVE_MIST, .align = MQ_ALIGN_CENTER});

    int equipped = equipped_index(frame->stage);
    for (int i = 0; i < shop->skins.count; i++) {
        const WaveSkin *skin = &shop->skins.items[i];
        if (!show_tile(frame, ui, mq_ui_cell(page.rest, COLUMNS, ROWS, 8, i), skin, i == equipped))
            continue;
        if (is_owned(host, skin))
            mq_host_remember(host, EQUIPPED_KEY, i);
        else
            buy(frame, skin);
    }
}
