#include "marquee/present/qr.h"

#include "marquee/present/shapes.h"

#include <string.h>

enum { MARGIN = 4, PIXELS_A_MODULE = 6, CHANNELS = 4 };

/* Each build's encode() gives the code with no margin, or none. The text is not too long. */
#if defined(MARQUEE_QRCODEGEN)
#include <qrcodegen/qrcodegen.h>

static mq_qr encode(mq_arena *arena, const char *text)
{
    uint8_t work[qrcodegen_BUFFER_LEN_MAX], bits[qrcodegen_BUFFER_LEN_MAX];
    if (!qrcodegen_encodeText(text, work, bits, qrcodegen_Ecc_LOW, qrcodegen_VERSION_MIN,
                              qrcodegen_VERSION_MAX, qrcodegen_Mask_AUTO, true))
        return (mq_qr){0};
    int side = qrcodegen_getSize(bits);
    bool *dark = MQ_NEW_ARRAY(arena, bool, side *side);
    for (int i = 0; i < side * side; i++)
        dark[i] = qrcodegen_getModule(bits, i % side, i / side);
    return (mq_qr){side, dark};
}
#elif defined(__wasm__)
/* These are the page's qr.js and program.js. */
__attribute__((import_module("qr"), import_name("encode"))) int host_encode_qr(const char *text);
__attribute__((import_module("program"), import_name("takeAnswer"))) void
host_take_answer(void *to);

static mq_qr encode(mq_arena *arena, const char *text)
{
    int side = host_encode_qr(text);
    bool *dark = MQ_NEW_ARRAY(arena, bool, side *side + 1);
    if (side)
        host_take_answer(dark);
    return (mq_qr){side, dark};
}
#else
static mq_qr encode(mq_arena *arena, const char *text)
{
    (void)arena;
    (void)text;
    return (mq_qr){0};
}
#endif

mq_qr mq_qr_encode(mq_arena *arena, const char *text, mq_errors *errors)
{
    if (strlen(text) > MQ_MAX_QR_TEXT) {
        mq_fail(errors, NULL, "the link is too long for a QR code, which holds %d characters",
                MQ_MAX_QR_TEXT);
        return (mq_qr){0};
    }
    mq_qr bare = encode(arena, text);
    if (!bare.side) {
        mq_fail(errors, NULL, "the library that draws QR codes is not here");
        return (mq_qr){0};
    }
    int side = bare.side + 2 * MARGIN;
    bool *dark = MQ_NEW_ARRAY(arena, bool, side *side);
    for (int i = 0; i < bare.side * bare.side; i++)
        dark[(i / bare.side + MARGIN) * side + i % bare.side + MARGIN] = bare.dark[i];
    return (mq_qr){side, dark};
}

mq_image mq_qr_image(mq_arena *arena, mq_qr code)
{
    int side = code.side * PIXELS_A_MODULE;
    uint8_t *pixels = mq_arena_alloc(arena, (size_t)side * (size_t)side * CHANNELS),
            *pixel = pixels;
    for (int i = 0; i < side * side; i++, pixel += CHANNELS) {
        bool is_dark =
            code.dark[i / side / PIXELS_A_MODULE * code.side + i % side / PIXELS_A_MODULE];
        memset(pixel, is_dark ? 0 : UINT8_MAX, CHANNELS - 1);
        pixel[CHANNELS - 1] = UINT8_MAX;
    }
    return (mq_image){side, side, pixels};
}

void mq_draw_qr(mq_canvas *canvas, mq_qr code, mq_rect box)
{
    if (!code.side)
        return;
    double scale = mq_canvas_pixels_per_unit(canvas);
    double module = MQ_MAX(mq_floor(MQ_MIN(box.w, box.h) * scale / code.side), 1) / scale;
    double side = module * code.side;
    mq_vec corner = mq_canvas_to_pixels(
        canvas, (mq_vec){box.x + (box.w - side) / 2, box.y + (box.h - side) / 2});
    corner = mq_canvas_to_units(canvas, (mq_vec){mq_round(corner.x), mq_round(corner.y)});
    mq_draw_box(canvas, (mq_rect){corner.x, corner.y, side, side}, 0,
                (mq_paint){.color = MQ_WHITE});
    const bool *dark = code.dark;
    for (int y = 0; y < code.side; y++, dark += code.side) {
        for (int x = 0, start = 0; x < code.side; x++) {
            if (!dark[x] && x > start)
                mq_draw_box(canvas,
                            (mq_rect){corner.x + start * module, corner.y + y * module,
                                      (x - start) * module, module},
                            0, (mq_paint){.color = 0x000000FF});
            start = dark[x] ? start : x + 1;
        }
    }
}
