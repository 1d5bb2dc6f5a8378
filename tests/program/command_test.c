/* The built program from a shell, with no display. */
#include "marquee/base/hash.h"
#include "marquee/base/record.h"
#include "marquee/platform/file_ops.h"
#include "shell.h"

static int count_lines(const char *text)
{
    int lines = 0;
    for (; *text; text++)
        lines += *text == '\n';
    return lines;
}

/* Makes a line of `verify` into that of `sim`. */
#define UNJUDGED " | sed 's/,\"player\":.*/}/'"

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
        "marquee verify a.mqreplay | sed 's/\"flap\",\"flap\"//'" UNJUDGED " >verified; "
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
    mq_str png = sim_read(&shell->arena, mq_format(&shell->arena, "%s/a.png", shell->folder));
    assert_true(mq_str_equal(mq_str_slice(png, 12, 24), MQ_STR("IHDR\0\0\1\x40\0\0\0\xC8")));
}

TEST(list_help_and_version_say_what_there_is)
{
    assert_contains(run(*fixture, 0, "marquee list"),
                    "flap: ShadowFlap\n  buttons  flap shoot faster slower\n"
                    "  setting  mode=classic|endless|arcade (default classic)\n  level 0 ");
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
        {"marquee sim flap --set timescale_factor=4", "--set timescale_factor=4: at the top"},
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

#define SMALL_LEVEL "printf '[level]\\ngame = flap\\ngoal = 2\\n' "

TEST(events_can_be_left_out)
{
    assert_null(strstr(run(*fixture, 0,
                           "marquee sim flap --bot --ticks 99 --no-events --record r.mqreplay; "
                           "marquee verify --no-events r.mqreplay"),
                       "events"));
}

TEST(what_was_played_is_recorded_after_a_script_error_or_a_closed_pipe)
{
    assert_contains(run(*fixture, 1,
                        "printf '1 flap\\n20\\n1 flpa\\n' | marquee sim flap --input - --record q"),
                    "stdin:3:3: unknown button");
    assert_contains(run(*fixture, 0, "marquee verify q"), "\"tick\":21,");
    assert_contains(run(*fixture, 0, "marquee sim flap --input none --record q; marquee verify q"),
                    "\"tick\":21,");
    const char *const ways[] = {"--bot --trace", "--input s"};
    for (int i = 0; i < MQ_COUNT(ways); i++)
        assert_contains(
            run(*fixture, 0,
                mq_format(
                    &((Shell *)*fixture)->arena,
                    "rm q; yes 1 | head -n 9999 >s; marquee sim flap %s --record q | head -n 1 "
                    ">first; marquee verify q",
                    ways[i])),
            "could not be written");
}

TEST(a_folder_plays_or_names_each_file_that_looks_meant_as_a_level)
{
    const char *const cases[][2] = {
        {"Level2.PINFO", "c/Level2.PINFO:3:1: unknown key"},
        {"level02.pinfo", "c/level02.pinfo:3:1: unknown key"},
        {"level2.pinfo.txt", "c/level2.pinfo.txt:3:1: unknown key"},
        {"level3.pinfo", "warning: there is no level2.pinfo"},
        {"level3.pinfo", "c/level3.pinfo:3:1: unknown key"},
        {"level01.pinfo", "c/level01.pinfo: warning: it is not played: level1.pinfo has the same"},
        {"boss.pinfo", "c/boss.pinfo: warning: it is not played"},
        {"level2.txt", "c: ok, with 1 warning"},
        {"level1.pinfo~", "c: ok\n"},
    };
    for (int i = 0; i < MQ_COUNT(cases); i++)
        assert_contains(
            run(*fixture, 0,
                mq_format(&((Shell *)*fixture)->arena,
                          "rm -rf c; mkdir c; %s >c/level1.pinfo; printf '[level]\\ngame "
                          "= flap\\noops = 1' >c/%s; marquee check c; true",
                          SMALL_LEVEL, cases[i][0])),
            cases[i][1]);
    assert_contains(run(*fixture, 1,
                        "for n in $(seq 1001); do " SMALL_LEVEL
                        ">c/level$n.pinfo; done; marquee check c"),
                    "c: the folder is over the limit of 1000 levels");
}

TEST(check_takes_a_sound_and_says_what_else_it_takes)
{
    assert_contains(
        run(*fixture, 0, "marquee check \"$root/engine/present/audio/tests/two_tones.ogg\""),
        "two_tones.ogg: ok");
    assert_contains(run(*fixture, 1, "echo RIFF >x.WAV; marquee check x.WAV"), "WAV");
    assert_contains(run(*fixture, 1, "marquee sim flap --screenshot a.png; marquee check a.png"),
                    "a.png: check takes levels and data (.pinfo)");
}

TEST(solving_shows_progress_only_on_a_terminal_and_outlasts_an_hours_level)
{
    assert_contains(run(*fixture, 0,
                        SMALL_LEVEL ">l.pinfo; script -qec '" MARQUEE_PROGRAM
                                    " check --solve l.pinfo' /dev/null"),
                    "The bot is playing: seed 1 of 5, 0:00");
    assert_null(strstr(run(*fixture, 0, "marquee check --solve l.pinfo"), "playing"));
    assert_contains(
        run(*fixture, 0,
            "printf '[level]\\ngame = birds\\nseconds = 3600\\ntarget = 0\\n' >b.pinfo; "
            "marquee check --solve b.pinfo"),
        "solved by the bot in 3600 s");
}

TEST(a_header_that_differs_from_the_play_fails_to_verify)
{
    Shell *shell = *fixture;
    run(shell, 0, "marquee sim flap --bot --ticks 99 --record r");
    const char *path = mq_format(&shell->arena, "%s/r", shell->folder);
    mq_str sound = sim_read(&shell->arena, path);
    const char *const cases[][2] = {{"score", "claims a score of 3, but the play scores 0"},
                                    {"level", "claims level 3"},
                                    {"phase", "claims the phase 'won'"},
                                    {"course", "another course"}};
    for (int i = 0; i < MQ_COUNT(cases); i++) {
        enum { RECORDS_AT = 12, CHECKSUM_BYTES = 8 };
        mq_buffer forged = {.arena = &shell->arena};
        mq_str claim = {0};
        mq_buffer_add(&forged, mq_str_slice(sound, 0, sound.size - CHECKSUM_BYTES));
        require(mq_record_find(mq_str_slice(mq_buffer_str(&forged), RECORDS_AT, forged.size),
                               cases[i][0], &claim));
        memcpy(forged.data + (claim.data - forged.data), (const char[]){3, 0, 0, 0}, 4);
        mq_put_le(&forged, mq_hash(mq_buffer_str(&forged), 0), CHECKSUM_BYTES);
        require(mq_system_files()->write(NULL, path, mq_buffer_str(&forged)) == MQ_IO_OK);
        assert_contains(run(shell, 1, "marquee verify r"), cases[i][1]);
        assert_contains(run(shell, 1, "marquee check r"), cases[i][1]);
    }
}

TEST(verify_says_why_a_run_is_not_fair_and_fails_for_that_if_asked)
{
    assert_contains(
        run(*fixture, 0,
            "printf '9\\n1 flap\\n999' >s; marquee sim flap --seed 7 --input s --record r "
            ">a; marquee verify --fair r"),
        ",\"player\":\"\",\"seed\":7,\"rules_version\":");
    assert_contains(run(*fixture, 0, "marquee verify r"),
                    "\"aids\":[],\"fair\":true,\"unfair_because\":[]}");
    const char *line =
        run(*fixture, 0,
            "marquee sim flap --bot --ticks 9 --set gravity=0.1 --record r >a; marquee verify r");
    assert_contains(line, "\"settings\":{\"mode\":\"classic\"");
    assert_contains(line, "\"aids\":[\"bot\",\"changed_data\"],\"fair\":false,"
                          "\"unfair_because\":[\"bot\",\"changed_data\",\"unfinished\"]}");
    assert_contains(run(*fixture, 1, "marquee verify --fair r"),
                    "r: the run is not fair: the bot played it; its figures");
    assert_contains(
        run(*fixture, 0, "marquee seal flap >releases.pinfo; marquee check releases.pinfo"),
        ": ok");
}

TEST(a_link_does_wherever_a_file_does_and_its_code_is_read_back)
{
    run(*fixture, 0,
        SMALL_LEVEL
        ">l.pinfo; link=$(marquee share l.pinfo --site https://a.example --qr q.png) && "
        "test \"$(zbarimg -q --raw --nodbus q.png)\" = \"$link\" && marquee check \"$link.\" && "
        "marquee sim flap --bot --seed 4 --level l.pinfo --record r >a && "
        "marquee sim flap --bot --seed 4 --level \"$link\" | cmp - a && "
        "marquee verify \"$(marquee share r)\"" UNJUDGED
        " | cmp - a && dare=$(marquee share --challenge r) && "
        "marquee verify \"$dare\"" UNJUDGED
        " | cmp - a && marquee sim flap --bot --level \"$dare\" | cmp - a");
    assert_contains(run(*fixture, 0, "marquee share l.pinfo"), "marquee:open=1");
    assert_contains(run(*fixture, 0,
                        "mkdir home; printf '[options]\\nsite = https://b.example/arcade' "
                        ">home/options.pinfo; marquee share l.pinfo"),
                    "https://b.example/arcade/#open=1");
    assert_contains(run(*fixture, 1, "marquee \"$(marquee share l.pinfo | cut -c-70)\""),
                    "link: it was cut short");
    assert_contains(run(*fixture, 1, "echo x = 1 >>l.pinfo; marquee share l.pinfo"),
                    "l.pinfo:4:1:");
    assert_contains(run(*fixture, 2, "marquee share r --site example"), "starts with https://");
}

int main(void)
{
    RUN_TESTS(IN_FOLDER(sim_answers_each_script_line_with_the_state_and_the_events_since_the_last),
              IN_FOLDER(a_program_can_play_through_a_pipe_one_line_at_a_time),
              IN_FOLDER(a_script_reads_the_same_in_any_encoding_and_with_any_line_ends),
              IN_FOLDER(a_saved_run_goes_on_to_the_same_state_and_its_replay_verifies),
              IN_FOLDER(the_bot_plays_to_the_end_and_check_can_have_it_try_a_level),
              IN_FOLDER(every_data_file_of_the_project_passes_check),
              IN_FOLDER(a_screenshot_is_a_png_of_the_size_asked_for),
              IN_FOLDER(events_can_be_left_out),
              IN_FOLDER(what_was_played_is_recorded_after_a_script_error_or_a_closed_pipe),
              IN_FOLDER(a_folder_plays_or_names_each_file_that_looks_meant_as_a_level),
              IN_FOLDER(check_takes_a_sound_and_says_what_else_it_takes),
              IN_FOLDER(solving_shows_progress_only_on_a_terminal_and_outlasts_an_hours_level),
              IN_FOLDER(a_header_that_differs_from_the_play_fails_to_verify),
              IN_FOLDER(verify_says_why_a_run_is_not_fair_and_fails_for_that_if_asked),
              IN_FOLDER(a_link_does_wherever_a_file_does_and_its_code_is_read_back),
              IN_FOLDER(list_help_and_version_say_what_there_is),
              IN_FOLDER(wrong_usage_exits_with_2_and_names_the_cause),
              IN_FOLDER(a_bad_file_exits_with_1_and_names_the_file_line_and_cause));
}
