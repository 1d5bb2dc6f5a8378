/* `new`, `diff`, and --data on a game's own folder. .ci/sdk builds what `new` writes. */
#include "shell.h"

#define SAYS(status, script, words) assert_contains(run(*fixture, status, script), words)

TEST(new_writes_the_starter_under_the_id_with_no_trace_of_its_own)
{
    SAYS(0, "marquee new star_hop", "build/star_hop --data .");
    SAYS(0, "cat star_hop/CMakeLists.txt",
         "find_package(Marquee REQUIRED)\nmarquee_add_game(star_hop)");
    SAYS(0, "cat star_hop/view/view.c", "star_hop_view = {\n    .title = \"Star Hop\"");
    run(*fixture, 1, "grep -ri starter star_hop");
    run(*fixture, 0,
        "marquee new starter 'a/b c' && diff -r -x build 'a/b c' \"$root/examples/starter\"");
    SAYS(0, "mkdir repo && marquee new hop --git repo && cat hop/CMakeLists.txt",
         "/repo\" GIT_TAG");
}

TEST(new_refuses_what_would_not_build_and_overwrites_nothing)
{
    static const char *const ids[] = {"My-Game", "2048", "''", "../up",
                                      "abcdefghijklmnopqrstuvwxyz"};
    Shell *shell = *fixture;
    for (int i = 0; i < MQ_COUNT(ids); i++)
        SAYS(2, mq_format(&shell->arena, "marquee new %s", ids[i]), "cannot be an id");
    SAYS(2, "marquee new test", "uses the name 'test'");
    SAYS(2, "marquee new sim", "uses the name 'sim'");
    SAYS(2, "marquee new", "needs an id");
    SAYS(2, "marquee new hop --git 'x\" y'", "--git");
    assert_string_equal(run(shell, 0, "ls"), "output\n");

    SAYS(1, "mkdir hop && echo mine >hop/README.md && marquee new hop", "already holds README.md");
    assert_string_equal(run(shell, 0, "ls hop && cat hop/*"), "README.md\nmine\n");
    SAYS(1, "marquee new hop hop/README.md", "this is a file");
    run(shell, 0, "rm hop/README.md && mkdir hop/.git && marquee new hop");
}

TEST(diff_names_the_first_tick_its_fields_and_what_was_given_differently)
{
    run(*fixture, 0,
        "play() { printf \"$1\" | marquee sim flap --input - --record $2 $3 $4; }\n"
        "play '1 flap\\n20' a && play '1 flap\\n9\\n1 flap\\n10' b && play '1 flap\\n12' short &&"
        "play '1 flap\\n20' heavy --set gravity=0.9 && play '1 flap\\n20' seeded --seed 2 &&"
        "marquee sim birds --ticks 5 --record birds");
    SAYS(0, "marquee diff a a", "the same for all 21 ticks");
    SAYS(1, "marquee diff a b", "They part at tick 11:\n  held: 0 and 1\n");
    SAYS(1, "marquee diff a b", "  bird.y: ");
    SAYS(1, "marquee diff a b", "controls first differ at tick 11: '@512,384' and 'flap @512,384'");
    SAYS(1, "marquee diff a heavy", "in rules.pinfo: 'gravity = 0.4' and 'gravity = 0.9'");
    SAYS(1, "marquee diff a seeded", "at tick 0:\n  seed: 0000000000000001 and 0000000000000002");
    SAYS(1, "marquee diff a short", "the same until short ends, at tick 13");
    SAYS(1, "marquee diff a birds", "birds: this is a run of birds, not of flap");
    SAYS(1, "marquee diff a \"$root/games/flap/data/level0.pinfo\"", "not a replay");
    SAYS(1, "marquee diff a gone", "gone: ");
    SAYS(2, "marquee diff a", "two replays");
}

TEST(data_takes_a_games_own_folder_a_folder_of_them_or_the_checkout)
{
    run(*fixture, 0,
        "mkdir -p tree/games && cp -r \"$root/games/flap\" tree/games && cp -r tree/games/flap "
        "mine &&"
        "sed -i 's/^name = .*/name = Edited/' mine/data/level1.pinfo "
        "tree/games/flap/data/level1.pinfo &&"
        "echo '{}' >mine/CMakePresets.json");
    SAYS(0, "marquee list --data mine", "Edited");
    SAYS(0, "marquee list --data tree/games", "Edited");
    SAYS(0, "marquee list --data tree", "Edited");
    /* No SVG has changed, so nothing is rendered. */
    SAYS(0, "cd mine && PATH= marquee check data/level1.pinfo --data .", "ok");
    SAYS(1, "echo >>mine/art/sprites/rock.svg && PATH= marquee check mine/data --data mine",
         "mine/art/sprites/rock.svg: rsvg-convert cannot be run");
}

TEST(a_data_folder_with_nothing_to_overlay_is_an_error)
{
    SAYS(1, "mkdir -p empty/flap && marquee sim flap --data empty", "empty: --data found nothing");
    SAYS(1, "marquee new hop && marquee list --data hop", "the folder of 'hop', a game that this");
}

int main(void)
{
    RUN_TESTS(IN_FOLDER(new_writes_the_starter_under_the_id_with_no_trace_of_its_own),
              IN_FOLDER(new_refuses_what_would_not_build_and_overwrites_nothing),
              IN_FOLDER(diff_names_the_first_tick_its_fields_and_what_was_given_differently),
              IN_FOLDER(data_takes_a_games_own_folder_a_folder_of_them_or_the_checkout),
              IN_FOLDER(a_data_folder_with_nothing_to_overlay_is_an_error));
}
