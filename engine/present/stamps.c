#include "stamps.h"

#include <string.h>

enum {
    PAGES_ACROSS = 8,
    PAGES_DOWN = 2,
    PAGES = PAGES_ACROSS * PAGES_DOWN, /* the first holds the fixed stamps */
    SPARE_PAGES = 3,                   /* empty at the start of each frame */
    SMALL_PAGE = MQ_ANNEX_ROWS / PAGES_DOWN,
    LARGE_PAGE = 512,
    LARGE_FRAME = 1300, /* pixels, from which a frame gets large pages */
    SHELVES = 64,       /* in a page */
    SHELF_STEP = 4,
    SLOTS = 4096,
    PROBES = 8,
    SPOT_RADIUS = 64,
    SOLID_SIDE = 4,
    CHANNELS = 4,
};

static const double disc_radii[] = {1, 1.5, 2, 3, 4, 5, 6, 8, 10, MQ_LARGEST_DISC_STAMP};

typedef struct Shelf {
    int top, height, used;
} Shelf;

typedef struct Page {
    Shelf shelves[SHELVES];
    int shelf_count;
    uint32_t generation; /* rises when it is emptied */
    uint32_t opened;     /* the frame in which it got its first stamp */
    uint32_t last_used;
} Page;

typedef struct Slot {
    uint64_t key;
    int page;
    uint32_t generation, last_used;
    mq_stamp stamp;
} Slot;

struct mq_stamps {
    mq_library *library;
    const mq_platform *platform;
    mq_annex annex; /* of no sheet while the texture is its own */
    mq_texture texture;
    mq_vec texture_size;
    bool settled; /* it has moved in, even if there was no texture to be had */
    int page_side;
    int wanted_side; /* of a page, for the largest frame so far */
    uint32_t resets, frame;
    Page pages[PAGES];
    Slot slots[SLOTS];
    mq_stamp solid, spot, bars, discs[MQ_COUNT(disc_radii)];
    uint8_t *upload; /* a page's worth */
};

mq_stamps *mq_stamps_create(mq_arena *arena, mq_library *library)
{
    mq_stamps *stamps = MQ_NEW(arena, mq_stamps);
    stamps->library = library;
    stamps->platform = library->options.platform;
    if (!library->lodger)
        library->lodger = stamps;
    stamps->upload = mq_arena_alloc_raw(arena, LARGE_PAGE * LARGE_PAGE * CHANNELS);
    return stamps;
}

static void empty_page(Page *page)
{
    page->shelf_count = 0;
    page->generation++;
}

static void move_out(mq_stamps *stamps)
{
    if (stamps->texture && !stamps->annex.sheet)
        stamps->platform->destroy_texture(stamps->platform->self, stamps->texture);
    stamps->texture = 0;
    stamps->settled = false;
    for (int i = 0; i < PAGES; i++)
        empty_page(&stamps->pages[i]);
}

void mq_stamps_close(mq_stamps *stamps)
{
    move_out(stamps);
    if (stamps->library->lodger == stamps)
        stamps->library->lodger = NULL;
}

/* Finds room on a shelf of about the right height, or starts one. */
static bool take_room(mq_stamps *stamps, int index, mq_pixel_rect *room)
{
    Page *page = &stamps->pages[index];
    int side = stamps->page_side;
    int height = (room->h + SHELF_STEP - 1) / SHELF_STEP * SHELF_STEP;
    Shelf *shelf = page->shelves;
    Shelf *end = shelf + page->shelf_count;
    while (shelf < end && (shelf->height < height || shelf->height > height + height / 2 ||
                           shelf->used + room->w > side))
        shelf++;
    if (shelf == end) {
        int top = page->shelf_count ? end[-1].top + end[-1].height : 0;
        if (top + height > side || page->shelf_count == SHELVES)
            return false;
        if (page->shelf_count++ == 0)
            page->opened = stamps->frame;
        *shelf = (Shelf){top, height, 0};
    }
    room->x = index % PAGES_ACROSS * side + shelf->used;
    room->y = stamps->annex.top + index / PAGES_ACROSS * side + shelf->top;
    shelf->used += room->w;
    return true;
}

/* Each stamp has a clear pixel all round, which covers whatever was there before. */
static bool put_in_page(mq_stamps *stamps, int page, mq_coverage coverage, mq_stamp *stamp)
{
    mq_pixel_rect box = coverage.box;
    mq_pixel_rect room = {.w = box.w + 2, .h = box.h + 2};
    if (!take_room(stamps, page, &room))
        return false;
    size_t stride = (size_t)room.w * CHANNELS;
    memset(stamps->upload, UINT8_MAX, stride * (size_t)room.h);
    uint8_t *alpha = stamps->upload + CHANNELS - 1;
    for (int y = -1; y <= box.h; y++) {
        for (int x = -1; x <= box.w; x++, alpha += CHANNELS) {
            bool inside = x >= 0 && y >= 0 && x < box.w && y < box.h;
            *alpha = inside ? coverage.alpha[y * box.w + x] : 0;
        }
    }
    if (stamps->texture)
        stamps->platform->update_texture(stamps->platform->self, stamps->texture, room.x, room.y,
                                         (mq_pixels){stamps->upload, room.w, room.h});

    /* It is drawn with half of that border, so that its edge is smooth between pixels too. */
    mq_vec size = stamps->texture_size;
    stamp->uv = (mq_rect){(room.x + 0.5) / size.x, (room.y + 0.5) / size.y, (box.w + 1) / size.x,
                          (box.h + 1) / size.y};
    stamp->box = mq_rect_grow((mq_rect){box.x, box.y, box.w, box.h}, 0.5);
    return true;
}

static double disc_opacity(double distance, double radius)
{
    return radius + 0.5 - distance;
}

static double spot_opacity(double distance, double radius)
{
    double left = MQ_MAX(1 - distance / radius, 0);
    return left * left * left * (4 - 3 * left);
}

static mq_stamp round_stamp(mq_stamps *stamps, double radius, double (*opacity)(double, double))
{
    uint8_t alpha[4 * SPOT_RADIUS * SPOT_RADIUS];
    int half = (int)ceil(radius);
    for (int y = 0; y < 2 * half; y++) {
        for (int x = 0; x < 2 * half; x++) {
            double value = opacity(mq_vec_length((mq_vec){x + 0.5 - half, y + 0.5 - half}), radius);
            alpha[y * 2 * half + x] = (uint8_t)(MQ_CLAMP(value, 0, 1) * UINT8_MAX + 0.5);
        }
    }
    mq_stamp stamp = {0};
    put_in_page(stamps, 0, (mq_coverage){alpha, {-half, -half, 2 * half, 2 * half}}, &stamp);
    stamp.box = mq_rect_around((mq_vec){0, 0}, stamp.box.w / radius, stamp.box.h / radius);
    return stamp;
}

/* Its nth row has n pixels set, from the left. */
static mq_stamp stamp_bars(mq_stamps *stamps)
{
    uint8_t alpha[MQ_WIDEST_BAR][MQ_WIDEST_BAR] = {0};
    for (size_t row = 0; row < MQ_WIDEST_BAR; row++)
        memset(alpha[row], UINT8_MAX, row + 1);
    mq_stamp stamp = {0};
    put_in_page(stamps, 0, (mq_coverage){*alpha, {0, 0, MQ_WIDEST_BAR, MQ_WIDEST_BAR}}, &stamp);
    return stamp;
}

static mq_annex best_annex(const mq_stamps *stamps)
{
    bool may_lodge = stamps->wanted_side == SMALL_PAGE && stamps->library->lodger == stamps;
    return may_lodge ? mq_library_annex(stamps->library) : (mq_annex){0};
}

/* The annex of a smaller texture has smaller pages, as its frame has smaller text. */
static void move_in(mq_stamps *stamps)
{
    mq_annex annex = stamps->annex = best_annex(stamps);
    stamps->page_side = annex.sheet ? annex.width / PAGES_ACROSS : stamps->wanted_side;
    int width = stamps->page_side * PAGES_ACROSS;
    int height = annex.top + stamps->page_side * PAGES_DOWN;
    stamps->texture_size = (mq_vec){width, height};
    stamps->texture = annex.sheet
                          ? annex.texture
                          : stamps->platform->create_texture(stamps->platform->self, width, height);
    stamps->settled = true;

    uint8_t solid[SOLID_SIDE * SOLID_SIDE];
    memset(solid, UINT8_MAX, sizeof solid);
    put_in_page(stamps, 0, (mq_coverage){solid, {0, 0, SOLID_SIDE, SOLID_SIDE}}, &stamps->solid);
    stamps->spot = round_stamp(stamps, SPOT_RADIUS, spot_opacity);
    /* The largest first, so that the rest share its shelves. */
    for (int i = MQ_COUNT(disc_radii) - 1; i >= 0; i--)
        stamps->discs[i] = round_stamp(stamps, disc_radii[i], disc_opacity);
    stamps->bars = stamp_bars(stamps);
}

/* The page that was opened first, among those that this frame has not used. NULL if none. */
static Page *oldest_page(mq_stamps *stamps)
{
    Page *oldest = NULL;
    for (Page *page = stamps->pages + 1; page < stamps->pages + PAGES; page++) {
        if (page->shelf_count && page->last_used != stamps->frame &&
            (!oldest || page->opened < oldest->opened))
            oldest = page;
    }
    return oldest;
}

void mq_stamps_begin(mq_stamps *stamps, int frame_side)
{
    stamps->frame++;
    int side = MQ_MAX(frame_side < LARGE_FRAME ? SMALL_PAGE : LARGE_PAGE, stamps->wanted_side);
    mq_annex annex = best_annex(stamps);
    if (side != stamps->wanted_side || annex.sheet != stamps->annex.sheet ||
        annex.texture != stamps->annex.texture)
        move_out(stamps);
    stamps->wanted_side = side;

    int spare = 0;
    for (int i = 1; i < PAGES; i++)
        spare += stamps->pages[i].shelf_count == 0;
    for (Page *page; spare < SPARE_PAGES && (page = oldest_page(stamps)) != NULL; spare++)
        empty_page(page);
}

mq_texture mq_stamps_texture(mq_stamps *stamps)
{
    /* A reset is an event, so it comes after the frame has begun. */
    if (stamps->resets != stamps->library->resets)
        move_out(stamps);
    stamps->resets = stamps->library->resets;
    if (!stamps->settled)
        move_in(stamps);
    return stamps->texture;
}

mq_vec mq_stamps_solid(const mq_stamps *stamps)
{
    return mq_rect_centre(stamps->solid.uv);
}

mq_rect mq_stamps_bar(const mq_stamps *stamps, int pixels)
{
    mq_rect uv = stamps->bars.uv;
    mq_vec size = stamps->texture_size;
    return (mq_rect){uv.x, uv.y + pixels / size.y, (pixels + 1) / size.x, 0};
}

mq_stamp mq_stamps_spot(const mq_stamps *stamps)
{
    return stamps->spot;
}

mq_stamp mq_stamps_disc(const mq_stamps *stamps, double radius)
{
    int i = 0;
    while (i + 1 < MQ_COUNT(disc_radii) && disc_radii[i] < radius)
        i++;
    return stamps->discs[i];
}

int mq_stamps_largest(const mq_stamps *stamps)
{
    return stamps->page_side - 2;
}

static Slot *slot_for(mq_stamps *stamps, uint64_t key, int probe)
{
    uint64_t mixed = key * UINT64_C(0x9E3779B97F4A7C15) >> 32;
    return &stamps->slots[(mixed + (uint64_t)probe) % SLOTS];
}

static bool is_live(const mq_stamps *stamps, const Slot *slot)
{
    return slot->key && slot->generation == stamps->pages[slot->page].generation;
}

static const mq_stamp *use(mq_stamps *stamps, Slot *slot)
{
    slot->last_used = stamps->pages[slot->page].last_used = stamps->frame;
    return &slot->stamp;
}

const mq_stamp *mq_stamps_find(mq_stamps *stamps, uint64_t key)
{
    for (int probe = 0; probe < PROBES; probe++) {
        Slot *slot = slot_for(stamps, key, probe);
        if (slot->key == key && is_live(stamps, slot))
            return use(stamps, slot);
    }
    return NULL;
}

/* The page that it was put in, or 0 if there is no room. Pages in use are tried before spares. */
static int put_anywhere(mq_stamps *stamps, mq_coverage coverage, mq_stamp *stamp)
{
    for (int spares = 0; spares <= 1; spares++) {
        for (int page = 1; page < PAGES; page++) {
            if ((stamps->pages[page].shelf_count == 0) == spares &&
                put_in_page(stamps, page, coverage, stamp))
                return page;
        }
    }
    Page *oldest = oldest_page(stamps);
    if (!oldest)
        return 0;
    empty_page(oldest);
    return put_anywhere(stamps, coverage, stamp);
}

const mq_stamp *mq_stamps_add(mq_stamps *stamps, uint64_t key, mq_coverage coverage)
{
    mq_pixel_rect box = coverage.box;
    if (MQ_MAX(box.w, box.h) > mq_stamps_largest(stamps))
        return NULL;
    Slot fresh = {.key = key};
    if (box.w > 0 && box.h > 0) {
        fresh.page = put_anywhere(stamps, coverage, &fresh.stamp);
        if (!fresh.page)
            return NULL;
    }
    fresh.generation = stamps->pages[fresh.page].generation;

    Slot *slot = slot_for(stamps, key, 0);
    for (int probe = 1; probe < PROBES && is_live(stamps, slot); probe++) {
        Slot *other = slot_for(stamps, key, probe);
        if (!is_live(stamps, other) || other->last_used < slot->last_used)
            slot = other;
    }
    *slot = fresh;
    return use(stamps, slot);
}
