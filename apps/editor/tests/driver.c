#include "driver.h"

#include "marquee/base/names.h"

enum { FRAMES_TO_ACT = 3, PATIENCE = 5000, CELLS_A_ROW = 16 };
enum { PHONE_WIDTH = 390, PHONE_HEIGHT = 844 };

Driver *driver_start(DriverSetup setup)
{
    mq_arena arena = {0};
    Driver *driver = MQ_NEW(&arena, Driver);
    driver->arena = arena;
    driver->files = setup.files ? setup.files : mq_memory_files(&driver->arena);
    driver->finger = setup.is_phone;
    /* Each start on one disk gets other entropy, as real ones do. */
    int autosaves =
        mq_path_list(driver->files, &driver->arena, DRIVER_HOME "/editor/autosaves").count;
    mq_headless_options options = {.width = setup.width      ? setup.width
                                            : setup.is_phone ? PHONE_WIDTH
                                                             : EDITOR_WIDTH,
                                   .height = setup.height     ? setup.height
                                             : setup.is_phone ? PHONE_HEIGHT
                                                              : EDITOR_HEIGHT,
                                   .files = driver->files,
                                   .seed = setup.seed + (autosaves > 0),
                                   .device.touch_first = setup.is_phone,
                                   .site = setup.is_phone ? DRIVER_SITE : NULL};
    driver->headless = mq_headless_new(&driver->arena, options);
    driver->editor = editor_new((EditorOptions){.title = "Marquee Editor",
                                                .games = mq_listed_games(),
                                                .packs = mq_embedded_packs(),
                                                .home = DRIVER_HOME,
                                                .data = DRIVER_DATA,
                                                .path = setup.path,
                                                .mute = true});
    driver->shell = editor_shell(driver->editor);
    driver->bench = &driver->shell->bench;
    driver->draft = &driver->bench->document.draft;
    mq_app app = editor_app(driver->editor);
    require(mq_headless_start(driver->headless, &app));
    return driver;
}

Driver *driver_open(const mq_file_ops *files, const char *path)
{
    return driver_start((DriverSetup){.files = files, .path = path});
}

void order(Driver *driver, Command command)
{
    apply(driver->shell, command);
}

void driver_close(Driver *driver)
{
    editor_free(driver->editor);
    mq_arena arena = driver->arena;
    mq_arena_free(&arena);
}

/* Frames are run only once they are needed, since the first one decodes art. */
static void show_first_frame(const Driver *driver)
{
    if (!mq_headless_inspect(driver->headless)->presents)
        mq_headless_frames(driver->headless, FRAMES_TO_ACT);
}

static void queue(Driver *driver, mq_device_event event)
{
    show_first_frame(driver);
    if (event.type >= MQ_ON_POINTER_DOWN && event.type <= MQ_ON_POINTER_MOVE && !event.finger)
        event.finger = driver->finger;
    mq_headless_send(driver->headless, event);
    if (driver->mirror.send)
        driver->mirror.send(driver->mirror.self, &event);
}

void send(Driver *driver, mq_device_event event)
{
    queue(driver, event);
    driver->next = mq_headless_frames(driver->headless, FRAMES_TO_ACT);
}

static void hold_modifiers(Driver *driver, unsigned modifiers, mq_device_event_type type)
{
    if (modifiers & MQ_MOD_CTRL)
        queue(driver, (mq_device_event){type, .key = MQ_SCAN_LEFT_CTRL});
    if (modifiers & MQ_MOD_SHIFT)
        queue(driver, (mq_device_event){type, .key = MQ_SCAN_LEFT_SHIFT});
}

void press(Driver *driver, unsigned modifiers, mq_scancode key)
{
    hold_modifiers(driver, modifiers, MQ_ON_KEY_DOWN);
    queue(driver, (mq_device_event){MQ_ON_KEY_DOWN, .key = key});
    queue(driver, (mq_device_event){MQ_ON_KEY_UP, .key = key});
    hold_modifiers(driver, modifiers, MQ_ON_KEY_UP);
    driver->next = mq_headless_frames(driver->headless, 2 * FRAMES_TO_ACT);
}

void type(Driver *driver, const char *text)
{
    send(driver, (mq_device_event){MQ_ON_TEXT, .text = text});
}

static mq_device_event pointer_event(mq_device_event_type type, mq_vec pixel,
                                     mq_mouse_button button)
{
    return (mq_device_event){type, .x = mq_round(pixel.x), .y = mq_round(pixel.y), .button = button,
                             .clicks = 1};
}

static void use_button(Driver *driver, mq_vec from, mq_vec to, mq_mouse_button button)
{
    if (!driver->finger)
        queue(driver, pointer_event(MQ_ON_POINTER_MOVE, from, button));
    send(driver, pointer_event(MQ_ON_POINTER_DOWN, from, button));
    if (mq_vec_distance(from, to) > 0) {
        send(driver, pointer_event(MQ_ON_POINTER_MOVE, mq_vec_lerp(from, to, 0.5), button));
        queue(driver, pointer_event(MQ_ON_POINTER_MOVE, to, button));
    }
    send(driver, pointer_event(MQ_ON_POINTER_UP, to, button));
}

void click(Driver *driver, mq_vec pixel)
{
    use_button(driver, pixel, pixel, MQ_MOUSE_LEFT);
}

void right_click(Driver *driver, mq_vec pixel)
{
    use_button(driver, pixel, pixel, MQ_MOUSE_RIGHT);
}

void drag(Driver *driver, mq_vec from, mq_vec to)
{
    use_button(driver, from, to, MQ_MOUSE_LEFT);
}

void choose(Driver *driver, const char *name)
{
    click(driver, widget(driver, name, 0));
}

void fill_in(Driver *driver, const char *key, int row, int part, const char *text)
{
    click(driver, widget(driver, key, row * CELLS_A_ROW + part));
    press(driver, MQ_MOD_CTRL, MQ_SCAN_A);
    type(driver, text);
    press(driver, 0, MQ_SCAN_ENTER);
}

void pick(Driver *driver, const char *key, int row, int part, const char *word)
{
    click(driver, widget(driver, key, row * CELLS_A_ROW + part));
    require(driver->shell->panels.words.cell.key);
    mq_key holder = key_part(driver->shell->panels.words.cell.key, part);
    click(driver, widget(driver, "row",
                         mq_names_find(game_words(driver->bench->document.data, &holder),
                                       mq_str_from(word))));
}

void wait_seconds(Driver *driver, double seconds)
{
    mq_headless_advance(driver->headless, seconds);
    driver->next = mq_headless_frames(driver->headless, FRAMES_TO_ACT);
}

void settle(Driver *driver)
{
    for (int i = 0; (driver->next = mq_headless_frame(driver->headless)).kind == MQ_NEXT_ANIMATE;
         i++)
        require(i < PATIENCE);
}

mq_vec at(const Driver *driver, double x, double y)
{
    show_first_frame(driver);
    return view_to_screen(&driver->shell->panels.board.view, (mq_vec){x, y});
}

mq_vec widget(const Driver *driver, const char *name, int index)
{
    show_first_frame(driver);
    mq_rect box = mq_ui_locate(editor_ui(driver->editor), name, index);
    if (box.w <= 0)
        fail_msg("there is no widget '%s' %d", name, index);
    return mq_rect_centre(box);
}

mq_vec handle(Driver *driver, HandleKind kind, int row)
{
    Frame frame = {.arena = &driver->arena,
                   .document = &driver->bench->document,
                   .preview = &driver->bench->preview};
    Handles handles = shown_handles(&frame);
    MQ_EACH (const Handle, found, handles)
        if (found->kind == kind && found->cell.row == row)
            return at(driver, found->at.x, found->at.y);
    fail_msg("there is no such handle");
    return (mq_vec){0};
}

const char *level_text(const Driver *driver)
{
    return draft_text(driver->draft).data;
}

void put_file(const mq_file_ops *files, const char *path, mq_str bytes)
{
    mq_arena arena = {0};
    mq_errors errors = {.arena = &arena};
    require(mq_path_make_folders(files, mq_str_copy(&arena, mq_path_folder(mq_str_from(path))),
                                 &errors));
    require(mq_path_write(files, path, bytes, &errors));
    mq_arena_free(&arena);
}

mq_str get_file(Driver *driver, const char *path)
{
    mq_str bytes;
    mq_errors errors = {.arena = &driver->arena};
    return mq_path_read(driver->files, &driver->arena, path, MQ_MAX_PINFO_BYTES, &bytes, &errors)
               ? bytes
               : MQ_STR("");
}

void keep_picture(Driver *driver, const char *path)
{
    mq_headless_frames(driver->headless, 15);
    mq_pixels pixels = mq_headless_picture(driver->headless);
    size_t size = (size_t)pixels.width * (size_t)pixels.height * 4;
    mq_image image = {pixels.width, pixels.height,
                      mq_arena_copy(&driver->arena, pixels.rgba, size)};
    put_file(mq_system_files(), path, mq_image_encode(&driver->arena, image));
}
