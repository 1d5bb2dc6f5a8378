#include "scenes.h"

#define VIBRATION_SECONDS 0.06

/* The first frame shows no card, and each later one opens at most one more. */
static bool advance_demos(Shell *shell, bool covered)
{
    const Equipment *equipment = &shell->equipment;
    Model *model = &shell->model;
    bool may_open = model->frames > 0 && !covered;
    for (int i = 0; i < model->program->games.count; i++) {
        const mq_game *game = &model->program->games.items[i];
        Demo *demo = &model->demos[i];
        if (!demo->theatre && !demo->broken && may_open) {
            may_open = false;
            if (mq_assets_ready(mq_library_assets(equipment->library, game->rules->id)))
                mq_demo_open(demo, game, equipment);
        }
        if (demo->theatre) {
            mq_effects_set_reduced(mq_theatre_stage(demo->theatre)->effects,
                                   mq_model_reduces_motion(model));
            mq_theatre_stage(demo->theatre)->access.quiet = model->preferences.quiet;
            mq_demo_advance(demo, equipment, covered ? 0 : model->seconds);
        }
    }
    if (equipment->audio && model->frames > 0 && mq_assets_ready(equipment->assets))
        mq_audio_music(equipment->audio, mq_assets_sound(equipment->assets, "hall"));
    return !covered;
}

static Cover cover_of(const Shell *shell)
{
    ScreenId top = mq_stack_top(&shell->stack);
    return shell->model.alert.up ? COVER_ALL
           : top == SCREEN_PLAY  ? COVER_NONE
           : top == SCREEN_END   ? COVER_END
           : top == SCREEN_NAME  ? COVER_NAME
                                 : COVER_ALL;
}

void mq_hear_of_settlement(Shell *shell)
{
    Session *session = &shell->model.session;
    if (!session->play.settlement_is_news)
        return;
    session->play.settlement_is_news = false;
    shell->records_stale = true;
    session->owes_name |= session->play.settlement.place && !shell->model.records.player.name[0];
}

static bool advance_play(Shell *shell)
{
    const mq_platform *platform = shell->equipment.platform;
    Model *model = &shell->model;
    Session *session = &model->session;
    PlayFrame frame = {.seconds = model->seconds,
                       .speed = model->preferences.speed,
                       .halted = model->inspector.halted,
                       .step = model->inspector.step,
                       /* Until a page has been drawn, a field with the caret is the last page's. */
                       .typing = mq_ui_is_typing(shell->ui) && !shell->stack.changed,
                       .cover = cover_of(shell)};
    PlayOutcome outcome = mq_play_advance(&session->play, &session->open, frame);
    model->inspector.step = false;
    if (outcome.rewound && frame.cover != COVER_NONE)
        mq_send(&shell->commands, (Command){.kind = CMD_RESUME});
    if (outcome.show_end)
        mq_send(&shell->commands, (Command){.kind = CMD_PAUSE});
    if (outcome.again)
        mq_send(&shell->commands, (Command){.kind = CMD_RETRY});
    if (outcome.notice)
        mq_toast(&shell->notices, outcome.notice);
    mq_hear_of_settlement(shell);
    if (outcome.hit && platform->vibrate && model->preferences.vibration &&
        !mq_model_reduces_motion(model) &&
        (model->scheme == MQ_SCHEME_TOUCH || model->scheme == MQ_SCHEME_PAD))
        platform->vibrate(platform->self, VIBRATION_SECONDS);
    return outcome.moving;
}

static bool advance_viewer(Shell *shell, bool covered)
{
    Session *session = &shell->model.session;
    mq_errors errors = mq_frame_errors(shell);
    ViewerOutcome outcome =
        mq_viewer_advance(&session->viewer, &session->open, shell->model.seconds, covered, &errors);
    if (outcome.shown)
        mq_send(&shell->commands, (Command){.kind = CMD_BACK});
    if (errors.count)
        mq_alert_errors(&shell->notices, "This replay stops early", &errors);
    return outcome.moving;
}

bool mq_advance_scene(Shell *shell)
{
    const Session *session = &shell->model.session;
    ScreenId scene = mq_stack_scene(&shell->stack);
    ScreenId top = mq_stack_top(&shell->stack);
    bool covered = scene != top || shell->model.alert.up;
    mq_audio_set_paused(shell->equipment.audio,
                        scene == SCREEN_REPLAY
                            ? session->viewer.transport.paused
                            : scene == SCREEN_PLAY && covered && top != SCREEN_END);
    switch (scene) {
    case SCREEN_LAUNCHER:
        return advance_demos(shell, covered);
    case SCREEN_PLAY:
        return advance_play(shell);
    case SCREEN_REPLAY:
        return advance_viewer(shell, covered);
    case SCREEN_TITLE:
        mq_theatre_advance(session->open.theatre, covered ? 0 : shell->model.seconds, 1);
        return !covered;
    default:
        return false;
    }
}
