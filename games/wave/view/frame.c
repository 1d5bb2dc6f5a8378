#include "frame.h"

const uint32_t wave_enemy_colors[WAVE_ENEMY_KINDS] = {
    0xFF9A2EFF, 0xB9BCFFFF, WAVE_RED,   0xDA5CFFFF, WAVE_PINK, WAVE_GOLD,
    0xFF7A3AFF, 0xFF7A2EFF, 0xFF90C8FF, 0xE8CC28FF, WAVE_RED,  0xA070E0FF,
    WAVE_PINK,  0xFF6A40FF, WAVE_GREEN, 0xA858FFFF, 0xFF3860FF};
const uint32_t wave_powerup_colors[] = {0x6EE7FFFF, WAVE_GREEN, WAVE_GOLD, 0xFFB868FF, WAVE_GREEN};

WaveFrame wave_frame(WaveView *view, const mq_stage *stage)
{
    return (WaveFrame){
        .view = view,
        .art = &view->art,
        .stage = stage,
        .canvas = stage->canvas,
        .wave = stage->state,
        .before = stage->previous,
        .figures = stage->content ? stage->content->figures : NULL,
        .phase_age = stage->time - view->phase_began,
        .upright = stage->layout.projection.turned ? 90 : 0,
        .arcade = stage->content && wave_is_arcade(stage->content),
        .sector = stage->state && wave_has_sectors(stage->content)
                      ? wave_sector(stage->state, stage->content)
                      : NULL,
    };
}
