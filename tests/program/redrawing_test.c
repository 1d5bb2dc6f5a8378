/* An SVG that is saved under --data, as the asset manager takes it. */
#include "marquee/platform/headless.h"
#include "marquee/present/canvas.h"

#include "shell.h"

static const char *poll_errors(Shell *shell, mq_library *library)
{
    mq_errors errors = {.arena = &shell->arena};
    mq_library_poll(library, &errors);
    return mq_errors_text(&shell->arena, &errors);
}

static void save_square(Shell *shell, const char *name, int side, const char *colour)
{
    run(shell, 0,
        mq_format(
            &shell->arena,
            "echo '<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\"><rect "
            "width=\"99\" height=\"99\" fill=\"%s\"/></svg>' >art/sprites/%s.svg",
            side, side, colour, name));
}

static void expect_square(Shell *shell, const mq_sprite *sprite, int side, uint32_t colour)
{
    mq_image image;
    assert_near(mq_sprite_size(sprite).x, side, 0);
    require(mq_sprite_image(sprite, &shell->arena, &image));
    assert_int_equal(mq_image_at(image, side, side), colour);
}

TEST(a_saved_svg_shows_at_its_own_size_and_a_broken_one_keeps_the_last)
{
    Shell *shell = *fixture;
    run(shell, 0, "cp -r \"$root\"/games/flap/art \"$root\"/games/flap/data .");
    mq_library *library = mq_library_open(
        (mq_library_options){.packs = mq_embedded_packs(), .overlay = shell->folder});
    mq_assets *assets = mq_library_assets(library, "flap");
    const mq_sprite *rock = mq_assets_sprite(assets, "rock"),
                    *box = mq_assets_sprite(assets, "box");
    double baked_width = mq_sprite_size(rock).x;

    save_square(shell, "rock", 7, "red");
    assert_string_equal(poll_errors(shell, library), "");
    expect_square(shell, rock, 7, 0xFF0000FF);
    save_square(shell, "box", 9, "blue");
    assert_string_equal(poll_errors(shell, library), "");
    expect_square(shell, box, 9, 0x0000FFFF);
    expect_square(shell, rock, 7, 0xFF0000FF);

    run(shell, 0, "echo '<svg' >art/sprites/rock.svg");
    assert_contains(poll_errors(shell, library), "art/sprites/rock.svg: rsvg-convert failed: ");
    expect_square(shell, rock, 7, 0xFF0000FF);
    run(shell, 0, "cp \"$root\"/games/flap/art/sprites/rock.svg art/sprites");
    assert_string_equal(poll_errors(shell, library), "");
    assert_near(mq_sprite_size(rock).x, baked_width, 0);

    run(shell, 0, "mkdir data/uphill && cp data/level0.pinfo data/uphill");
    assert_true(mq_library_poll(library, &(mq_errors){.arena = &shell->arena}).data);
    mq_library_close(library);
}

TEST(drawing_a_sprite_that_is_missing_names_it_once)
{
    Shell *shell = *fixture;
    mq_headless *headless = mq_headless_new(&shell->arena, (mq_headless_options){0});
    mq_library *library = mq_library_open((mq_library_options){
        .packs = mq_embedded_packs(), .platform = mq_headless_platform(headless)});
    mq_canvas *canvas = mq_canvas_open(library);
    const mq_sprite *sprite = mq_assets_sprite(mq_library_assets(library, "flap"), "rokc");
    const char *const said[] = {
        "flap: there is no art/sprites/rokc.svg: unknown sprite 'rokc'; did you mean 'rock'?\n",
        ""};
    for (int i = 0; i < MQ_COUNT(said); i++) {
        mq_canvas_begin(canvas, 64, 64, MQ_BLACK);
        mq_draw_sprite(canvas, sprite, (mq_vec){32, 32}, (mq_sprite_style){0});
        mq_canvas_present(canvas);
        assert_string_equal(poll_errors(shell, library), said[i]);
    }
    mq_canvas_close(canvas);
    mq_library_close(library);
}

int main(void)
{
    RUN_TESTS(IN_FOLDER(a_saved_svg_shows_at_its_own_size_and_a_broken_one_keeps_the_last),
              IN_FOLDER(drawing_a_sprite_that_is_missing_names_it_once));
}
