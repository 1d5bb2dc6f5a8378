#include "window.h"

#include <inttypes.h>

void mq_window_apply(Window *window, Preferences *preferences, const mq_frame *frame)
{
    const mq_platform *platform = window->equipment->platform;
    if (frame->fullscreen != window->was_fullscreen)
        window->asked_fullscreen = preferences->fullscreen = frame->fullscreen;
    window->was_fullscreen = frame->fullscreen;
    if (preferences->fullscreen != window->asked_fullscreen)
        platform->set_fullscreen(platform->self, preferences->fullscreen);
    window->asked_fullscreen = preferences->fullscreen;
    platform->set_vsync(platform->self, preferences->vsync);
}

/* It waits for the second frame, so that the first is not kept waiting for its atlas. */
static void set_icon(Window *window, const Model *model)
{
    const Equipment *equipment = window->equipment;
    mq_theatre *theatre = model->session.open.theatre;
    mq_assets *owner = theatre ? mq_theatre_stage(theatre)->assets : equipment->assets;
    if (owner == window->icon_owner || model->frames == 0 || !mq_assets_ready(owner))
        return;
    window->icon_owner = owner;
    mq_image icon;
    if (mq_sprite_image(mq_assets_sprite(owner, "icon"), equipment->frame, &icon))
        equipment->platform->set_icon(equipment->platform->self,
                                      (mq_pixels){icon.pixels, icon.width, icon.height});
}

/* The run's id finds its save after a reload. The rest gives the same course to anyone else. */
static void add_run(mq_buffer *address, const Play *play)
{
    const mq_bundle *bundle = mq_run_bundle(play->run);
    const mq_run_label *label = mq_run_label_of(play->run);
    const char *mode = mq_table_of(address->arena, bundle).mode;
    if (!bundle->content.custom) {
        if (!mq_str_is(mq_str_from(mode), mq_table_for(bundle->rules, NULL, NULL).mode))
            mq_buffer_printf(address, "&mode=%s", mode);
        if (bundle->content.first_level != bundle->rules->first_level)
            mq_buffer_printf(address, "&level=%d", bundle->content.first_level);
        if (play->origin.keeps_seed)
            mq_buffer_printf(address, "&seed=%" PRIu64, label->seed);
    }
    mq_buffer_printf(address, "&run=%s", mq_hex_id(address->arena, label->id));
}

static const char *address_of(const Model *model, ScreenId top, mq_arena *arena)
{
    const mq_game *game = model->awaited ? model->awaited : mq_model_game(model);
    mq_buffer address = {.arena = arena};
    if (game)
        mq_buffer_add_text(&address, game->rules->id);
    if (model->session.play.run && !model->awaited)
        add_run(&address, &model->session.play);
    if (mq_screen_kind(top)->title)
        mq_buffer_printf(&address, "%spage=%s", game ? "&" : "", mq_screen_name(top));
    return mq_buffer_str(&address).data;
}

static mq_activity activity_of(const Model *model, ScreenId top)
{
    const Session *session = &model->session;
    if (model->alert.up)
        return MQ_ACTIVITY_BUSY;
    if ((top == SCREEN_PLAY && !mq_is_over(mq_run_head(session->play.run))) ||
        (top == SCREEN_REPLAY && !session->viewer.transport.paused))
        return MQ_ACTIVITY_PLAYING;
    return top == SCREEN_LAUNCHER ? MQ_ACTIVITY_AT_REST : MQ_ACTIVITY_BUSY;
}

void mq_window_dress(Window *window, const Model *model, const Stack *stack, mq_cursor cursor,
                     bool listening)
{
    const mq_platform *platform = window->equipment->platform;
    mq_arena *arena = window->equipment->frame;
    const mq_game *game = mq_model_game(model);
    ScreenId top = mq_stack_top(stack);
    if (listening && cursor == MQ_CURSOR_ARROW &&
        ((game->view->hides_pointer && !mq_is_over(mq_run_head(model->session.play.run))) ||
         model->now > model->pointer_shown_until))
        cursor = MQ_CURSOR_HIDDEN;
    platform->set_cursor(platform->self, cursor);

    const char *name = game ? game->view->title : model->program->title;
    const char *page = mq_screen_kind(top)->title;
    platform->set_title(platform->self, page ? mq_format(arena, "%s - %s", name, page) : name);
    set_icon(window, model);
    if (platform->set_address)
        platform->set_address(platform->self, address_of(model, top, arena),
                              top != SCREEN_LAUNCHER || model->alert.up);
    if (platform->set_activity)
        platform->set_activity(platform->self, activity_of(model, top));
}
