/* A small view that uses all of the layout system, over Wave's rules. */
#include "marquee/sim/shapes.h"

#include "support/audit.h"

enum { LEFT, RIGHT, UP, DOWN, FIRE, RUN, SHIELD };

static const mq_control controls[] = {
    {.name = "left", .label = "Left", .defaults = "left", .steers = true},
    {.name = "right", .label = "Right", .defaults = "right"},
    {.name = "up", .label = "Up", .defaults = "up"},
    {.name = "down", .label = "Down", .defaults = "down"},
    {.name = "fire", .label = "Fire", .defaults = "mouse_left", .on_touch = true},
    {.name = "run", .label = "Run", .defaults = "space", .sustained = true},
    {.name = "shield", .label = "Shield", .defaults = "s"},
    {0}};

static const mq_touch_control touch[] = {
    {.kind = MQ_TOUCH_MOVE_STICK, .control = LEFT, .off_hand = true},
    {.kind = MQ_TOUCH_BUTTON, .control = FIRE, .radius = 44},
    {.kind = MQ_TOUCH_BUTTON, .control = RUN},
    {.kind = MQ_TOUCH_BUTTON, .control = SHIELD},
    {0}};

/* What the view has seen, and a fault for it to commit. */
static struct {
    mq_layout layout;
    mq_rect shield;
    mq_gesture gesture;
    mq_label prompt;
    int presses, cancels;
    bool card;
    void (*fault)(const mq_stage *stage);
} seen;

static void open_view(void *self, mq_assets *assets)
{
    (void)self;
    (void)assets;
    memset(&seen, 0, sizeof seen);
}

static mq_framing frame(void *self, const mq_stage *stage, mq_shape shape)
{
    (void)self;
    (void)stage;
    bool upright = shape == MQ_SHAPE_UPRIGHT;
    return (mq_framing){.turned = upright, .above = 48, .thumbs = upright ? 128 : 0};
}

static void draw(void *self, const mq_stage *stage)
{
    (void)self;
    mq_draw_box(stage->canvas, mq_canvas_visible(stage->canvas), 0, (mq_paint){0x203050FF});
    mq_draw_box(stage->canvas, MQ_FIELD, 0, (mq_paint){0x305080FF});
    mq_draw_text(stage->canvas, (mq_vec){900, 384},
                 (mq_text_style){.size = 16, .align = MQ_ALIGN_CENTER}, "Exit");
}

static void draw_hud(void *self, const mq_stage *stage)
{
    (void)self;
    const mq_layout *layout = &stage->layout;
    mq_ui_stack hud = (layout->beside ? mq_ui_column : mq_ui_row)(layout->hud[0], 8);
    seen.layout = *layout;
    seen.shield = mq_ui_take(&hud, 48);
    seen.prompt = mq_prompt(stage, RIGHT);
    bool held = mq_hud_button(stage, seen.shield, SHIELD);
    mq_draw_box(stage->canvas, seen.shield, 8, (mq_paint){held ? 0xFFFFFFFF : 0x80A0FFFF});
    mq_draw_label(stage->canvas, hud.rest, (mq_text_style){.size = 24}, "Score 1200");
    if (seen.fault)
        seen.fault(stage);
}

static mq_controls map(void *self, const mq_stage *stage, const mq_gesture *gesture)
{
    (void)self;
    (void)stage;
    seen.presses += (gesture->buttons & ~seen.gesture.buttons & MQ_BUTTON(FIRE)) != 0;
    seen.cancels += gesture->cancelled;
    seen.gesture = *gesture;
    return MQ_NO_CONTROLS;
}

static bool menu(void *self, const mq_stage *stage, mq_ui *ui, mq_menu which)
{
    (void)self;
    (void)stage;
    if (which != MQ_MENU_PLAY || !seen.card)
        return false;
    mq_page page = mq_page_begin(ui, (mq_page_options){.title = "Level 3", .actions = 3});
    mq_page_text(&page, (mq_text_style){0}, "Stay out of the swarm's way until time is up.");
    for (int i = 0; i < 14; i++)
        mq_ui_button(ui, mq_page_cell(&page, 120, page.row, 0), "Ship", (mq_ui_item){.index = i});
    mq_page_action(&page, "Start", (mq_ui_item){.primary = true, .first = true});
    mq_page_action(&page, "Show me", (mq_ui_item){0});
    mq_page_action(&page, "Back to the map", (mq_ui_item){0});
    mq_page_end(&page);
    return true;
}

static const mq_view view = {.title = "Framed",
                             .controls = controls,
                             .touch = touch,
                             .size = 1,
                             .open = open_view,
                             .draw = draw,
                             .map = map,
                             .menu = menu,
                             .draw_hud = draw_hud,
                             .frame = frame};

static TestCabinet *open_in(int window)
{
    static mq_game game;
    game = (mq_game){mq_games_find(mq_listed_games(), MQ_STR("wave"))->rules, NULL, &view};
    TestCabinet *cabinet = cabinet_open((CabinetSetup){.game = "wave", .games = {&game, 1}});
    audit_set_window(cabinet, audit_windows[window], 100);
    return cabinet;
}

static void send_finger(TestCabinet *cabinet, mq_device_event_type type, int finger, mq_vec at)
{
    mq_headless_send(cabinet->headless,
                     (mq_device_event){.type = type, .finger = finger, .x = at.x, .y = at.y});
    cabinet_wait(cabinet, 3);
}

TEST(a_hud_its_touch_controls_and_a_page_hold_in_every_window)
{
    TestCabinet *cabinet = open_in(AUDIT_DESKTOP);
    audit_use_touch(cabinet);
    audit_everywhere(cabinet, "framed");
    mq_cabinet_set_access(cabinet->host, (mq_access){.left_handed = true});
    audit_everywhere(cabinet, "framed-left");
    assert_true(seen.layout.spots[0].at.x > 512 && seen.layout.spots[1].at.x < 512);
    seen.card = true;
    audit_everywhere(cabinet, "framed-card");
    cabinet_close(cabinet);
}

TEST(a_turned_field_is_as_wide_as_the_phone)
{
    TestCabinet *cabinet = open_in(AUDIT_PHONE);
    assert_true(fabs(audit_field_share(cabinet) - 520.0 / 844) < 0.001);
    cabinet_close(cabinet);
}

TEST(on_a_turned_field_up_the_screen_is_the_fields_right)
{
    static const struct {
        mq_scancode key;
        int control;
    } ways[] = {
        {MQ_SCAN_UP, RIGHT}, {MQ_SCAN_DOWN, LEFT}, {MQ_SCAN_LEFT, UP}, {MQ_SCAN_RIGHT, DOWN}};
    TestCabinet *cabinet = open_in(AUDIT_PHONE);
    for (int i = 0; i < MQ_COUNT(ways); i++) {
        mq_headless_key(cabinet->headless, ways[i].key, true);
        cabinet_wait(cabinet, 3);
        assert_int_equal(seen.gesture.buttons, MQ_BUTTON(ways[i].control));
        mq_headless_key(cabinet->headless, ways[i].key, false);
    }
    assert_string_equal(seen.prompt.text, "Up");

    mq_touch_spot stick = seen.layout.spots[0];
    send_finger(cabinet, MQ_ON_POINTER_DOWN, 1, (mq_vec){stick.at.x, stick.at.y - stick.radius});
    assert_int_equal(seen.gesture.buttons, MQ_BUTTON(RIGHT));
    assert_true(seen.gesture.left_stick.x > 0.99);
    send_finger(cabinet, MQ_ON_POINTER_DOWN, 2, (mq_vec){0, seen.layout.field.y});
    assert_true(mq_vec_distance(seen.gesture.pointer, (mq_vec){MQ_FIELD_WIDTH, 0}) < 0.01);
    cabinet_close(cabinet);
}

TEST(a_press_on_a_hud_button_is_not_one_on_the_field)
{
    TestCabinet *cabinet = open_in(AUDIT_PHONE);
    for (int finger = 0; finger < 2; finger++) {
        send_finger(cabinet, MQ_ON_POINTER_DOWN, finger, mq_rect_centre(seen.shield));
        assert_int_equal(seen.gesture.buttons, MQ_BUTTON(SHIELD));
        send_finger(cabinet, MQ_ON_POINTER_UP, finger, mq_rect_centre(seen.shield));
        assert_int_equal(seen.gesture.buttons, 0);
    }
    cabinet_close(cabinet);
}

TEST(a_resting_thumb_keeps_no_other_finger_from_tapping)
{
    TestCabinet *cabinet = open_in(AUDIT_PHONE);
    send_finger(cabinet, MQ_ON_POINTER_DOWN, 1, (mq_vec){60, 400});
    cabinet_wait(cabinet, 30);
    for (int tap = 0; tap < 3; tap++) {
        send_finger(cabinet, MQ_ON_POINTER_DOWN, 2, (mq_vec){300, 400});
        send_finger(cabinet, MQ_ON_POINTER_UP, 2, (mq_vec){300, 400});
        send_finger(cabinet, MQ_ON_POINTER_MOVE, 1, (mq_vec){60 + tap, 400});
    }
    assert_int_equal(seen.presses, 4);
    assert_int_equal(seen.cancels, 1);
    assert_false(seen.gesture.touching);
    send_finger(cabinet, MQ_ON_POINTER_MOVE, 1, (mq_vec){120, 400});
    assert_true(seen.gesture.touching);
    assert_int_equal(seen.presses, 4);
    cabinet_close(cabinet);
}

TEST(a_touch_that_the_system_takes_is_cancelled)
{
    TestCabinet *cabinet = open_in(AUDIT_PHONE);
    send_finger(cabinet, MQ_ON_POINTER_DOWN, 1, (mq_vec){60, 400});
    mq_headless_send(cabinet->headless,
                     (mq_device_event){.type = MQ_ON_POINTER_UP, .finger = 1, .cancelled = true});
    cabinet_wait(cabinet, 3);
    assert_int_equal(seen.cancels, 1);
    cabinet_close(cabinet);
}

TEST(with_toggles_a_press_turns_a_sustained_control_on_and_the_next_off)
{
    TestCabinet *cabinet = open_in(AUDIT_DESKTOP);
    mq_cabinet_set_access(cabinet->host, (mq_access){.toggles = true});
    cabinet_wait(cabinet, 1);
    cabinet_press(cabinet, MQ_SCAN_SPACE);
    cabinet_press(cabinet, MQ_SCAN_S);
    assert_int_equal(seen.gesture.buttons, MQ_BUTTON(RUN));
    cabinet_press(cabinet, MQ_SCAN_SPACE);
    assert_int_equal(seen.gesture.buttons, 0);
    cabinet_close(cabinet);
}

TEST(the_rewind_icon_works_over_a_views_card)
{
    TestCabinet *cabinet = open_in(AUDIT_PHONE);
    audit_use_touch(cabinet);
    cabinet_wait(cabinet, 120);
    seen.card = true;
    cabinet_wait(cabinet, 12);
    int tick = cabinet_head(cabinet)->tick;
    send_finger(cabinet, MQ_ON_POINTER_DOWN, 1, mq_rect_centre(seen.layout.rewind));
    cabinet_wait(cabinet, 20);
    assert_in_range(cabinet_head(cabinet)->tick, 0, tick - 15);
    cabinet_close(cabinet);
}

static void shrink_text(const mq_stage *stage)
{
    mq_canvas_push_transform(stage->canvas, (mq_transform){.scale = 0.5});
    mq_draw_text(stage->canvas, (mq_vec){200, 600}, (mq_text_style){0}, "small");
    mq_canvas_pop(stage->canvas);
}

static void elide_text(const mq_stage *stage)
{
    mq_draw_label(stage->canvas, (mq_rect){100, 300, 40, 20}, (mq_text_style){0}, "far too long");
}

static void clip_text(const mq_stage *stage)
{
    mq_draw_text(stage->canvas, (mq_vec){370, 300}, (mq_text_style){0}, "off the edge");
}

static void hide_under_notch(const mq_stage *stage)
{
    mq_draw_text(stage->canvas, (mq_vec){150, 10}, (mq_text_style){0}, "notch");
}

static void cross_texts(const mq_stage *stage)
{
    mq_draw_text(stage->canvas, (mq_vec){100, 300}, (mq_text_style){0}, "one");
    mq_draw_text(stage->canvas, (mq_vec){110, 305}, (mq_text_style){0}, "other");
}

static void shrink_target(const mq_stage *stage)
{
    mq_hud_button(stage, (mq_rect){100, 300, 60, 43}, SHIELD);
}

static void cross_targets(const mq_stage *stage)
{
    mq_hud_button(stage, mq_rect_grow(seen.shield, 2), SHIELD);
}

TEST(the_audit_finds_each_kind_of_fault)
{
    void (*const faults[])(const mq_stage *) = {shrink_text,      elide_text,  clip_text,
                                                hide_under_notch, cross_texts, shrink_target,
                                                cross_targets};
    TestCabinet *cabinet = open_in(AUDIT_PHONE);
    cabinet_wait(cabinet, 20);
    assert_int_equal(audit_frame(cabinet, "sound"), 0);
    for (int i = 0; i < MQ_COUNT(faults); i++) {
        seen.fault = faults[i];
        assert_int_equal(audit_frame(cabinet, "a fault on purpose"), 1);
    }
    cabinet_close(cabinet);
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(a_hud_its_touch_controls_and_a_page_hold_in_every_window),
              cmocka_unit_test(a_turned_field_is_as_wide_as_the_phone),
              cmocka_unit_test(on_a_turned_field_up_the_screen_is_the_fields_right),
              cmocka_unit_test(a_press_on_a_hud_button_is_not_one_on_the_field),
              cmocka_unit_test(a_resting_thumb_keeps_no_other_finger_from_tapping),
              cmocka_unit_test(a_touch_that_the_system_takes_is_cancelled),
              cmocka_unit_test(with_toggles_a_press_turns_a_sustained_control_on_and_the_next_off),
              cmocka_unit_test(the_rewind_icon_works_over_a_views_card),
              cmocka_unit_test(the_audit_finds_each_kind_of_fault));
}
