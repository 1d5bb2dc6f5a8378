#include "support/monkey.h"

#include "marquee/base/number.h"

#include <stdlib.h>
#include <string.h>

#define PICK(monkey, array) (array)[roll(monkey, MQ_COUNT(array))]

static int roll(Monkey *monkey, int count)
{
    return mq_random_int(&monkey->random, 0, count - 1);
}

static bool flip(bool *held)
{
    *held = !*held;
    return *held;
}

/* Mostly inside the window, and often near the middle, where menus are. */
static mq_device_event pointer_event(Monkey *monkey, mq_device_event_type type)
{
    double spread = roll(monkey, 3) == 0 ? 0.15 : 0.52;
    mq_device_event event = {type, .clicks = 1};
    event.x = monkey->width * mq_random_real(&monkey->random, 0.5 - spread, 0.5 + spread);
    event.y = monkey->height * mq_random_real(&monkey->random, -0.02, 1.02);
    return event;
}

void monkey_press_menu_key(Monkey *monkey, mq_headless *headless)
{
    static const mq_scancode keys[] = {MQ_SCAN_ESCAPE, MQ_SCAN_ENTER, MQ_SCAN_ENTER, MQ_SCAN_TAB,
                                       MQ_SCAN_UP,     MQ_SCAN_DOWN,  MQ_SCAN_DOWN,  MQ_SCAN_LEFT,
                                       MQ_SCAN_RIGHT,  MQ_SCAN_RIGHT};
    mq_headless_press(headless, PICK(monkey, keys));
}

static void hold_a_game_key(Monkey *monkey, mq_headless *headless)
{
    static const mq_scancode keys[] = {MQ_SCAN_SPACE, MQ_SCAN_SPACE, MQ_SCAN_W,  MQ_SCAN_A,
                                       MQ_SCAN_S,     MQ_SCAN_D,     MQ_SCAN_UP, MQ_SCAN_DOWN,
                                       MQ_SCAN_LEFT,  MQ_SCAN_RIGHT};
    mq_scancode key = PICK(monkey, keys);
    mq_headless_key(headless, key, flip(&monkey->keys[key]));
}

static void press_any_key(Monkey *monkey, mq_headless *headless)
{
    static const mq_scancode modifiers[] = {MQ_SCAN_LEFT_CTRL, MQ_SCAN_LEFT_CTRL,
                                            MQ_SCAN_LEFT_SHIFT, MQ_SCAN_LEFT_ALT};
    mq_scancode key = (mq_scancode)mq_random_int(&monkey->random, MQ_SCAN_A, MQ_SCAN_MENU);
    /* A screenshot goes through the software rasteriser, which is slow. */
    if (!mq_scancode_name(key) || (key == MQ_SCAN_F12 && monkey->width > 400))
        return;
    mq_scancode modifier = roll(monkey, 3) == 0 ? PICK(monkey, modifiers) : MQ_SCAN_NONE;
    if (modifier)
        mq_headless_key(headless, modifier, true);
    mq_headless_key(headless, key, flip(&monkey->keys[key]));
    if (monkey->keys[key] && roll(monkey, 8) > 0)
        mq_headless_key(headless, key, flip(&monkey->keys[key]));
    if (modifier)
        mq_headless_key(headless, modifier, false);
}

static void type_something(Monkey *monkey, mq_headless *headless)
{
    static const char *const texts[] = {
        "a",    "Zoe",  " ",   "7",       "-1e9",
        "0,5",  "../x", "CON", "%s%n",    "<b>",
        "\"[(", "Ωж猫", "🐦",   "a=b # c", "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWW"};
    mq_headless_type(headless, PICK(monkey, texts));
}

static void click(Monkey *monkey, mq_headless *headless)
{
    mq_device_event at = pointer_event(monkey, MQ_ON_POINTER_MOVE);
    if (!monkey->buttons[MQ_MOUSE_LEFT])
        mq_headless_click(headless, at.x, at.y);
}

static void work_the_mouse(Monkey *monkey, mq_headless *headless)
{
    mq_device_event event = pointer_event(monkey, MQ_ON_POINTER_MOVE);
    mq_headless_send(headless, event);
    if (roll(monkey, 6) == 0) {
        event.type = MQ_ON_WHEEL;
        event.wheel_y = roll(monkey, 7) - 3;
    } else if (roll(monkey, 2) == 0) {
        event.button = (mq_mouse_button)(roll(monkey, 4) ? 0 : roll(monkey, MQ_MOUSE_BUTTON_COUNT));
        event.type = flip(&monkey->buttons[event.button]) ? MQ_ON_POINTER_DOWN : MQ_ON_POINTER_UP;
        event.clicks += roll(monkey, 6) == 0;
    }
    mq_headless_send(headless, event);
}

static void touch(Monkey *monkey, mq_headless *headless)
{
    mq_device_event event = pointer_event(monkey, MQ_ON_POINTER_MOVE);
    int finger = roll(monkey, MQ_COUNT(monkey->fingers));
    event.finger = finger + 1;
    if (!monkey->fingers[finger] || roll(monkey, 2) == 0)
        event.type = flip(&monkey->fingers[finger]) ? MQ_ON_POINTER_DOWN : MQ_ON_POINTER_UP;
    mq_headless_send(headless, event);
}

static void work_the_pad(Monkey *monkey, mq_headless *headless)
{
    mq_device_event event = {MQ_ON_PAD_AXIS};
    if (!monkey->has_pad || roll(monkey, 100) == 0) {
        event.type = flip(&monkey->has_pad) ? MQ_ON_PAD_ADDED : MQ_ON_PAD_REMOVED;
        memset(monkey->pad_buttons, 0, sizeof monkey->pad_buttons);
    } else if (roll(monkey, 4) == 0) {
        event.axis = (mq_pad_axis)roll(monkey, MQ_AXIS_LEFT_TRIGGER);
        event.value = roll(monkey, 2) ? 0 : mq_random_real(&monkey->random, -1, 1);
    } else {
        event.pad_button = (mq_pad_button)roll(monkey, MQ_PAD_BUTTON_COUNT);
        event.type = flip(&monkey->pad_buttons[event.pad_button]) ? MQ_ON_PAD_DOWN : MQ_ON_PAD_UP;
    }
    mq_headless_send(headless, event);
}

/* The platform releases what is held when the focus goes. */
static void lose_focus(Monkey *monkey, mq_headless *headless)
{
    mq_headless_send(headless, (mq_device_event){MQ_ON_FOCUS_LOST});
    memset(monkey->keys, 0, sizeof monkey->keys);
    memset(monkey->buttons, 0, sizeof monkey->buttons);
    memset(monkey->fingers, 0, sizeof monkey->fingers);
    monkey->unfocused = true;
}

static void come_back(Monkey *monkey, mq_headless *headless)
{
    if (monkey->minimised)
        mq_headless_send(headless, (mq_device_event){MQ_ON_RESTORED});
    mq_headless_send(headless, (mq_device_event){MQ_ON_FOCUS_GAINED});
    monkey->minimised = monkey->unfocused = false;
}

static void drop_a_file(Monkey *monkey, mq_headless *headless)
{
    int count = 0;
    while (monkey->drops && monkey->drops[count])
        count++;
    if (count > 0)
        mq_headless_send(headless,
                         (mq_device_event){MQ_ON_DROP, .text = monkey->drops[roll(monkey, count)]});
}

static void disturb(Monkey *monkey, mq_headless *headless)
{
    enum { RESIZE, UNFOCUS, MINIMISE, STALL, DROP, RESET, DISTURBANCES };
    static const int sizes[][2] = {{1024, 768}, {1024, 768}, {1920, 1080}, {640, 480},
                                   {320, 240},  {390, 844},  {3000, 200},  {1, 1}};
    int disturbance = roll(monkey, DISTURBANCES);
    if (disturbance == RESIZE) {
        const int *size = PICK(monkey, sizes);
        monkey->width = size[0];
        monkey->height = size[1];
        mq_headless_resize(headless, monkey->width, monkey->height);
    } else if (disturbance == UNFOCUS || disturbance == MINIMISE) {
        lose_focus(monkey, headless);
        monkey->minimised = disturbance == MINIMISE;
        if (monkey->minimised)
            mq_headless_send(headless, (mq_device_event){MQ_ON_MINIMISED});
    } else if (disturbance == STALL) {
        mq_headless_advance(headless, roll(monkey, 2) ? 0.3 : 30000);
    } else if (disturbance == DROP) {
        drop_a_file(monkey, headless);
    } else if (roll(monkey, 20) == 0) { /* seldom, as every picture is decoded again */
        mq_headless_send(headless, (mq_device_event){MQ_ON_RENDER_RESET});
    }
}

typedef void Deed(Monkey *monkey, mq_headless *headless);

/* Each does a deed in about one frame of `pace`. */
static const struct {
    Deed *deeds[4];
    int pace;
} habits[] = {
    {{monkey_press_menu_key, monkey_press_menu_key, monkey_press_menu_key, type_something}, 3},
    {{click, click, click, type_something}, 3},
    {{hold_a_game_key, hold_a_game_key, work_the_mouse, hold_a_game_key}, 4},
    {{work_the_mouse, work_the_mouse, work_the_mouse, press_any_key}, 2},
    {{press_any_key, press_any_key, type_something, click}, 2},
    {{touch, touch, touch, touch}, 2},
    {{work_the_pad, work_the_pad, work_the_pad, work_the_pad}, 2},
    {{monkey_press_menu_key, click, touch, work_the_pad}, 1},
};

int monkey_setting(const char *variable, int usual)
{
    uint64_t value;
    bool given = mq_parse_u64(mq_str_from(getenv(variable)), &value) && value <= INT32_MAX;
    return given ? (int)value : usual;
}

Monkey monkey_new(uint64_t seed, const char *const *drops)
{
    return (Monkey){
        {seed}, drops, .width = MQ_DEFAULT_WINDOW_WIDTH, .height = MQ_DEFAULT_WINDOW_HEIGHT};
}

void monkey_act(Monkey *monkey, mq_headless *headless)
{
    if (monkey->unfocused) {
        if (roll(monkey, 4) == 0)
            come_back(monkey, headless);
        return;
    }
    if (--monkey->habit_frames <= 0) {
        monkey->habit = roll(monkey, MQ_COUNT(habits));
        monkey->habit_frames = 20 + roll(monkey, 200);
    }
    /* Now and then several things happen within one frame. */
    for (int deeds = roll(monkey, 20) == 0 ? 6 : 1; deeds > 0; deeds--)
        if (roll(monkey, habits[monkey->habit].pace) == 0)
            PICK(monkey, habits[monkey->habit].deeds)(monkey, headless);
    if (roll(monkey, 150) == 0)
        disturb(monkey, headless);
}

void monkey_let_go(Monkey *monkey, mq_headless *headless)
{
    lose_focus(monkey, headless);
    if (monkey->has_pad)
        mq_headless_send(headless, (mq_device_event){MQ_ON_PAD_REMOVED});
    monkey->has_pad = false;
    come_back(monkey, headless);
}
