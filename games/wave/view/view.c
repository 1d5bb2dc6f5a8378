/* Wave as the cabinet sees it: its theme, and the order of a frame. */
#include "frame.h"

enum { LONG_AGO = 1000, LAST_LEVELS = 2 }; /* seconds; and how many have the second track */

static void open_view(void *self, mq_assets *assets)
{
    WaveArt *art = &((WaveView *)self)->art;
    art->nebula = mq_assets_sprite(assets, "nebula");
    art->onisius = mq_assets_sprite(assets, "onisius");
    art->logo = mq_assets_sprite(assets, "logo");
    art->twinkle = mq_assets_sprite(assets, "twinkle");
    art->marker = mq_assets_sprite(assets, "marker");
    art->shield = mq_assets_sprite(assets, "shield");
    art->ice = mq_assets_sprite(assets, "ice");
    art->arrow = mq_assets_sprite(assets, "arrow");
    art->heart = mq_assets_sprite(assets, "heart");
    art->coin = mq_assets_sprite(assets, "coin");
    art->serpent_head = mq_assets_sprite(assets, "serpent_head");
    art->flame = mq_assets_animation(assets, "flame", 16);
    art->blast = mq_assets_animation(assets, "blast", 14);
    for (int kind = 0; kind < WAVE_ENEMY_KINDS; kind++)
        art->enemies[kind] = mq_assets_animation(assets, wave_enemy_kinds[kind], 4);
    for (int kind = 0; kind < WAVE_POWERUP_KINDS; kind++) {
        art->powerups[kind] = mq_assets_spritef(assets, "powerup_%s", wave_powerup_kinds[kind]);
        art->pickups[kind] = mq_assets_sound(assets, wave_powerup_kinds[kind]);
    }
    for (int kind = 0; kind < WAVE_UPGRADE_KINDS; kind++)
        art->upgrades[kind] = mq_assets_spritef(assets, "upgrade_%s", wave_upgrade_kinds[kind]);
    art->gates = mq_assets_sound(assets, "gates");
    art->royal = mq_assets_sound(assets, "royal");
    art->appear = mq_assets_sound(assets, "appear");
    art->graze = mq_assets_sound(assets, "graze");
    art->multiplier = mq_assets_sound(assets, "multiplier");
    art->haul = mq_assets_sound(assets, "haul");
    art->swarm = mq_assets_sound(assets, "swarm");
    art->homecoming = mq_assets_sound(assets, "onisius");
    art->hit = mq_assets_sound(assets, "hit");
    art->deflect = mq_assets_sound(assets, "deflect");
    art->drain = mq_assets_sound(assets, "drain");
    art->second = mq_assets_sound(assets, "second");
    art->alarm = mq_assets_sound(assets, "alarm");
    art->purchase = mq_assets_sound(assets, "purchase");
}

/* The rules' clock stops at the end of a run, so the view times each phase itself. After a jump to
 * a finished run, it shows the ship in pieces, or well on its way down to Onisius. */
static void time_phase(WaveView *view, const mq_stage *stage)
{
    const mq_head *head = stage->state;
    if (stage->cut) {
        double age = (double)(head->tick - head->phase_tick) / MQ_TICKS_PER_SECOND;
        view->phase_began = stage->time - (head->phase == MQ_WON    ? 2.5
                                           : head->phase == MQ_LOST ? 0.3
                                                                    : age);
        view->hurt_at = view->drained_at = stage->time - LONG_AGO;
        view->grazed_at = view->raised_at = view->boss_hurt_at = view->hurt_at;
        view->drained = 0;
        for (int i = 0; i < WAVE_MAX_SHOCKS; i++)
            view->shocks[i].scale = 0;
        for (int i = 0; i < WAVE_MAX_BLASTS; i++)
            view->blasts[i].scale = 0;
    } else if (head->phase != view->phase || head->level != view->level) {
        view->phase_began = stage->time;
    }
    view->phase = head->phase;
    view->level = head->level;
}

static const mq_sound *music_for(const WaveFrame *frame)
{
    const mq_head *head = &frame->wave->head;
    const mq_content *content = frame->stage->content;
    if (head->phase == MQ_LOST)
        return NULL;
    if (frame->arcade && head->phase != MQ_WON)
        return frame->sector && frame->sector->boss ? frame->art->royal : frame->art->gates;
    int to_go = content->first_level + content->level_count - head->level;
    bool near =
        wave_is_endless(content) ? head->level % 2 == 0 : to_go <= LAST_LEVELS && !content->custom;
    return near || head->phase == MQ_WON ? frame->art->homecoming : frame->art->swarm;
}

static void draw(void *self, const mq_stage *stage)
{
    time_phase(self, stage);
    WaveFrame frame = wave_frame(self, stage);
    mq_audio_music(stage->audio, music_for(&frame));
    if (frame.wave->head.phase == MQ_WON) {
        wave_draw_arrival(&frame);
        return;
    }
    wave_draw_sky(&frame);
    mq_canvas_push_transform(stage->canvas,
                             (mq_transform){.offset = mq_effects_offset(stage->effects)});
    wave_draw_grid(&frame);
    mq_effects_draw_behind(stage->effects, stage->canvas);
    wave_draw_field(&frame);
    wave_draw_swarm(&frame);
    wave_draw_shocks(&frame);
    wave_follow_events(&frame);
    wave_draw_ship(&frame);
    mq_canvas_pop(stage->canvas);
    mq_effects_draw(stage->effects, stage->canvas);
    if (wave_is_in_danger(&frame) && !stage->access.quiet)
        mq_draw_vignette(stage->canvas, MQ_FIELD, 72,
                         mq_color_fade(WAVE_RED, 0.2 + 0.15 * mq_pulse(stage->time, 1)));
}

static void draw_hud(void *self, const mq_stage *stage)
{
    WaveFrame frame = wave_frame(self, stage);
    if (frame.wave->head.phase != MQ_WON)
        wave_draw_gauges(&frame);
    wave_draw_banners(&frame);
}

static bool show_menu(void *self, const mq_stage *stage, mq_ui *ui, mq_menu menu)
{
    static void (*const pages[])(const WaveFrame *, mq_ui *) = {
        [WAVE_PAGE_TITLE] = wave_show_title,
        [WAVE_PAGE_SHOP] = wave_show_shop,
        [WAVE_PAGE_OPTIONS] = wave_show_options,
        [WAVE_PAGE_ABOUT] = wave_show_about,
    };
    WaveFrame frame = wave_frame(self, stage);
    if (menu == MQ_MENU_TITLE) {
        mq_audio_music(stage->audio, frame.art->homecoming);
        wave_draw_stars(&frame, 2);
        pages[frame.view->page](&frame, ui);
    } else if (menu == MQ_MENU_PAUSE) {
        wave_show_pause(&frame, ui);
    } else if (menu == MQ_MENU_END) {
        wave_show_end(&frame, ui);
    } else if (menu == MQ_MENU_SCORES) {
        wave_show_scores(&frame, ui);
    }
    return menu != MQ_MENU_PLAY;
}

static const mq_ui_theme theme = {
    .panel = 0x0D0B26FF,
    .surface = 0x1B1A4AFF,
    .well = WAVE_INK,
    .line = WAVE_LINE,
    .text = MQ_WHITE,
    .dim_text = WAVE_MIST,
    .accent = WAVE_CYAN,
    .on_accent = WAVE_INK,
    .focus = WAVE_GOLD,
    .danger = WAVE_RED,
    .font = MQ_FONT_PLAY_BOLD,
    .title_font = MQ_FONT_PLAY_BOLD,
    .radius = -1,
};

const mq_view wave_view = {
    .title = "Wave",
    .tagline = "No guns. Just get there",
    .goal = "Your guns are dead. Stay out of the swarm's way until the clock runs out, then fly "
            "through the gap in the far wall. Onisius lies beyond the fifth level. In the arcade "
            "mode, lead the flocks through gates and graze them, for points.",
    .legends = wave_legends,
    .theme = &theme,
    .side_color = WAVE_INK,
    .controls = wave_controls,
    .scheme_notes = {[MQ_SCHEME_MOUSE] = "Hold the button to fly to the pointer",
                     [MQ_SCHEME_TOUCH] = "Drag anywhere: the ship copies your finger"},
    .pause_key = "p",
    .has_title = true,
    .end_delay = 2.4,
    .data = {[WAVE_DATA_SKINS] = {"skins.pinfo", &wave_skins_schema},
             [WAVE_DATA_CREDITS] = {"credits.pinfo", &wave_credits_schema}},
    .reactions = wave_reactions,
    .first_backdrops = (const char *const[]){"nebula", NULL},
    .size = sizeof(WaveView),
    .open = open_view,
    .draw = draw,
    .draw_hud = draw_hud,
    .frame = wave_frame_field,
    .react = wave_react,
    .map = wave_map_gesture,
    .menu = show_menu,
    .draw_kind = wave_draw_kind,
    .draw_hit_shapes = wave_draw_hit_shapes,
    .draws_scores = true,
};
