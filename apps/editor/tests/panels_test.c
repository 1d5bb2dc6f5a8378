/* Panels alone, with no shell: a made-up document goes in, and commands come out. */
#include "panels/board.h"
#include "panels/inspector.h"
#include "panels/menu_bar.h"
#include "panels/problems.h"
#include "panels/timeline.h"
#include "preview/loaded_game.h"

#include "marquee/platform/headless.h"
#include "support/test.h"

#define LEVEL "[level]\ngame = wave\n[enemy]\nid = ghost\nat = 512, 384\nappear = 30\nnonsense\n"
#define AREA ((mq_rect){0, 0, 1056, 800})

typedef struct Stand {
    mq_arena arena;
    mq_headless *headless;
    LoadedGame game;
    Document document;
    Preview preview;
    Frame frame;
    void (*show)(struct Stand *stand);
    Board board;
    Timeline timeline;
    WordList words;
    OpenMenu menu;
} Stand;

static int set_up(void **fixture)
{
    Stand *stand = *fixture = calloc(1, sizeof *stand);
    require(stand);
    mq_arena *arena = &stand->arena;
    stand->headless =
        mq_headless_new(arena, (mq_headless_options){.width = (int)AREA.w, .height = (int)AREA.h});
    const mq_platform *platform = mq_headless_platform(stand->headless);
    mq_library *library =
        mq_library_open((mq_library_options){.packs = mq_embedded_packs(), .platform = platform});
    mq_canvas *canvas = mq_canvas_open(library);
    require(game_load(&stand->game, arena, mq_games_find(mq_listed_games(), MQ_STR("wave")),
                      library, canvas, platform, &(mq_errors){.arena = arena}));
    game_show_example(&stand->game);
    document_start(&stand->document, &stand->game.data, "", MQ_STR(LEVEL), NULL);
    (void)preview_follow(&stand->preview, &stand->document, platform, arena);
    stand->frame =
        (Frame){.arena = arena,
                .canvas = canvas,
                .ui = mq_ui_new(arena, (mq_ui_options){.canvas = canvas, .desktop = true}),
                .library = library,
                .window = AREA,
                .recent = MQ_NEW(arena, Recent),
                .document = &stand->document,
                .preview = &stand->preview,
                .campaign = MQ_NEW(arena, Campaign),
                .tools = MQ_NEW(arena, Tools),
                .theatre = stand->game.theatre};
    board_reset(&stand->board, stand->document.draft.field);
    return 0;
}

static int tear_down(void **fixture)
{
    Stand *stand = *fixture;
    assert_string_equal(draft_text(&stand->document.draft).data, LEVEL);
    mq_canvas_close(stand->frame.canvas);
    mq_library_close(stand->frame.library);
    preview_free(&stand->preview);
    document_free(&stand->document);
    mq_arena_free(&stand->arena);
    free(stand);
    return 0;
}

static void feed(Stand *stand, mq_device_event_type type, mq_vec point)
{
    Frame *frame = &stand->frame;
    mq_device_event event = {.type = type, .x = point.x, .y = point.y};
    for (int i = 0; i < 3; i++) {
        frame->events = (mq_device_events){&event, i == 1};
        frame->now += 1;
        mq_canvas_begin(frame->canvas, (int)AREA.w, (int)AREA.h, 0);
        mq_ui_begin(frame->ui, frame->now, frame->events);
        stand->show(stand);
        mq_ui_end(frame->ui);
        mq_canvas_present(frame->canvas);
    }
}

/* What a drag between two points of the panel asks for. */
static Commands drag_over(Stand *stand, mq_vec from, mq_vec to)
{
    stand->frame.commands.size = 0;
    feed(stand, MQ_ON_POINTER_DOWN, from);
    feed(stand, MQ_ON_POINTER_MOVE, to);
    feed(stand, MQ_ON_POINTER_UP, to);
    Commands commands = emitted(&stand->frame);
    require(commands.count > 0);
    return commands;
}

static mq_vec middle_of(Stand *stand, const char *name)
{
    feed(stand, MQ_ON_POINTER_MOVE, (mq_vec){0, 0});
    return mq_rect_centre(mq_ui_locate(stand->frame.ui, name, 0));
}

static Command first_from(Stand *stand, void (*show)(Stand *stand), const char *name)
{
    stand->show = show;
    mq_vec point = middle_of(stand, name);
    return drag_over(stand, point, point).items[0];
}

static void show_board(Stand *stand)
{
    board_panel(&stand->board, &stand->frame, AREA);
}

static void show_timeline(Stand *stand)
{
    timeline_panel(&stand->timeline, &stand->frame, AREA);
}

static void show_inspector(Stand *stand)
{
    inspector_panel(&stand->words, &stand->frame, AREA);
}

static void show_problems(Stand *stand)
{
    problems_panel(&stand->frame, AREA);
}

static void show_menu_bar(Stand *stand)
{
    menu_bar(&stand->menu, &stand->frame, (mq_rect){0, 0, AREA.w, bar_height(&stand->frame)});
}

TEST(the_board_asks_to_select_and_then_to_move_as_one_drag)
{
    Stand *stand = *fixture;
    stand->show = show_board;
    Commands commands =
        drag_over(stand, mq_rect_centre(AREA), mq_vec_add(mq_rect_centre(AREA), (mq_vec){50, -20}));
    const CommandKind kinds[] = {DO_SELECT, DO_BEGIN_DRAG, DO_MOVE, DO_END_DRAG};
    require(commands.count == MQ_COUNT(kinds));
    for (int i = 0; i < commands.count; i++)
        assert_int_equal(commands.items[i].kind, kinds[i]);
    assert_true(commands.items[2].point.x == 50 && commands.items[2].point.y == -20);
}

TEST(each_other_panel_asks_for_what_was_pressed)
{
    Stand *stand = *fixture;
    Command command = first_from(stand, show_timeline, "ruler");
    assert_true(command.kind == DO_FOCUS_BOARD && emitted(&stand->frame).items[1].kind == DO_SEEK);
    assert_near(emitted(&stand->frame).items[1].amount, 28, 0.5);
    assert_int_equal(first_from(stand, show_problems, "problem").kind, DO_SHOW_PROBLEM);
    assert_int_equal(first_from(stand, show_menu_bar, "Play").kind, DO_PLAY);
    draft_select(&stand->document.draft, stand->document.draft.now.single_count);
    command = first_from(stand, show_inspector, "reset appear");
    require(command.kind == DO_SET_CELL && !command.cell.text);
    assert_string_equal(command.cell.cell.key->name, "appear");
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test_setup_teardown(the_board_asks_to_select_and_then_to_move_as_one_drag,
                                              set_up, tear_down),
              cmocka_unit_test_setup_teardown(each_other_panel_asks_for_what_was_pressed, set_up,
                                              tear_down));
}
