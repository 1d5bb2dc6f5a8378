/* marquee-sound: measures the sounds of a file, and renders one of them to WAV. */
#include "meter.h"

#include "marquee/base/names.h"
#include "marquee/platform/disk.h"

#include <stdio.h>

enum { EXIT_DONE, EXIT_BAD_FILE, EXIT_USAGE };

static const char usage[] = "usage: marquee-sound FOLDER/effects.pinfo [EFFECT [OUT.wav]]\n"
                            "       marquee-sound TRACK.pinfo|IN.wav|IN.ogg [OUT.wav]\n";

static bool report(mq_arena *arena, const char *name, const mq_sound *sound, const char *out,
                   mq_errors *errors)
{
    mq_buffer wav = {arena};
    mq_measures measures = mq_measure(sound, out ? &wav : NULL);
    printf("%-16s %6.2f s  peak %.2f  %5.1f LUFS  %2d voices", name, mq_sound_seconds(sound),
           measures.peak, measures.loudness, measures.most_voices);
    if (sound->score && sound->score->is_track)
        printf("  quietest %5.1f LUFS  seam %.2f", measures.quietest, measures.seam);
    puts(measures.cut_count > 0 ? "  (too many voices)" : "");
    return !out || mq_path_write(mq_system_files(), out, mq_buffer_str(&wav), errors);
}

/* `id` and `out` may be NULL. */
static bool report_effects(mq_arena *arena, mq_file file, const char *id, const char *out,
                           mq_errors *errors)
{
    mq_sound_bank bank;
    if (!mq_sound_bank_read(arena, file, &bank, errors))
        return false;
    if (!id) {
        for (int i = 0; i < bank.count; i++)
            report(arena, bank.ids[i], &bank.sounds[i], NULL, errors);
        return true;
    }
    int index = mq_names_find(bank.ids, mq_str_from(id));
    if (index < 0)
        return mq_fail(errors, file.name, "%s",
                       mq_names_complaint(arena, "effect", mq_str_from(id), bank.ids));
    return report(arena, bank.ids[index], &bank.sounds[index], out, errors);
}

static bool report_sound(mq_arena *arena, mq_file file, const char *out, mq_errors *errors)
{
    mq_str name = mq_path_name(mq_str_from(file.name));
    mq_sound sound;
    bool is_track = mq_str_ends_with(name, ".pinfo");
    return (is_track ? mq_track_read : mq_recording_read)(arena, file, &sound, errors) &&
           report(arena, mq_str_copy(arena, name), &sound, out, errors);
}

int main(int argc, char **argv)
{
    bool is_bank = argc > 1 && mq_str_is(mq_path_name(mq_str_from(argv[1])), "effects.pinfo");
    if (argc < 2 || argc > (is_bank ? 4 : 3) || argv[1][0] == '-') {
        fputs(usage, stderr);
        return EXIT_USAGE;
    }
    mq_arena arena = {0};
    mq_errors errors = {.arena = &arena};
    mq_file file = {argv[1]};
    bool done = mq_path_read(mq_system_files(), &arena, file.name, MQ_MAX_RECORDING_BYTES,
                             &file.bytes, &errors);
    if (done && is_bank)
        done = report_effects(&arena, file, argv[2], argc > 3 ? argv[3] : NULL, &errors);
    else if (done)
        done = report_sound(&arena, file, argv[2], &errors);
    fputs(mq_errors_text(&arena, &errors), stderr);
    mq_arena_free(&arena);
    return done ? EXIT_DONE : EXIT_BAD_FILE;
}
