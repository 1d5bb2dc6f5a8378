#include "easel.h"

#include "../featuring.h"

#include "marquee/present/atlas.h"

#include "marquee/present/text.h"

/* A sheet of squares of 4 pixels. Its frame of "rg" over "by" lies turned a quarter clockwise, as
 * TexturePacker turns it, and was trimmed from a wider picture. A white frame is beside it. */
#define SHEET "bbrrw bbrrw yyggw yyggw"
#define TURNED_FRAME                                                                       \
    "\"frame\": {\"x\": 0, \"y\": 4, \"w\": 8, \"h\": 16}, \"rotated\": true, "            \
    "\"trimmed\": true, \"spriteSourceSize\": {\"x\": 8, \"y\": 0, \"w\": 8, \"h\": 16}, " \
    "\"sourceSize\": {\"w\": 32, \"h\": 16}, \"pivot\": {\"x\": 0.5, \"y\": 0.5}"
#define WHITE_FRAME "\"frame\": {\"x\": 16, \"y\": 0, \"w\": 4, \"h\": 16}, \"rotated\": false"
#define META "\"meta\": {\"image\": \"sheet.png\", \"scale\": \"0.5\"}"

static const char *const exports[] = {
    "{\"frames\": {\"ships\\/quarters.png\": {" TURNED_FRAME "}, \"p\\u00f6le.png\": {" WHITE_FRAME
    "}}, " META "}",
    "\xEF\xBB\xBF{" META ",\r\n\"frames\": [{\"filename\": \"Quarters\", " TURNED_FRAME
    "}, {" WHITE_FRAME ", \"filename\": \"pöle.PNG\"}]}",
    "{\"frames\": {\"quarters.aseprite\": {" TURNED_FRAME
    ", \"duration\": 100}, \"pöle.ase\": {" WHITE_FRAME "}}, " META "}",
    "{\"textures\": [{\"image\": \"sheet.png\", \"scale\": 0.5, \"frames\": [{\"filename\": "
    "\"quarters\", " TURNED_FRAME "}, {\"filename\": \"pöle\", " WHITE_FRAME "}]}], \"meta\": {}}",
};

static uint32_t middle_of(Easel *easel, const mq_sprite *sprite)
{
    mq_draw_sprite(easel->canvas, sprite, MIDDLE, (mq_sprite_style){0});
    easel_look(easel);
    return easel_pixel(easel, 100, 100);
}

static const char *read_text(Easel *easel, mq_files files, const char *name)
{
    mq_file file;
    return files.read(files.self, &easel->arena, name, &file, &easel->errors)
               ? mq_str_copy(&easel->arena, file.bytes)
               : "missing";
}

TEST(overlay_wins_over_the_pack_and_says_whose_data_changed)
{
    Easel *easel = easel_open();
    mq_files files = mq_library_files(easel->library);
    assert_contains(read_text(easel, files, "specimen/level1.pinfo"), "game = specimen");
    assert_string_equal(read_text(easel, files, "specimen/level2.pinfo"), "missing");
    mq_reload reload;
    easel_put(easel, "level1.pinfo~", MQ_STR("an editor's backup"));
    easel_poll(easel, &reload);
    assert_null(reload.id);

    easel_put(easel, "level1.pinfo", MQ_STR("edited"));
    easel_poll(easel, &reload);
    assert_string_equal(reload.id, "specimen");
    assert_true(reload.data);
    assert_string_equal(read_text(easel, files, "specimen/level1.pinfo"), "edited");
    assert_contains(
        read_text(easel, mq_library_shipped_files(easel->library), "specimen/level1.pinfo"),
        "game = specimen");
    easel_poll(easel, &reload);
    assert_null(reload.id);
    easel_close(easel);
}

TEST(textures_are_listed_without_a_platform)
{
    Easel *easel = easel_open();
    easel_put(easel, "art/added.png", easel_png(easel, 1, "w"));
    mq_library *library = mq_library_open(
        (mq_library_options){mq_embedded_packs(), .overlay = "/data",
                             .files = mq_headless_platform(easel->headless)->files});
    mq_assets *assets = mq_library_assets(library, "specimen");
    (void)mq_assets_sprite(assets, "misspelt");
    mq_vocabulary names = mq_assets_textures(assets, &easel->arena);
    static const char *const expected[] = {"added",  "blink_0", "blink_1",  "blink_2",
                                           "ground", "pole",    "quarters", "speck"};
    require(names.count == MQ_COUNT(expected));
    for (int i = 0; i < names.count; i++)
        assert_string_equal(names.words[i], expected[i]);
    assert_true(mq_assets_check(assets, &easel->errors));
    mq_library_close(library);
    easel_close(easel);
}

TEST(exported_frame_is_turned_back_and_keeps_the_size_it_replaces)
{
    for (int i = 0; i < MQ_COUNT(exports); i++) {
        Easel *easel = easel_open();
        easel_put(easel, "sheet.png", easel_png(easel, 4, SHEET));
        easel_put(easel, "sheet.json", mq_str_from(exports[i]));
        const mq_sprite *sprite = mq_assets_sprite(easel->assets, "quarters");
        assert_string_equal(easel_poll(easel, NULL), "");
        middle_of(easel, sprite);
        assert_rect_near(easel_extent(easel), 90, 90, 10, 20, 0);
        assert_int_equal(easel_pixel(easel, 90, 90), RED);
        assert_int_equal(easel_pixel(easel, 99, 90), GREEN);
        assert_int_equal(easel_pixel(easel, 90, 109), BLUE);
        assert_near(mq_sprite_size(mq_assets_sprite(easel->assets, "pöle")).y, 32, 0);
        assert_false(mq_assets_has_sprite(easel->assets, "sheet"));

        mq_image image;
        require(mq_sprite_image(sprite, &easel->arena, &image));
        assert_int_equal(image.width, 32);
        assert_int_equal(mq_image_at(image, 7, 0), 0);
        assert_int_equal(mq_image_at(image, 15, 0), GREEN);
        assert_int_equal(mq_image_at(image, 8, 15), BLUE);
        easel_close(easel);
    }
}

TEST(folders_stay_in_a_frames_name_only_where_names_clash)
{
    mq_arena arena = {0};
    mq_atlas atlas;
    mq_str json =
        MQ_STR("{\"frames\": {\"walk/01.png\": {" WHITE_FRAME "}, \"sky/sun.png\": {" WHITE_FRAME
               "}, \"turn/01\": {" WHITE_FRAME "}}, " META "}");
    require(mq_atlas_read(&arena, (mq_file){"a.json", json}, &atlas, &(mq_errors){&arena}));
    assert_string_equal(atlas.frames.items[0].name, "walk_01");
    assert_string_equal(atlas.frames.items[1].name, "sun");
    assert_string_equal(atlas.frames.items[2].name, "turn_01");
    mq_arena_free(&arena);
}

#define TEXTURE(image, name)                                         \
    "{\"image\": \"" image "\", \"frames\": [{\"filename\": \"" name \
    "\", \"frame\": {\"x\": 0, \"y\": 0, \"w\": 4, \"h\": 4}}]}"

TEST(a_multipack_gives_the_frames_of_every_sheet)
{
    Easel *easel = easel_open();
    easel_put(easel, "all-0.png", easel_png(easel, 4, "y"));
    easel_put(easel, "all-1.png", easel_png(easel, 4, "b"));
    easel_put(easel, "all.json",
              MQ_STR("{\"textures\": [" TEXTURE("all-0.png", "walk/1") "," TEXTURE("all-1.png",
                                                                                   "turn/1") "]}"));
    assert_int_equal(middle_of(easel, mq_assets_sprite(easel->assets, "walk_1")), YELLOW);
    assert_int_equal(middle_of(easel, mq_assets_sprite(easel->assets, "turn_1")), BLUE);
    assert_false(mq_assets_has_sprite(easel->assets, "all-1"));
    easel_put(
        easel, "all.json",
        MQ_STR("{\"textures\": [" TEXTURE("all-0.png", "a") "," TEXTURE("all-0.png", "b") "]}"));
    assert_contains(easel_poll(easel, NULL), "all.json: two textures name all-0.png");
    easel_close(easel);
}

TEST(a_plist_is_said_to_be_unread_and_spoils_nothing)
{
    Easel *easel = easel_open();
    const mq_sprite *sprite = mq_assets_sprite(easel->assets, "blink_0");
    easel_put(easel, "blink_0.png", easel_png(easel, 4, "y"));
    easel_poll(easel, NULL);
    easel_put(easel, "cocos.plist", MQ_STR("<plist/>"));
    assert_contains(easel_poll(easel, NULL), "cocos.plist: a .plist is not read");
    assert_int_equal(middle_of(easel, sprite), YELLOW);
    easel_close(easel);
}

TEST(loose_pictures_add_and_replace_sprites_until_they_are_removed)
{
    Easel *easel = easel_open();
    const mq_sprite *old = mq_assets_sprite(easel->assets, "blink_0");
    const mq_sprite *added = mq_assets_sprite(easel->assets, "added");
    easel_put(easel, "blink_0.png", easel_png(easel, 50, "y"));
    easel_put(easel, "art/added@2x.png", easel_png(easel, 50, "b"));
    mq_reload reload;
    easel_poll(easel, &reload);
    assert_false(reload.data);
    assert_int_equal(middle_of(easel, old), YELLOW);
    assert_near(mq_sprite_size(old).x, 8, 0);
    assert_int_equal(middle_of(easel, added), BLUE);
    assert_near(mq_sprite_size(added).x, 25, 0);

    easel_remove(easel, "blink_0.png");
    easel_poll(easel, NULL);
    assert_int_equal(middle_of(easel, old), RED);
    easel_close(easel);
}

TEST(broken_art_names_its_fault_and_keeps_the_old)
{
    static const struct {
        const char *name;
        mq_str bytes;
        const char *error;
    } edits[] = {
#define EDIT(name, bytes, error) {name, {bytes, sizeof(bytes) - 1}, error}
        EDIT("a.png", "GIF89a", "/data/specimen/a.png: this is not a PNG"),
        EDIT("a.png", "\x89PNG\r\n\x1A\n\0\0\0\rIHDR\0\0\x20\x01\0\0\0\x01",
             "is 8193 x 1, and the limit is 8192 x 8192"),
        EDIT("a.png", "\x89PNG\r\n\x1A\n\0\0\0\rIHDR\0\0\0\x01\0\0\0\x01", "damaged or cut short"),
        EDIT("a.json", "{\"frames\":\n  oops}", "a.json:2:3: this is not valid JSON"),
        EDIT("a.json", "{\"frames\": {", "the JSON ends too soon"),
        EDIT("a.json", "[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[", "1:33: brackets may nest at most 32"),
        EDIT("a.json", "{\"frames\": {\"x\": {" WHITE_FRAME ", \"triangles\": []}}, " META "}",
             "polygon packing"),
        EDIT("a.json", "{\"textures\": []}", "export as JSON (Hash), JSON (Array) or"),
        EDIT("a.json", "{\"frames\": [], " META "}", "sheet.png"),
        EDIT("a.json", "{\"frames\": [{" WHITE_FRAME "}], " META "}",
             "1:13: 'filename' is missing"),
        EDIT("a.json", "{\"frames\": {\"x\": {\"frame\": {\"x\": -1}}}, " META "}",
             "1:34: 'x' must be a number from 0 to 8192"),
        EDIT("a.json",
             "{\"frames\": {\"x\": {" WHITE_FRAME "}}, \"meta\": {\"image\": \"blink_0.png\"}}",
             "the frame 'x' reaches outside blink_0.png, which is 4 x 4"),
#undef EDIT
    };
    Easel *easel = easel_open();
    easel_put(easel, "blink_0.png", easel_png(easel, 4, "y"));
    const mq_sprite *sprite = mq_assets_sprite(easel->assets, "blink_0");
    for (int i = 0; i < MQ_COUNT(edits); i++) {
        easel_put(easel, edits[i].name, edits[i].bytes);
        assert_contains(easel_poll(easel, NULL), edits[i].error);
        assert_int_equal(middle_of(easel, sprite), YELLOW);
        assert_false(mq_assets_check(easel->assets, &easel->errors));
        easel_remove(easel, edits[i].name);
    }
    easel_close(easel);
}

TEST(sounds_reload_in_place_and_a_broken_edit_keeps_them)
{
    Easel *easel = easel_open();
    const mq_sound *beep = mq_assets_sound(easel->assets, "beep");
    double shipped = mq_sound_seconds(beep);
    assert_true(shipped >= 0.25);
    easel_put(easel, "sound/effects.pinfo", MQ_STR("[effect]\nid = beep\ndecay = 1.25\n"));
    assert_string_equal(easel_poll(easel, NULL), "");
    assert_near(mq_sound_seconds(beep), shipped + 1, 0.01);

    easel_put(easel, "sound/effects.pinfo", MQ_STR("[effect]\nid = beep\ndecay = long\n"));
    assert_contains(easel_poll(easel, NULL), "effects.pinfo:3:");
    assert_near(mq_sound_seconds(beep), shipped + 1, 0.01);

    assert_near(mq_sound_seconds(mq_assets_sound(easel->assets, "bleep")), 0, 0);
    assert_contains(easel_poll(easel, NULL), "bleep");
    easel_close(easel);
}

TEST(textures_are_made_when_drawn_and_let_go_when_long_unused)
{
    Easel *easel = easel_open();
    const mq_headless_window *window = mq_headless_inspect(easel->headless);
    int own = window->textures;
    const mq_sprite *sprite = mq_assets_sprite(easel->assets, "blink_1");
    assert_int_equal(window->textures, own);
    assert_int_equal(middle_of(easel, sprite), GREEN);
    assert_int_equal(window->textures, own + 1);
    for (int frame = 0; frame < 700; frame++)
        mq_canvas_begin(easel->canvas, EASEL_SIDE, EASEL_SIDE, MQ_BLACK);
    assert_int_equal(window->textures, own);
    assert_int_equal(middle_of(easel, sprite), GREEN);
    easel_close(easel);
}

TEST(text_moves_into_the_atlas_on_show_and_out_again)
{
    Easel *easel = easel_open();
    mq_image first = {0};
    for (int frame = 0; frame < 2; frame++) {
        mq_draw_text(easel->canvas, MIDDLE, (mq_text_style){0}, "Lodger");
        middle_of(easel, mq_assets_sprite(easel->assets, "pole"));
        assert_int_equal(mq_canvas_last_frame(easel->canvas).draw_calls, 2 - frame);
        first = frame ? first : easel->picture;
    }
    for (int i = 0; i < EASEL_SIDE * EASEL_SIDE * 4; i++)
        assert_near(easel->picture.pixels[i], first.pixels[i], 1);
    assert_int_equal(mq_headless_inspect(easel->headless)->textures, 1);

    for (int frame = 0; frame < 700; frame++) {
        mq_canvas_begin(easel->canvas, EASEL_SIDE, EASEL_SIDE, MQ_BLACK);
        mq_draw_text(easel->canvas, MIDDLE, (mq_text_style){0}, "Lodger");
    }
    easel_look(easel);
    assert_true(easel_area(easel) > 100);
    easel_close(easel);
}

static void draw_lodger_and_pole(Easel *easel)
{
    mq_draw_text(easel->canvas, MIDDLE, (mq_text_style){0}, "Lodger");
    mq_draw_disc(easel->canvas, (mq_vec){20, 20}, 1, (mq_paint){RED});
    middle_of(easel, mq_assets_sprite(easel->assets, "pole"));
}

TEST(an_atlas_that_is_decoded_ahead_and_featured_gives_the_same_first_frame_in_one_call)
{
    Easel *plain = easel_open(), *easel = easel_open();
    draw_lodger_and_pole(plain);
    int bands = 0;
    while (mq_assets_decode_ahead(easel->assets, NULL, 1))
        bands++;
    assert_true(bands > 1);
    assert_int_equal(mq_headless_inspect(easel->headless)->textures, 0);
    mq_canvas_feature(easel->canvas, easel->assets);
    /* The second time, the bands have to be decoded afresh. */
    for (int pass = 0; pass < 2; pass++) {
        draw_lodger_and_pole(easel);
        assert_int_equal(mq_canvas_last_frame(easel->canvas).draw_calls, 1 + pass);
        for (int i = 0; i < EASEL_SIDE * EASEL_SIDE * 4; i++)
            assert_near(easel->picture.pixels[i], plain->picture.pixels[i], 1);
        mq_library_reset_textures(easel->library);
    }
    easel_close(plain);
    easel_close(easel);
}

TEST(a_backdrop_that_is_decoded_ahead_looks_the_same)
{
    Easel *plain = easel_open(), *easel = easel_open();
    while (mq_assets_decode_ahead(easel->assets, NULL, 1))
        continue;
    int bands = 0;
    while (
        mq_assets_decode_ahead(easel->assets, (const char *const[]){"absent", "ground", NULL}, 1))
        bands++;
    assert_true(bands > 0);
    assert_int_equal(mq_headless_inspect(easel->headless)->textures, 0);
    middle_of(plain, mq_assets_sprite(plain->assets, "ground"));
    middle_of(easel, mq_assets_sprite(easel->assets, "ground"));
    assert_memory_equal(easel->picture.pixels, plain->picture.pixels, EASEL_SIDE * EASEL_SIDE * 4);
    easel_close(plain);
    easel_close(easel);
}

TEST(sprites_and_text_come_back_after_a_render_reset)
{
    Easel *easel = easel_open();
    double areas[2];
    for (int i = 0; i < 2; i++) {
        mq_draw_text(easel->canvas, (mq_vec){0, 0}, (mq_text_style){0}, "Back");
        assert_int_equal(middle_of(easel, mq_assets_sprite(easel->assets, "blink_0")), RED);
        areas[i] = easel_area(easel);
        mq_headless_send(easel->headless, (mq_device_event){MQ_ON_RENDER_RESET});
        mq_library_reset_textures(easel->library);
        mq_canvas_begin(easel->canvas, EASEL_SIDE, EASEL_SIDE, MQ_BLACK);
    }
    assert_near(areas[1], areas[0], 0);
    easel_close(easel);
}

static bool get_when_arrived(void *arrived, int index, mq_str *bytes)
{
    mq_packs packs = mq_embedded_packs();
    return *(bool *)arrived && packs.get(packs.self, index, bytes);
}

TEST(handles_come_alive_when_their_pack_arrives)
{
    bool arrived = false;
    Easel *easel = easel_open_with((mq_packs){mq_embedded_packs().ids, &arrived, get_when_arrived});
    const mq_sprite *sprite = mq_assets_sprite(easel->assets, "blink_2");
    const mq_sound *beep = mq_assets_sound(easel->assets, "beep");
    assert_false(mq_assets_ready(easel->assets));
    mq_draw_text(easel->canvas, MIDDLE, (mq_text_style){0}, "Not yet");
    middle_of(easel, sprite);
    assert_near(easel_extent(easel).w, 0, 0);

    arrived = true;
    assert_int_equal(middle_of(easel, sprite), BLUE);
    assert_true(mq_sound_seconds(beep) > 0);
    assert_string_equal(easel_poll(easel, NULL), "");
    easel_close(easel);
}

/* `draft` is empty once the real picture has come. */
static bool complete_from(void *draft, const char *id, mq_arena *arena, mq_file *png)
{
    (void)id;
    (void)arena;
    mq_str bytes = *(mq_str *)draft;
    if (bytes.size)
        png->bytes = bytes;
    return !bytes.size;
}

static bool get_embedded(void *draft, int index, mq_str *bytes)
{
    (void)draft;
    return get_when_arrived(&(bool){true}, index, bytes);
}

TEST(draft_is_drawn_until_its_picture_arrives)
{
    mq_str draft = {0};
    Easel *easel =
        easel_open_with((mq_packs){mq_embedded_packs().ids, &draft, get_embedded, complete_from});
    const mq_sprite *sprite = mq_assets_sprite(easel->assets, "blink_2");
    draft = easel_png(easel, 16, "y");
    assert_int_equal(middle_of(easel, sprite), YELLOW);
    mq_library_reset_textures(easel->library);
    assert_int_equal(middle_of(easel, sprite), YELLOW);
    draft = (mq_str){0};
    assert_int_equal(middle_of(easel, sprite), BLUE);
    assert_string_equal(easel_poll(easel, NULL), "");
    easel_close(easel);
}

TEST(pack_that_is_cut_short_is_refused)
{
    mq_arena arena = {0};
    mq_file files[] = {{"a", MQ_STR("one\0two")}, {"art/b", MQ_STR("")}};
    mq_buffer bytes = {.arena = &arena};
    mq_pack_write(&bytes, (mq_pack){files, MQ_COUNT(files)});
    mq_pack pack;
    for (size_t size = 0; size < bytes.size; size++)
        assert_false(mq_pack_open(&arena, (mq_str){bytes.data, size}, &pack));
    require(mq_pack_open(&arena, mq_buffer_str(&bytes), &pack));
    assert_true(mq_str_equal(mq_pack_find(pack, "a")->bytes, files[0].bytes));
    assert_null(mq_pack_find(pack, "b"));
    mq_arena_free(&arena);
}

int main(void)
{
    RUN_TESTS(
        cmocka_unit_test(overlay_wins_over_the_pack_and_says_whose_data_changed),
        cmocka_unit_test(textures_are_listed_without_a_platform),
        cmocka_unit_test(exported_frame_is_turned_back_and_keeps_the_size_it_replaces),
        cmocka_unit_test(folders_stay_in_a_frames_name_only_where_names_clash),
        cmocka_unit_test(loose_pictures_add_and_replace_sprites_until_they_are_removed),
        cmocka_unit_test(broken_art_names_its_fault_and_keeps_the_old),
        cmocka_unit_test(sounds_reload_in_place_and_a_broken_edit_keeps_them),
        cmocka_unit_test(textures_are_made_when_drawn_and_let_go_when_long_unused),
        cmocka_unit_test(a_multipack_gives_the_frames_of_every_sheet),
        cmocka_unit_test(a_plist_is_said_to_be_unread_and_spoils_nothing),
        cmocka_unit_test(text_moves_into_the_atlas_on_show_and_out_again),
        cmocka_unit_test(
            an_atlas_that_is_decoded_ahead_and_featured_gives_the_same_first_frame_in_one_call),
        cmocka_unit_test(a_backdrop_that_is_decoded_ahead_looks_the_same),
        cmocka_unit_test(sprites_and_text_come_back_after_a_render_reset),
        cmocka_unit_test(handles_come_alive_when_their_pack_arrives),
        cmocka_unit_test(draft_is_drawn_until_its_picture_arrives),
        cmocka_unit_test(pack_that_is_cut_short_is_refused));
}
