/* The look and the sound of the widgets. */
#include "state.h"

#define OR_DEFAULT(member, value) (ui->theme.member = ui->theme.member ? ui->theme.member : (value))

void mq_ui_set_theme(mq_ui *ui, const mq_ui_theme *theme)
{
    ui->theme = theme ? *theme : (mq_ui_theme){0};
    OR_DEFAULT(panel, 0x1B1530FF);
    OR_DEFAULT(text, 0xF6F0FFFF);
    OR_DEFAULT(surface, theme && theme->panel
                            ? mq_color_mix(theme->panel | 0xFF, ui->theme.text, 0.12)
                            : 0x30264FFF);
    OR_DEFAULT(well,
               mq_color_mix(ui->theme.panel | 0xFF,
                            mq_color_contrast(ui->theme.text, MQ_BLACK) > 5 ? MQ_BLACK : MQ_WHITE,
                            0.45));
    OR_DEFAULT(line, mq_color_mix(ui->theme.surface | 0xFF, ui->theme.text, 0.16));
    OR_DEFAULT(dim_text, mq_color_mix(ui->theme.text, ui->theme.surface | 0xFF, 0.3));
    OR_DEFAULT(accent, 0xFFC24DFF);
    OR_DEFAULT(on_accent,
               mq_color_contrast(ui->theme.accent, MQ_WHITE) >= 4.5 ? MQ_WHITE : 0x1A1206FF);
    OR_DEFAULT(focus, ui->theme.text);
    OR_DEFAULT(danger, 0xC8324BFF);
    OR_DEFAULT(veil, 0x07040FC0);
    OR_DEFAULT(title_font, ui->theme.font == MQ_FONT_COMFORTAA ? MQ_FONT_COMFORTAA_BOLD
                           : ui->theme.font == MQ_FONT_PLAY    ? MQ_FONT_PLAY_BOLD
                                                               : ui->theme.font);
    ui->theme.text_size = ui->theme.text_size > 0 ? ui->theme.text_size : 22;
    ui->theme.radius = ui->theme.radius != 0 ? ui->theme.radius : 12;
    ui->theme.outline = ui->theme.outline != 0 ? ui->theme.outline : 2;
}

const mq_ui_theme *mq_ui_get_theme(const mq_ui *ui)
{
    return &ui->theme;
}

void mq_ui_play(mq_ui *ui, mq_ui_sound sound)
{
    mq_ui_speaker speaker = ui->theme.speaker.play ? ui->theme.speaker : ui->options.speaker;
    if (speaker.play && !ui->inert)
        speaker.play(speaker.self, sound);
}
