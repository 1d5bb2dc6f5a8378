#include "device_names.h"

#include "marquee/base/names.h"
#include "marquee/base/utf8.h"

typedef struct KeyRow {
    const char *name, *label;
    char letter;
} KeyRow;

// clang-format off
static const KeyRow us_keys[MQ_SCAN_COUNT] = {
    [MQ_SCAN_A] =
    {"a", "A", 'a'}, {"b", "B", 'b'}, {"c", "C", 'c'}, {"d", "D", 'd'}, {"e", "E", 'e'},
    {"f", "F", 'f'}, {"g", "G", 'g'}, {"h", "H", 'h'}, {"i", "I", 'i'}, {"j", "J", 'j'},
    {"k", "K", 'k'}, {"l", "L", 'l'}, {"m", "M", 'm'}, {"n", "N", 'n'}, {"o", "O", 'o'},
    {"p", "P", 'p'}, {"q", "Q", 'q'}, {"r", "R", 'r'}, {"s", "S", 's'}, {"t", "T", 't'},
    {"u", "U", 'u'}, {"v", "V", 'v'}, {"w", "W", 'w'}, {"x", "X", 'x'}, {"y", "Y", 'y'},
    {"z", "Z", 'z'},
    [MQ_SCAN_1] =
    {"1", "1", '1'}, {"2", "2", '2'}, {"3", "3", '3'}, {"4", "4", '4'}, {"5", "5", '5'},
    {"6", "6", '6'}, {"7", "7", '7'}, {"8", "8", '8'}, {"9", "9", '9'}, {"0", "0", '0'},
    [MQ_SCAN_ENTER] =
    {"enter", "Enter"}, {"escape", "Esc"}, {"backspace", "Backspace"}, {"tab", "Tab"},
    {"space", "Space"}, {"minus", "-", '-'}, {"equals", "=", '='}, {"left_bracket", "[", '['},
    {"right_bracket", "]", ']'}, {"backslash", "\\", '\\'},
    [MQ_SCAN_SEMICOLON] =
    {"semicolon", ";", ';'}, {"apostrophe", "'", '\''}, {"grave", "`", '`'}, {"comma", ",", ','},
    {"period", ".", '.'}, {"slash", "/", '/'}, {"caps_lock", "Caps Lock"},
    [MQ_SCAN_F1] =
    {"f1", "F1"}, {"f2", "F2"}, {"f3", "F3"}, {"f4", "F4"}, {"f5", "F5"}, {"f6", "F6"},
    {"f7", "F7"}, {"f8", "F8"}, {"f9", "F9"}, {"f10", "F10"}, {"f11", "F11"}, {"f12", "F12"},
    [MQ_SCAN_PRINT_SCREEN] =
    {"print_screen", "Print Screen"}, {"scroll_lock", "Scroll Lock"}, {"pause", "Pause"},
    {"insert", "Insert"}, {"home", "Home"}, {"page_up", "Page Up"}, {"delete", "Delete"},
    {"end", "End"}, {"page_down", "Page Down"},
    {"right", "Right"}, {"left", "Left"}, {"down", "Down"}, {"up", "Up"},
    [MQ_SCAN_NUM_LOCK] =
    {"num_lock", "Num Lock"}, {"keypad_divide", "Num /", '/'}, {"keypad_multiply", "Num *", '*'},
    {"keypad_minus", "Num -", '-'}, {"keypad_plus", "Num +", '+'}, {"keypad_enter", "Num Enter"},
    {"keypad_1", "Num 1"}, {"keypad_2", "Num 2"}, {"keypad_3", "Num 3"}, {"keypad_4", "Num 4"},
    {"keypad_5", "Num 5"}, {"keypad_6", "Num 6"}, {"keypad_7", "Num 7"}, {"keypad_8", "Num 8"},
    {"keypad_9", "Num 9"}, {"keypad_0", "Num 0"}, {"keypad_period", "Num ."},
    {"iso_backslash", "<", '<'}, {"menu", "Menu"},
    [MQ_SCAN_LEFT_CTRL] =
    {"left_ctrl", "Left Ctrl"}, {"left_shift", "Left Shift"}, {"left_alt", "Left Alt"},
    {"left_super", "Left Super"}, {"right_ctrl", "Right Ctrl"}, {"right_shift", "Right Shift"},
    {"right_alt", "Right Alt"}, {"right_super", "Right Super"},
};

const char *const mq_mouse_button_names[] = {"left", "right", "middle", "back", "forward", NULL};

const char *const mq_pad_button_names[] = {
    "south", "east", "west", "north", "back", "guide", "start", "left_stick", "right_stick",
    "left_shoulder", "right_shoulder", "up", "down", "left", "right",
    "left_trigger", "right_trigger", NULL};

const char *const mq_pad_axis_names[] = {
    "left_x", "left_y", "right_x", "right_y", "left_trigger", "right_trigger", NULL};

const char *const mq_device_event_names[] = {
    "key_down", "key_up", "text", "pointer_down", "pointer_up", "pointer_move", "wheel",
    "pad_down", "pad_up", "pad_axis", "pad_added", "pad_removed", "focus_gained", "focus_lost",
    "minimised", "restored", "quit", "drop", "render_reset", "storage_failed", "back", "address",
    "widget_press", "widget_focus", "widget_step", "widget_text", "compose",
    NULL};

static const char *const pad_labels[][MQ_PAD_BUTTON_COUNT] = {
    [MQ_PAD_FAMILY_XBOX] = {"A", "B", "X", "Y", "Back", "Guide", "Start", "LS", "RS", "LB", "RB",
        "D-pad Up", "D-pad Down", "D-pad Left", "D-pad Right", "LT", "RT"},
    [MQ_PAD_FAMILY_PLAYSTATION] = {"Cross", "Circle", "Square", "Triangle", "Share", "PS",
        "Options", "L3", "R3", "L1", "R1",
        "D-pad Up", "D-pad Down", "D-pad Left", "D-pad Right", "L2", "R2"},
    [MQ_PAD_FAMILY_NINTENDO] = {"B", "A", "Y", "X", "Minus", "Home", "Plus", "LS", "RS", "L", "R",
        "D-pad Up", "D-pad Down", "D-pad Left", "D-pad Right", "ZL", "ZR"},
};
// clang-format on

static KeyRow key_row(mq_scancode key)
{
    return (unsigned)key < MQ_SCAN_COUNT ? us_keys[key] : (KeyRow){0};
}

static mq_label label_of(mq_str text)
{
    mq_label label;
    mq_str_store(label.text, sizeof label.text, text);
    return label;
}

const char *mq_scancode_name(mq_scancode key)
{
    return key_row(key).name;
}

mq_scancode mq_scancode_from_name(mq_str name)
{
    for (int key = 0; key < MQ_SCAN_COUNT; key++)
        if (us_keys[key].name && mq_name_equal(name, mq_str_from(us_keys[key].name)))
            return (mq_scancode)key;
    return MQ_SCAN_NONE;
}

/* Whether a layout decides what the key means. AZERTY's top row types "&é" unless shifted, but it
 * is engraved with its digits, and players call the keys by those. */
static bool follows_layout(mq_scancode key, uint32_t typed)
{
    bool digit = key >= MQ_SCAN_1 && key <= MQ_SCAN_0;
    bool keypad = key >= MQ_SCAN_NUM_LOCK && key <= MQ_SCAN_KEYPAD_PERIOD;
    return key_row(key).letter && !digit && !keypad && typed > ' ' && typed != 0x7F;
}

char mq_key_letter(mq_scancode key, uint32_t typed)
{
    if (!follows_layout(key, typed) || typed > 0x7F)
        return key_row(key).letter;
    return (char)(typed >= 'A' && typed <= 'Z' ? typed - 'A' + 'a' : typed);
}

/* Covers the letters that keyboards have: Latin-1, Greek and Cyrillic. */
static uint32_t capital(uint32_t character)
{
    static const struct {
        uint32_t first, last, above_capital;
    } smalls[] = {{'a', 'z', 0x20},     {0xE0, 0xF6, 0x20},   {0xF8, 0xFE, 0x20},
                  {0x3B1, 0x3C1, 0x20}, {0x3C3, 0x3C9, 0x20}, {0x430, 0x44F, 0x20},
                  {0x450, 0x45F, 0x50}};
    for (int i = 0; i < MQ_COUNT(smalls); i++)
        if (character >= smalls[i].first && character <= smalls[i].last)
            return character - smalls[i].above_capital;
    return character;
}

mq_label mq_key_label(mq_scancode key, uint32_t typed)
{
    if (!follows_layout(key, typed))
        return label_of(mq_str_from(key_row(key).label));
    char text[4];
    return label_of((mq_str){text, mq_utf8_encode(capital(typed), text)});
}

mq_label mq_pad_label(mq_pad_family family, mq_pad_button button)
{
    return label_of(
        mq_str_from((unsigned)button < MQ_PAD_BUTTON_COUNT ? pad_labels[family][button] : ""));
}

mq_scancode mq_main_key(const mq_device_event *event)
{
    /* From the keypad's 1 to its 9, then its 0 and its point. */
    static const mq_scancode keys[] = {MQ_SCAN_END,    MQ_SCAN_DOWN,     MQ_SCAN_PAGE_DOWN,
                                       MQ_SCAN_LEFT,   MQ_SCAN_KEYPAD_5, MQ_SCAN_RIGHT,
                                       MQ_SCAN_HOME,   MQ_SCAN_UP,       MQ_SCAN_PAGE_UP,
                                       MQ_SCAN_INSERT, MQ_SCAN_DELETE};
    bool on_keypad = event->key >= MQ_SCAN_KEYPAD_1 && event->key <= MQ_SCAN_KEYPAD_PERIOD;
    return on_keypad && event->num_lock_off ? keys[event->key - MQ_SCAN_KEYPAD_1] : event->key;
}
