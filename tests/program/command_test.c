/* The built program from a shell, with no display. */
#include "support/trial.h"

#include <sys/wait.h>

typedef struct Shell {
    mq_arena arena;
    char folder[32];
} Shell;

static int set_up(void **fixture)
{
    Shell *shell = *fixture = calloc(1, sizeof *shell);
    require(shell);
    mq_str_store(shell->folder, sizeof shell->folder, MQ_STR("/tmp/marquee-test-XXXXXX"));
    return mkdtemp(shell->folder) ? 0 : -1;
}

/* Runs a script in the test's folder, where `marquee` is the program. Returns all that it printed.
 */
static const char *run(Shell *shell, int expected_status, const char *script)
{
    const char *path = mq_format(&shell->arena, "%s/output", shell->folder);
    const char *command = mq_format(&shell->arena,
                                    "root=$PWD; cd %s && unset DISPLAY WAYLAND_DISPLAY "
                                    "SDL_VIDEODRIVER && export MARQUEE_HOME=home; "
                                    "marquee() { \"%s\" \"$@\"; }; { %s\n} >output 2>&1 </dev/null",
                                    shell->folder, MARQUEE_PROGRAM, script);
    int status = system(command);
    const char *output = trial_read(&shell->arena, path).data;
    if (!WIFEXITED(status) || WEXITSTATUS(status) != expected_status)
        fail_msg("'%s' exited with %d, not %d:\n%s", script, WEXITSTATUS(status), expected_status,
                 output);
    return output ? output : "";
}

static int tear_down(void **fixture)
{
    Shell *shell = *fixture;
    run(shell, 0, "rm -r \"$PWD\"");
    mq_arena_free(&shell->arena);
    free(shell);
    return 0;
}

static int count_lines(const char *text)
{
    int lines = 0;
    for (; *text; text++)
        lines += *text == '\n';
    return lines;
}

TEST(sim_answers_each_script_line_with_the_state_and_the_events_since_the_last)
{
    const char *output =
        run(*fixture, 0, "printf '1 flap\\n# a note\\n\\n2\\n0' | marquee sim flap --input -");
    assert_int_equal(count_lines(output), 3);
    assert_contains(
        output,
        "{\"game\":\"flap\",\"tick\":1,\"phase\":\"playing\",\"level\":0,\"score\":0,\"hash\":\"");
    assert_contains(output, "\"events\":[\"flap\"]}\n{\"game\":\"flap\",\"tick\":3,");
    assert_contains(output, "\"y\":333.2,");
    assert_int_equal(count_lines(run(*fixture, 0, "marquee sim flap --ticks 7 --trace")), 7);
    assert_int_equal(
        count_lines(run(*fixture, 0,
                        "printf '5\\n5\\n5' >s; marquee sim flap --input s --ticks 7 --trace")),
        7);
    assert_contains(run(*fixture, 0, "marquee sim flap --level 1 --ticks=9"),
                    "\"tick\":9,\"phase\":\"ready\",\"level\":1");
    run(*fixture, 0, "test ! -e home");
}

TEST(a_program_can_play_through_a_pipe_one_line_at_a_time)
{
    assert_contains(run(*fixture, 0,
                        "mkfifo to from; marquee sim flap --input - <to >from & exec 3>to 4<from; "
                        "echo '1 flap' >&3; read -r one <&4; printf '4\\r' >&3; read -r two <&4; "
                        "exec 3>&-; wait $! && echo \"$two\""),
                    "\"tick\":5,");
}

TEST(a_script_reads_the_same_in_any_encoding_and_with_any_line_ends)
{
    run(*fixture, 0,
        "printf '1 flap\\n20\\n1 flap\\n' >a; tr '\\n' '\\r' <a >b; sed 's/$/\\r/' a | iconv -t "
        "UTF-16 >c; "
        "for s in a b c; do marquee sim flap --input $s >$s.out; done; cmp a.out b.out && cmp "
        "a.out c.out");
}

TEST(a_saved_run_goes_on_to_the_same_state_and_its_replay_verifies)
{
    run(*fixture, 0,
        "printf '[level]\\ngame = flap\\ngaps = 240' >l.pinfo; printf '1 flap\\n30\\n' >s; cat s s "
        ">ss; "
        "marquee sim flap --level l.pinfo --seed 5 --set gravity=0.3 --input ss | tail -n 1 "
        ">whole; "
        "marquee sim flap --level l.pinfo --seed 5 --set gravity=0.3 --input s --save a.mqsave; rm "
        "l.pinfo; "
        "marquee sim flap --load a.mqsave --input s --record a.mqreplay | tail -n 1 >resumed; "
        "marquee verify a.mqreplay | sed 's/\"flap\",\"flap\"//' >verified; "
        "cmp whole resumed && cmp whole verified && grep -q '\"tick\":62' whole");
}

TEST(the_bot_plays_to_the_end_and_check_can_have_it_try_a_level)
{
    assert_contains(run(*fixture, 0, "marquee sim flap --bot --seed 3"),
                    "\"phase\":\"won\",\"level\":1,\"score\":30");
    assert_contains(
        run(*fixture, 0, "marquee check --solve \"$root/games/flap/data/level0.pinfo\""),
        "solved by the bot");
    assert_contains(
        run(*fixture, 1,
            "printf '[level]\\ngame=flap\\nlives=1\\n[pipe]\\ngap_top=720\\n[pipe]\\ngap_top=0' "
            ">l.pinfo; marquee check --solve l.pinfo"),
        "l.pinfo: not solved");
}

TEST(every_data_file_of_the_project_passes_check)
{
    assert_contains(
        run(*fixture, 0,
            "marquee check \"$root\"/games/*/data/*.pinfo \"$root\"/games/*/sound/*.pinfo"),
        "rules.pinfo: ok");
}

TEST(a_screenshot_is_a_png_of_the_size_asked_for)
{
    Shell *shell = *fixture;
    run(shell, 0, "marquee sim flap --bot --ticks 99 --screenshot a.png --size 320x200");
    mq_str png = trial_read(&shell->arena, mq_format(&shell->arena, "%s/a.png", shell->folder));
    assert_true(mq_str_equal(mq_str_slice(png, 12, 24), MQ_STR("IHDR\0\0\1\x40\0\0\0\xC8")));
}

TEST(list_help_and_version_say_what_there_is)
{
    assert_contains(run(*fixture, 0, "marquee list"),
                    "flap: ShadowFlap\n  buttons  flap shoot faster slower\n"
                    "  setting  mode=classic|endless (default classic)\n  level 0 ");
    assert_contains(run(*fixture, 0, "marquee --help"), "verify REPLAY...");
    assert_contains(run(*fixture, 0, "marquee sim --help"), "--trace");
    assert_contains(run(*fixture, 0, "marquee list --version"), "marquee 0.");
}

TEST(wrong_usage_exits_with_2_and_names_the_cause)
{
    const char *const cases[][2] = {
        {"marquee flapp", "did you mean 'flap'?"},
        {"marquee verfy x", "did you mean 'verify'?"},
        {"marquee sim", "needs a game"},
        {"marquee sim falp", "did you mean 'flap'?"},
        {"marquee sim flap --tikcs 3", "did you mean '--ticks'?"},
        {"marquee sim flap --ticks", "--ticks needs a value"},
        {"marquee sim flap --ticks -3", "not '-3'"},
        {"marquee sim flap --seed 1.5", "not '1.5'"},
        {"marquee sim flap --level 2", "its levels are 0 to 1"},
        {"marquee sim flap --set gravty=1", "did you mean 'gravity'?"},
        {"marquee sim flap --set gravity=99", "--set gravity=99:"},
        {"marquee sim flap --set mode=endles", "'endless'"},
        {"marquee sim flap --set gravity", "KEY=VALUE"},
        {"marquee sim flap --mute", "not an option of sim"},
        {"marquee sim flap --bot --input -", "cannot both"},
        {"marquee sim flap --load a --seed 2", "has its own"},
        {"marquee flap --size 10", "WxH"},
        {"marquee --level 1", "needs a game"},
        {"marquee check", "at least one"},
    };
    for (int i = 0; i < MQ_COUNT(cases); i++)
        assert_contains(run(*fixture, 2, cases[i][0]), cases[i][1]);
}

TEST(a_bad_file_exits_with_1_and_names_the_file_line_and_cause)
{
    const char *const cases[][2] = {
        {"printf '[level]\\ngame = flap\\n livs = 2\\ngoal = 0' >l.pinfo; marquee check l.pinfo",
         "l.pinfo:3:2: unknown key 'livs'"},
        {"marquee sim flap --level l.pinfo", "l.pinfo:4:8:"},
        {"marquee l.pinfo", "did you mean 'lives'?"},
        {"printf '[level]\\ngame = flop' >l.pinfo; marquee check l.pinfo",
         "l.pinfo:2:8: unknown game 'flop'"},
        {"printf '[level]\\nlives = 2' >l.pinfo; marquee check l.pinfo",
         "l.pinfo:1:1: [level] is missing the key 'game'"},
        {"sed 's/^gravity.*/gravity = x/' \"$root/games/flap/data/rules.pinfo\" >r.pinfo; marquee "
         "check r.pinfo",
         "r.pinfo:8:11:"},
        {"mkdir -p d/flap; cp r.pinfo d/flap/rules.pinfo; marquee sim flap --data d",
         "d/flap/rules.pinfo:8:11:"},
        {"marquee sim flap --data nowhere", "nowhere: "},
        {"marquee check nothing.pinfo", "nothing.pinfo: "},
        {"printf '1\\n2 flip' >s; marquee sim flap --input s", "s:2:3: unknown button 'flip'"},
        {"marquee sim flap --save a.mqsave; head -c 99 a.mqsave >b; marquee sim flap --load b",
         "b: the file is damaged"},
        {"marquee verify s", "s: the file is not a Marquee save or replay"},
        {"marquee sim flap --save no/such/folder", "no/such/folder: "},
        {"marquee sim flap >/dev/full", "could not be written"},
        {"marquee", "marquee sim"},
    };
    for (int i = 0; i < MQ_COUNT(cases); i++)
        assert_contains(run(*fixture, 1, cases[i][0]), cases[i][1]);
}

#define IN_FOLDER(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void)
{
    RUN_TESTS(IN_FOLDER(sim_answers_each_script_line_with_the_state_and_the_events_since_the_last),
              IN_FOLDER(a_program_can_play_through_a_pipe_one_line_at_a_time),
              IN_FOLDER(a_script_reads_the_same_in_any_encoding_and_with_any_line_ends),
              IN_FOLDER(a_saved_run_goes_on_to_the_same_state_and_its_replay_verifies),
              IN_FOLDER(the_bot_plays_to_the_end_and_check_can_have_it_try_a_level),
              IN_FOLDER(every_data_file_of_the_project_passes_check),
              IN_FOLDER(a_screenshot_is_a_png_of_the_size_asked_for),
              IN_FOLDER(list_help_and_version_say_what_there_is),
              IN_FOLDER(wrong_usage_exits_with_2_and_names_the_cause),
              IN_FOLDER(a_bad_file_exits_with_1_and_names_the_file_line_and_cause));
}
