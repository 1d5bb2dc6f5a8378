/* Renders every effect and track of the cabinet and of every game, and holds them to the figures in
 * docs/sound.md. A new game's sounds are found without being listed. */
#include "../meter.h"
#include "rig.h"

#include "marquee/platform/disk.h"

#define TRACK_LUFS (-23)
#define SHORTEST_TRACK_SECONDS 45
#define QUIETEST_EFFECT_LUFS (-36)
#define LOUDEST_EFFECT_LUFS (-9)

typedef struct {
    mq_arena arena;
    mq_errors faults;
    int tracks, effects;
} Survey;

static void expect(Survey *survey, const char *name, const char *what, double value, double low,
                   double high)
{
    if (!(value >= low && value <= high))
        mq_fail(&survey->faults, name, "%s is %.3f, and should be %g to %g", what, value, low,
                high);
}

static mq_measures check_sound(Survey *survey, const char *name, const mq_sound *sound)
{
    mq_measures measures = mq_measure(sound, NULL);
    expect(survey, name, "its peak", measures.peak, 0, MQ_MIX_CEILING);
    expect(survey, name, "its first or last sample", measures.edge, 0, 0.02);
    expect(survey, name, "the count of voices cut short", measures.cut_count, 0, 0);
    return measures;
}

static void check_effects(Survey *survey, mq_file file)
{
    mq_sound_bank bank = {0};
    mq_sound_bank_read(&survey->arena, file, &bank, &survey->faults);
    for (int i = 0; i < bank.count; i++, survey->effects++) {
        const char *name = mq_format(&survey->arena, "%s: %s", file.name, bank.ids[i]);
        expect(survey, name, "its loudness", check_sound(survey, name, &bank.sounds[i]).loudness,
               QUIETEST_EFFECT_LUFS, LOUDEST_EFFECT_LUFS);
    }
}

static void check_track(Survey *survey, mq_file file)
{
    mq_sound track;
    if (!mq_track_read(&survey->arena, file, &track, &survey->faults))
        return;
    survey->tracks++;
    mq_measures measures = check_sound(survey, file.name, &track);
    expect(survey, file.name, "its length", mq_sound_seconds(&track), SHORTEST_TRACK_SECONDS, 600);
    expect(survey, file.name, "its loudness", measures.loudness, TRACK_LUFS - 1, TRACK_LUFS + 1);
    expect(survey, file.name, "its quietest passage", measures.quietest, TRACK_LUFS - 6,
           TRACK_LUFS);
    expect(survey, file.name, "the sharpness of its seam", measures.seam, 0, 1);
    expect(survey, file.name, "its offset", measures.offset, 0, 0.005);
}

static void check_folder(Survey *survey, const char *owner)
{
    const char *folder = mq_format(&survey->arena, "%s/sound", owner);
    mq_entries entries = mq_path_list(mq_system_files(), &survey->arena, folder);
    MQ_EACH (const mq_entry, entry, entries) {
        mq_file file = {mq_format(&survey->arena, "%s/%s", folder, entry->name)};
        if (mq_path_read(mq_system_files(), &survey->arena, file.name, MQ_MAX_PINFO_BYTES,
                         &file.bytes, &survey->faults))
            (strcmp(entry->name, "effects.pinfo") == 0 ? check_effects : check_track)(survey, file);
    }
}

TEST(every_sound_is_even_clean_and_long_enough)
{
    Survey survey = {.faults.arena = &survey.arena};
    check_folder(&survey, "engine/cabinet");
    mq_entries games = mq_path_list(mq_system_files(), &survey.arena, "games");
    MQ_EACH (const mq_entry, game, games)
        check_folder(&survey, mq_format(&survey.arena, "games/%s", game->name));
    if (survey.faults.total > 0)
        fail_msg("\n%s", mq_errors_text(&survey.arena, &survey.faults));
    assert_true(survey.tracks >= 8 && survey.effects >= 10);
    mq_arena_free(&survey.arena);
}

TEST(the_examples_in_the_manual_are_as_good)
{
    Survey survey = {.faults.arena = &survey.arena};
    mq_str manual;
    require(mq_path_read(mq_system_files(), &survey.arena, "docs/sound.md", MQ_MAX_PINFO_BYTES,
                         &manual, &survey.faults));
    mq_file examples[2];
    const char *rest = manual.data;
    for (int i = 0; i < MQ_COUNT(examples); i++) {
        const char *start = strstr(rest, "```ini\n");
        require(start);
        start += strlen("```ini\n");
        rest = strstr(start, "```");
        require(rest);
        examples[i] = (mq_file){"docs/sound.md", {start, (size_t)(rest - start)}};
    }
    check_effects(&survey, examples[0]);
    mq_track_read(&survey.arena, examples[1], &(mq_sound){0}, &survey.faults);
    assert_string_equal(mq_errors_text(&survey.arena, &survey.faults), "");
    mq_arena_free(&survey.arena);
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(every_sound_is_even_clean_and_long_enough),
              cmocka_unit_test(the_examples_in_the_manual_are_as_good));
}
