/* The model alone: what edits do to a file's text, and undoing them. */
#include "driver.h"

#include "document/starters.h"
#include "marquee/base/names.h"

static const char by_hand[] = "; My level\r\n"
                              "[Level]\r\n"
                              "  GAME: cloudvana\r\n"
                              "  Target-GB: +12.0   # enough\r\n"
                              "  seconds: 60\r\n"
                              "\r\n"
                              "# The only cloud\r\n"
                              "[cloud]\r\n"
                              "at = 512.0,120\r\n"
                              "\r\n"
                              "[obstacle]\r\n"
                              "id=Magnet\r\n"
                              "movingAction=(300,400,80), # out\r\n"
                              "             (700,400,80)";

enum { LEVEL, LAUNCHER, CLOUD, MAGNET };

typedef struct Bench {
    mq_arena arena;
    GameData data;
    Draft draft;
    BoundLevel bound;
} Bench;

static void open_game(Bench *bench, const mq_game *game)
{
    *bench = (Bench){0};
    mq_library *library = mq_library_open((mq_library_options){mq_embedded_packs()});
    mq_files files = mq_library_files(library);
    require(game_data_load(&bench->data, &bench->arena, game, &files,
                           &(mq_errors){.arena = &bench->arena}));
    mq_library_close(library);
}

static void open_text(Bench *bench, const char *text)
{
    mq_arena scratch = {0};
    open_game(bench, game_of_level(mq_listed_games(), &scratch, mq_str_from(text)));
    mq_arena_free(&scratch);
    draft_start(&bench->draft, bench->data.schema, mq_str_from(text));
}

static void close_bench(Bench *bench)
{
    draft_free(&bench->draft);
    bound_level_free(&bench->bound);
    mq_arena_free(&bench->arena);
}

static const Item *item_at(const Bench *bench, int index)
{
    return &bench->draft.now.items.items[index];
}

static const mq_key *key_of(const Bench *bench, int item, const char *name)
{
    return mq_key_find(item_at(bench, item)->section->keys, mq_str_from(name));
}

/* The text must be `by_hand` with just that replacement. Then it is undone. */
static void expect_change(Bench *bench, const char *old, const char *new)
{
    const char *found = strstr(by_hand, old);
    require(found);
    assert_string_equal(draft_text(&bench->draft).data,
                        mq_format(&bench->arena, "%.*s%s%s", (int)(found - by_hand), by_hand, new,
                                  found + strlen(old)));
    assert_true(draft_undo(&bench->draft));
    assert_string_equal(draft_text(&bench->draft).data, by_hand);
}

#define EDIT(bench, function, item, ...)                             \
    do {                                                             \
        Edits edits = draft_edits(&(bench)->draft, &(bench)->arena); \
        function(&edits, item_at(bench, item), __VA_ARGS__);         \
        assert_true(draft_apply(&(bench)->draft, &edits, "Edit"));   \
    } while (0)

TEST(an_edit_touches_only_its_own_bytes)
{
    Bench bench;
    open_text(&bench, by_hand);
    const mq_key *path = key_of(&bench, MAGNET, "movingAction");
    EDIT(&bench, edit_number, LEVEL, (Cell){key_of(&bench, LEVEL, "target_gb")}, 7.5);
    expect_change(&bench, "+12.0", "7.5");
    EDIT(&bench, edit_move_item, CLOUD, (mq_vec){0, 8});
    expect_change(&bench, "512.0,120", "512.0,128");
    EDIT(&bench, edit_move_item, MAGNET, (mq_vec){-4, 0});
    expect_change(&bench, "300,400,80), # out\r\n             (700",
                  "296,400,80), # out\r\n             (696");
    EDIT(&bench, edit_insert_row, MAGNET, path, 1, "(1, 2, 3)");
    expect_change(&bench, "(700", "(1, 2, 3), (700");
    EDIT(&bench, edit_remove_row, MAGNET, path, 1);
    expect_change(&bench, ", # out\r\n             (700,400,80)", "");
    EDIT(&bench, edit_remove_key, LEVEL, key_of(&bench, LEVEL, "seconds"));
    expect_change(&bench, "  seconds: 60\r\n", "");
    close_bench(&bench);
}

TEST(new_lines_follow_the_files_own_habits)
{
    Bench bench;
    open_text(&bench, by_hand);
    EDIT(&bench, edit_value, LEVEL, key_of(&bench, LEVEL, "theme"), "night");
    expect_change(&bench, "60\r\n", "60\r\n  theme: night\r\n");
    EDIT(&bench, edit_number, MAGNET, (Cell){key_of(&bench, MAGNET, "range")}, 90);
    expect_change(&bench, "(700,400,80)", "(700,400,80)\r\nrange=90\r\n");
    EDIT(&bench, edit_insert_row, LEVEL, key_of(&bench, LEVEL, "files"), 1, "(2, 0)");
    expect_change(&bench, "60\r\n", "60\r\n  files: (1, 100), (2, 0)\r\n");
    assert_null(
        place_items(&bench.draft, &bench.arena, &bench.data,
                    (Placing){item_at(&bench, LAUNCHER)->section, "rail", (mq_vec){96, 600}, 0}));
    expect_change(&bench, "60\r\n", "60\r\n\r\n[launcher]\r\nid = rail\r\nat = (96, 600)\r\n");
    assert_null(place_items(&bench.draft, &bench.arena, &bench.data,
                            (Placing){item_at(&bench, CLOUD)->section, "", (mq_vec){96, 96}, 0}));
    expect_change(&bench, "120\r\n", "120\r\n\r\n[cloud]\r\nat = (96, 96)\r\n");
    close_bench(&bench);
}

TEST(deleting_keeps_comments_and_undo_restores_the_selection)
{
    Bench bench;
    open_text(&bench, by_hand);
    draft_select(&bench.draft, CLOUD);
    delete_selection(&bench.draft, &bench.arena);
    expect_change(&bench, "[cloud]\r\nat = 512.0,120\r\n", "");
    assert_ptr_equal(draft_first_selected(&bench.draft), item_at(&bench, CLOUD));
    close_bench(&bench);
}

TEST(a_file_with_errors_shows_what_is_sound)
{
    Bench bench;
    open_text(&bench, "[level]\ngame = wav\nseconds = soon\n"
                      "[enemy]\nid = goast\nat = 1, 2\n"
                      "[enemy]\nid = ghost\nat = 300, 200\nheading = north\nnonsense\n"
                      "[enemie]\nid = ghost\n");
    assert_string_equal(bench.data.game->rules->id, "wave");
    bound_level_read(&bench.bound, &bench.data, &bench.draft.now);
    const int lines[] = {2, 3, 5, 10, 11, 12}, items[] = {0, 0, 1, 2, 2, 3};
    require(bench.bound.problems.count == MQ_COUNT(lines));
    for (int i = 0; i < MQ_COUNT(lines); i++) {
        assert_int_equal(bench.bound.problems.items[i].line, lines[i]);
        assert_int_equal(bench.bound.problems.items[i].item, items[i]);
    }
    assert_true(bench.bound.has_content);
    assert_true(!bench.bound.items[1] && bench.bound.items[2] && !bench.bound.items[3]);
    close_bench(&bench);
}

TEST(a_new_level_and_all_that_its_palette_offers_have_no_problems)
{
    MQ_EACH (const mq_game, game, mq_listed_games()) {
        Bench bench;
        open_game(&bench, game);
        draft_start(&bench.draft, bench.data.schema, starter_level(&bench.data, &bench.arena));
        for (const mq_section *section = bench.data.schema->sections; section->name; section++) {
            const mq_key *key = mq_key_with_role(section->keys, MQ_ROLE_KIND);
            const char *const *kinds =
                key ? game_words(&bench.data, key) : (const char *const[]){"", NULL};
            for (; *kinds && (key || section->item_size); kinds++)
                assert_null(place_items(&bench.draft, &bench.arena, &bench.data,
                                        (Placing){section, *kinds, (mq_vec){600, 300}, 2}));
        }
        bound_level_read(&bench.bound, &bench.data, &bench.draft.now);
        if (bench.bound.problems.count)
            fail_msg("%s: %s", game->rules->id, bench.bound.problems.items[0].message);
        assert_true(bench.draft.now.items.count > bench.draft.now.single_count);
        close_bench(&bench);
    }
}

TEST(pasting_stops_at_the_item_limit_and_says_so)
{
    Bench bench;
    open_text(&bench, by_hand);
    const mq_section *section = item_at(&bench, CLOUD)->section;
    mq_buffer many = {.arena = &bench.arena};
    for (int i = 1; i < section->max_count; i++)
        mq_buffer_add_text(&many, "[cloud]\nat = 5, 5\n");
    assert_null(paste_items(&bench.draft, &bench.arena, mq_buffer_str(&many), "Paste"));
    assert_int_equal(draft_selected_count(&bench.draft), section->max_count - 1);
    assert_contains(paste_items(&bench.draft, &bench.arena, MQ_STR("[cloud]"), "Paste"), "at most");
    assert_contains(place_items(&bench.draft, &bench.arena, &bench.data,
                                (Placing){section, "", (mq_vec){0}, 0}),
                    "at most");
    assert_contains(paste_items(&bench.draft, &bench.arena, MQ_STR("hello"), "Paste"), "nothing");
    close_bench(&bench);
}

static const char *arrange(Bench *bench, Arrangement how)
{
    const Revision *now = &bench->draft.now;
    Figure *figures = MQ_NEW_ARRAY(&bench->arena, Figure, now->items.count);
    bound_level_read(&bench->bound, &bench->data, now);
    for (int i = 0; i < now->items.count; i++)
        figures[i] = figure_of(&bench->arena, &now->items.items[i], bench->bound.items[i],
                               &bench->bound.content, bench->draft.field);
    return arrange_selection(&bench->draft, &bench->arena, figures, how);
}

static void select_all(Bench *bench)
{
    for (int i = bench->draft.now.single_count; i < bench->draft.now.items.count; i++)
        bench->draft.now.items.items[i].selected = true;
}

#define THREE(first, second, third)                            \
    "[level]\ngame = wave\n[enemy]\nid = bouncer\nat = " first \
    "\n[enemy]\nid = bouncer\nat = " second "\n[enemy]\nid = bouncer\nat = " third "\n"

TEST(arranging_moves_the_selection_and_turns_its_headings_with_it)
{
    const char *const results[] = {
        [MIRROR_ACROSS] = THREE("500, 100\nheading = 150", "400, 300", "100, 160"),
        [MIRROR_DOWN] = THREE("100, 300\nheading = 330", "200, 100", "500, 240"),
        [TURN_CLOCKWISE] = THREE("400, 0\nheading = 120", "200, 100", "340, 400"),
        [TURN_ANTICLOCKWISE] = THREE("200, 400\nheading = 300", "400, 300", "260, 0"),
        [ALIGN_LEFT] = THREE("100, 100\nheading = 30", "100, 300", "100, 160"),
        [ALIGN_CENTRE] = THREE("300, 100\nheading = 30", "300, 300", "300, 160"),
        [ALIGN_RIGHT] = THREE("500, 100\nheading = 30", "500, 300", "500, 160"),
        [ALIGN_TOP] = THREE("100, 100\nheading = 30", "200, 100", "500, 100"),
        [ALIGN_MIDDLE] = THREE("100, 200\nheading = 30", "200, 200", "500, 200"),
        [ALIGN_BOTTOM] = THREE("100, 300\nheading = 30", "200, 300", "500, 300"),
        [SPACE_ACROSS] = THREE("100, 100\nheading = 30", "300, 300", "500, 160"),
        [SPACE_DOWN] = THREE("100, 100\nheading = 30", "200, 300", "500, 200"),
    };
    Bench bench;
    open_text(&bench, THREE("100, 100\nheading = 30", "200, 300", "500, 160"));
    for (Arrangement how = 0; how <= SPACE_DOWN; how++) {
        select_all(&bench);
        assert_null(arrange(&bench, how));
        assert_string_equal(draft_text(&bench.draft).data, results[how]);
        assert_true(draft_undo(&bench.draft) && bench.draft.done == 0);
    }
    draft_select(&bench.draft, bench.draft.now.single_count);
    assert_contains(arrange(&bench, ALIGN_TOP), "two or more");
    close_bench(&bench);
}

TEST(a_turn_takes_paths_and_turned_obstacles_along_and_stays_on_the_field)
{
    Bench bench;
    open_text(&bench, by_hand);
    draft_select(&bench.draft, MAGNET);
    assert_null(arrange(&bench, TURN_ANTICLOCKWISE));
    expect_change(&bench, "(700,400,80)", "(300,0,80)");
    close_bench(&bench);

    open_text(&bench, "[level]\ngame = wave\n[obstacle]\nid = bar\nat = 100, 40\n[obstacle]\nid = "
                      "bar\nat = 500, 40\nrotated = yes\n");
    select_all(&bench);
    assert_null(arrange(&bench, TURN_CLOCKWISE));
    assert_contains(
        draft_text(&bench.draft).data,
        "at = 300, 0\nrotated = yes\n[obstacle]\nid = bar\nat = 300, 400\nrotated = no\n");
    close_bench(&bench);
}

static int below(mq_random *random, int limit)
{
    return mq_random_int(random, 0, limit - 1);
}

static void edit_a_key(Bench *bench, mq_random *random, const Item *item, mq_vec point)
{
    int count = 0;
    while (item->section->keys[count].name)
        count++;
    const mq_key *key = &item->section->keys[below(random, count)];
    Edits edits = draft_edits(&bench->draft, &bench->arena);
    Figure figure = figure_of(&bench->arena, item, NULL, NULL, bench->draft.field);
    Handles handles = handles_of(&bench->arena, item, &figure);
    int choice = below(random, 5);
    if (choice == 0)
        edit_remove_key(&edits, item, key);
    else if (choice == 1 && key->item_size)
        edit_insert_row(&edits, item, key, below(random, 3),
                        starter_row(&bench->data, &bench->arena, item, key, point));
    else if (choice == 2 && key->item_size)
        edit_remove_row(&edits, item, key, below(random, 3));
    else if (choice == 3 && handles.count)
        handle_pull(&edits, &bench->data, item, &figure,
                    &handles.items[below(random, handles.count)], (Pull){point, 8});
    else
        edit_cell(&edits, item, (Cell){key, 0, below(random, key_part_count(key))},
                  below(random, 4) ? "12" : "\"é # x\"");
    (void)draft_apply(&bench->draft, &edits, "Edit");
}

static void edit_at_random(Bench *bench, mq_random *random)
{
    Draft *draft = &bench->draft;
    mq_arena *arena = &bench->arena;
    MQ_EACH (Item, item, draft->now.items)
        item->selected = below(random, draft->now.items.count) < 2;
    const Item *item = item_at(bench, below(random, draft->now.items.count));
    mq_vec point = {below(random, MQ_FIELD_WIDTH)};
    point.y = below(random, MQ_FIELD_HEIGHT);
    int choice = below(random, 14);
    const mq_section *section = &bench->data.schema->sections[1];
    if (choice == 0) {
        delete_selection(draft, arena);
    } else if (choice == 1) {
        (void)paste_items(draft, arena, copy_selection(draft, arena), "Paste");
    } else if (choice == 2 && section->item_size) {
        (void)place_items(draft, arena, &bench->data, (Placing){section, NULL, point, 0});
    } else if (choice == 3) {
        reorder_selection(draft, arena, 1);
    } else if (choice == 4) {
        delay_selection(draft, arena, 1.5);
    } else if (choice == 5) {
        draft_begin_drag(draft);
        move_selection(draft, arena, point);
        move_selection(draft, arena, (mq_vec){-point.y, 3});
        draft_end_drag(draft, "Move", below(random, 4));
    } else if (choice == 6) {
        (void)draft_undo(draft);
    } else if (choice == 7 || choice == 8) {
        (void)arrange(bench, (Arrangement)below(random, SPACE_DOWN + 1));
    } else if (item->section) {
        edit_a_key(bench, random, item, point);
    }
}

static void undo_and_redo_everything(Bench *bench, uint64_t seed)
{
    enum { EDITS = 120 };
    Draft *draft = &bench->draft;
    mq_random random = mq_random_for(seed, 0, 0);
    const char *texts[EDITS + 1] = {mq_str_copy(&bench->arena, draft_text(draft))};
    for (int i = 0; i < EDITS; i++) {
        int before = draft->done;
        edit_at_random(bench, &random);
        assert_true(draft->done <= before + 1);
        if (draft->done > before)
            texts[draft->done] = mq_str_copy(&bench->arena, draft_text(draft));
        assert_string_equal(draft_text(draft).data, texts[draft->done]);
        assert_int_equal(draft->now.document.flaws.count, 0);
        if (i % 10 == 0)
            bound_level_read(&bench->bound, &bench->data, &draft->now);
    }
    int last = draft->done;
    assert_true(last > EDITS / 5);
    while (draft_undo(draft))
        assert_string_equal(draft_text(draft).data, texts[draft->done]);
    assert_int_equal(draft->done, 0);
    while (draft->done < last) {
        assert_true(draft_redo(draft));
        assert_string_equal(draft_text(draft).data, texts[draft->done]);
    }
}

TEST(random_edits_are_undone_and_redone_exactly)
{
    for (uint64_t seed = 1; seed <= 4; seed++) {
        Bench bench;
        open_text(&bench, by_hand);
        undo_and_redo_everything(&bench, seed);
        close_bench(&bench);
        MQ_EACH (const mq_game, game, mq_listed_games()) {
            open_game(&bench, game);
            draft_start(&bench.draft, bench.data.schema, bench.data.example.text);
            undo_and_redo_everything(&bench, seed);
            close_bench(&bench);
        }
    }
}

int main(void)
{
    RUN_TESTS(
        cmocka_unit_test(an_edit_touches_only_its_own_bytes),
        cmocka_unit_test(new_lines_follow_the_files_own_habits),
        cmocka_unit_test(deleting_keeps_comments_and_undo_restores_the_selection),
        cmocka_unit_test(a_file_with_errors_shows_what_is_sound),
        cmocka_unit_test(a_new_level_and_all_that_its_palette_offers_have_no_problems),
        cmocka_unit_test(pasting_stops_at_the_item_limit_and_says_so),
        cmocka_unit_test(arranging_moves_the_selection_and_turns_its_headings_with_it),
        cmocka_unit_test(a_turn_takes_paths_and_turned_obstacles_along_and_stays_on_the_field),
        cmocka_unit_test(random_edits_are_undone_and_redone_exactly));
}
