/* Reading effects and tracks: the notation, and what is said about mistakes. */
#include "rig.h"

#define BEAT MQ_BLOCKS_PER_SECOND /* at a tempo of 60 */
#define TRACK(track, chords, notes)                                              \
    "[part]\nnotes = " notes "\nin = a\ninstrument = i\ngate = 1\n"              \
    "[pattern]\nid = a\nchords = " chords "\n[instrument]\nid = i\npitch = C2\n" \
    "[track]\ntempo = 60\n" track "\n"

static void assert_note(const mq_score *score, double beat, double beats, int key)
{
    for (const mq_note *note = score->notes; note < score->notes + score->count; note++)
        if (fabs(note->start - beat * BEAT) <= 1 && fabs(note->length - beats * BEAT) <= 1 &&
            note->key == (float)key)
            return;
    fail_msg("no note %d of %g beats at beat %g", key, beats, beat);
}

TEST(steps_share_their_bar_and_holds_cross_it)
{
    Rig *rig = rig_new();
    const mq_score *score =
        track_of(rig, TRACK("order = a", "C3, -", "C4 . f#4+Bb4 x', --x!. .... .... ...."))->score;
    assert_int_equal(score->count, 5);
    assert_note(score, 0, 1, 60);
    assert_note(score, 2, 1, 66);
    assert_note(score, 2, 1, 70);
    assert_note(score, 3, 1 + 2.0 / 4, 48);
    assert_note(score, 4.5, 0.25, 36);
    assert_true(score->notes[4].gain > score->notes[3].gain);
    assert_int_equal(score->period, 8 * BEAT);
    rig_free(rig);
}

TEST(a_part_repeats_and_follows_the_chords)
{
    Rig *rig = rig_new();
    const mq_score *score =
        track_of(rig, TRACK("order = a, a", "C3+E4+G4, F3+A4 G3+B4", "1_ . * 2'"))->score;
    assert_int_equal(score->count, 14);
    assert_note(score, 0, 1, 36);
    assert_note(score, 2, 1, 64);
    assert_note(score, 2, 1, 67);
    assert_note(score, 3, 1, 76);
    assert_note(score, 12, 1, 41);
    assert_note(score, 14, 1, 71);
    rig_free(rig);
}

TEST(full_swing_is_a_triplet_feel)
{
    Rig *rig = rig_new();
    const mq_score *score =
        track_of(rig, TRACK("order = a\nswing = 1\nbeats = 1", "C3", "C4 D4"))->score;
    assert_note(score, 0, 2.0 / 3, 60);
    assert_note(score, 2.0 / 3, 1.0 / 3, 62);
    rig_free(rig);
}

TEST(an_effect_is_its_layers_and_their_tunes)
{
    Rig *rig = rig_new();
    const mq_score *score = effect_of(rig, "notes = C4 . E4 -\nstep = 0.5\nsustain = 1\n"
                                           "[layer]\nof = test\ndelay = 3\nlength = 0.2")
                                ->score;
    assert_int_equal(score->count, 3);
    assert_note(score, 0, 0.5, 60);
    assert_note(score, 1, 1, 64);
    assert_note(score, 3, 0.2, 69);
    rig_free(rig);
}

static const char *complaint(mq_arena *arena, const char *text)
{
    mq_errors errors = {.arena = arena};
    mq_file file = {"f", mq_str_from(text)};
    if (strstr(text, "[track]"))
        assert_false(mq_track_read(arena, file, &(mq_sound){0}, &errors));
    else
        assert_false(mq_sound_bank_read(arena, file, &(mq_sound_bank){0}, &errors));
    return mq_errors_text(arena, &errors);
}

TEST(mistakes_are_named_with_their_place)
{
    static const char *const mistakes[][2] = {
        {TRACK("order = a", "C3, C3", "C4, C4 H4"), "f:2:13: 'H4' is not a step"},
        {TRACK("order = a", "C3", "C4 C"), "f:2:9: 'C' is not a step"},
        {TRACK("order = a", "C3", "C4 C4 C4"), "f:2:9: this bar has 3 steps, which do not fit 4"},
        {TRACK("order = a", "C3+E3", "3"), "f:2:9: the chord in bar 1 of 'a' has no note 3"},
        {TRACK("order = a", ". C3", "1"), "has no note 1"},
        {TRACK("order = a", "C3", "x, x"), "f:3:6: this part has 2 bars, which do not fit the 1"},
        {TRACK("order = a", "x", "x"), "f:8:10: a chord is named notes"},
        {TRACK("order = b", "C3", "x"), "did you mean 'a'"},
        {"[effect]\nid = a\npitch = high", "f:3:9: pitch must be a note"},
        {"[effect]\nid = a\ncutoff_to = 100", "f:3:13: cutoff_to needs a cutoff"},
        {"[effect]\nid = a\nnotes = *", "f:3:9: an effect has no chords"},
        {"[effect]\nid = a\ndelay = 2\nrepeat = 1", "f:4:10: 'a' repeats before its last note"},
    };
    mq_arena arena = {0};
    for (int i = 0; i < MQ_COUNT(mistakes); i++)
        assert_contains(complaint(&arena, mistakes[i][0]), mistakes[i][1]);
    mq_arena_free(&arena);
}

static const char *repeated(mq_arena *arena, const char *text, int times)
{
    mq_buffer buffer = {arena};
    for (int i = 0; i < times; i++)
        mq_buffer_add_text(&buffer, text);
    return buffer.data;
}

TEST(each_limit_is_named)
{
    mq_arena arena = {0};
    const char *order = repeated(&arena, ", a", 127);
    const char *const pasts[][2] = {
        {mq_format(&arena, TRACK("order = a", "C3", "%s"), repeated(&arena, "x", 65540)),
         "a file holds at most 65536 notes"},
        {mq_format(&arena, TRACK("order = a%s", "C3", "%s"), repeated(&arena, "x", 516), order),
         "written out, the track has more than 65536 notes"},
        {mq_format(&arena, TRACK("order = a%s", "C3, -", "x"), order),
         "lasts 1024 seconds, and the limit is 600"},
        {mq_format(&arena, "[effect]\nid = a\nnotes = %s", repeated(&arena, "x", 257)),
         "at most 256 steps"},
        {mq_format(&arena, "[effect]\nid = a\n%s", repeated(&arena, "[layer]\nof = a\n", 8)),
         "'a' has more than 8 voices"},
    };
    for (int i = 0; i < MQ_COUNT(pasts); i++)
        assert_contains(complaint(&arena, pasts[i][0]), pasts[i][1]);
    mq_arena_free(&arena);
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(steps_share_their_bar_and_holds_cross_it),
              cmocka_unit_test(a_part_repeats_and_follows_the_chords),
              cmocka_unit_test(full_swing_is_a_triplet_feel),
              cmocka_unit_test(an_effect_is_its_layers_and_their_tunes),
              cmocka_unit_test(mistakes_are_named_with_their_place),
              cmocka_unit_test(each_limit_is_named));
}
