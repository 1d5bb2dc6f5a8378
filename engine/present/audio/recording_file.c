/* WAV and Ogg Vorbis files, decoded whole to 16-bit samples. */
#include "score.h"

#include "marquee/base/record.h"

#include <math.h>
#include <string.h>

#define STB_VORBIS_HEADER_ONLY
#include "vorbis.h"

#define LOWEST_RATE 4000
#define HIGHEST_RATE 192000
/* The decoder takes all of its memory from one block. Real files need about 200 KB. */
#define VORBIS_WORKSPACE_BYTES (4 << 20)

#define OGG_CHECKSUM_AT 22
#define OGG_POLYNOMIAL 0x04C11DB7U

enum { WAV_INTEGERS = 1, WAV_FLOATS = 3, WAV_EXTENSIBLE = 0xFFFE };

typedef struct {
    uint64_t encoding, channels, rate, bits;
} WavFormat;

/* Checks a recording's shape, and makes room for its samples. */
static int16_t *prepare(mq_arena *arena, const char *name, uint64_t channels, uint64_t rate,
                        uint64_t frames, mq_recording *recording, mq_errors *errors)
{
    if (channels != 1 && channels != 2) {
        mq_fail(errors, name, "it has %u channels; save it as mono or stereo", (unsigned)channels);
    } else if (rate < LOWEST_RATE || rate > HIGHEST_RATE) {
        mq_fail(errors, name, "its rate of %u Hz is not within %d and %d", (unsigned)rate,
                LOWEST_RATE, HIGHEST_RATE);
    } else if (frames == 0) {
        mq_fail(errors, name, "it holds no sound");
    } else if (frames > MQ_MAX_RECORDING_FRAMES) {
        mq_fail(errors, name, "it is longer than the limit of %d frames", MQ_MAX_RECORDING_FRAMES);
    } else {
        int16_t *samples = mq_arena_alloc_raw(arena, (size_t)(frames * channels) * sizeof(int16_t));
        *recording = (mq_recording){samples, (int)frames, (int)channels, (int)rate};
        return samples;
    }
    return NULL;
}

/* The body of the first chunk with that tag. One that is cut short gives what there is: programs
 * that write to a pipe cannot go back to fill in its size. */
static bool find_chunk(mq_str chunks, const char *tag, mq_str *body)
{
    mq_reader reader = {chunks};
    for (;;) {
        mq_str found = mq_take_bytes(&reader, 4);
        uint64_t size = mq_take_le(&reader, 4);
        if (reader.failed)
            return false;
        *body = mq_take_bytes(&reader, (size_t)MQ_MIN(size, reader.rest.size));
        if (mq_str_is(found, tag))
            return true;
        mq_take_bytes(&reader, size % 2);
    }
}

static WavFormat read_format(mq_str chunk)
{
    mq_reader reader = {chunk};
    WavFormat format;
    format.encoding = mq_take_le(&reader, 2);
    format.channels = mq_take_le(&reader, 2);
    format.rate = mq_take_le(&reader, 4);
    mq_take_bytes(&reader, 6); /* bytes a second, and a frame */
    format.bits = mq_take_le(&reader, 2);
    if (format.encoding == WAV_EXTENSIBLE) {
        mq_take_bytes(&reader, 8); /* the extension's size, valid bits and speakers */
        format.encoding = mq_take_le(&reader, 2);
    }
    return format;
}

static int16_t take_sample(mq_reader *reader, WavFormat format)
{
    uint32_t bits = (uint32_t)mq_take_le(reader, (size_t)format.bits / 8);
    if (format.encoding == WAV_FLOATS) {
        float value;
        memcpy(&value, &bits, sizeof value);
        return (int16_t)(isnan(value) ? 0 : MQ_CLAMP(value, -1.0F, 1.0F) * INT16_MAX);
    }
    if (format.bits == 8)
        return (int16_t)(((int)bits - 128) * 256);
    return (int16_t)(bits >> (format.bits - 16));
}

static bool read_wav(mq_arena *arena, mq_file file, mq_recording *recording, mq_errors *errors)
{
    mq_str chunks = mq_str_slice(file.bytes, 12, file.bytes.size);
    mq_str header, data;
    if (!find_chunk(chunks, "fmt ", &header) || !find_chunk(chunks, "data", &data))
        return mq_fail(errors, file.name, "this WAV file is damaged or cut short");
    WavFormat format = read_format(header);
    bool integers = format.encoding == WAV_INTEGERS && format.bits % 8 == 0 && format.bits >= 8 &&
                    format.bits <= 32;
    if (!integers && !(format.encoding == WAV_FLOATS && format.bits == 32))
        return mq_fail(errors, file.name,
                       "its samples must be 8, 16, 24 or 32-bit integers, or 32-bit floats");
    uint64_t frames = data.size / (format.bits / 8) / MQ_MAX(format.channels, 1);
    int16_t *samples =
        prepare(arena, file.name, format.channels, format.rate, frames, recording, errors);
    if (!samples)
        return false;
    mq_reader reader = {data};
    for (int i = 0; i < recording->frames * recording->channels; i++)
        samples[i] = take_sample(&reader, format);
    return true;
}

/* The checksum of an Ogg page, which counts its own four bytes as zeros. */
static uint32_t page_checksum(mq_str page, const uint32_t table[256])
{
    uint32_t sum = 0;
    for (size_t i = 0; i < page.size; i++) {
        bool own = i >= OGG_CHECKSUM_AT && i < OGG_CHECKSUM_AT + sizeof sum;
        sum = sum << 8 ^ table[sum >> 24 ^ (own ? 0 : (uint8_t)page.data[i])];
    }
    return sum;
}

/* stb_vorbis skips these checksums, and trusts what it decodes. Bytes after the last page, such as
 * a tag, are left out. Returns nothing if a page is damaged. */
static mq_str whole_pages(mq_str bytes)
{
    uint32_t table[256];
    for (uint32_t byte = 0; byte < 256; byte++) {
        table[byte] = byte << 24;
        for (int bit = 0; bit < 8; bit++)
            table[byte] = table[byte] << 1 ^ (table[byte] >> 31 ? OGG_POLYNOMIAL : 0);
    }
    mq_reader reader = {bytes};
    while (mq_str_starts_with(reader.rest, "OggS")) {
        mq_str page = reader.rest;
        mq_take_bytes(&reader, OGG_CHECKSUM_AT);
        uint64_t checksum = mq_take_le(&reader, 4);
        mq_str segments = mq_take_bytes(&reader, (size_t)mq_take_le(&reader, 1));
        for (size_t i = 0; i < segments.size; i++)
            mq_take_bytes(&reader, (uint8_t)segments.data[i]);
        page.size -= reader.rest.size;
        if (reader.failed || page_checksum(page, table) != checksum)
            return (mq_str){0};
    }
    return mq_str_slice(bytes, 0, bytes.size - reader.rest.size);
}

/* The packet of that number, joined from its segments. */
static mq_str ogg_packet(mq_arena *arena, mq_str pages, int number)
{
    mq_buffer packet = {.arena = arena};
    for (mq_reader reader = {pages}; reader.rest.size && number >= 0;) {
        mq_take_bytes(&reader, OGG_CHECKSUM_AT + 4);
        mq_str segments = mq_take_bytes(&reader, (size_t)mq_take_le(&reader, 1));
        for (size_t i = 0; i < segments.size; i++) {
            mq_str segment = mq_take_bytes(&reader, (uint8_t)segments.data[i]);
            if (number == 0)
                mq_buffer_add(&packet, segment);
            number -= segment.size < UINT8_MAX;
        }
    }
    return mq_buffer_str(&packet);
}

/* stb_vorbis believes the lengths in the comment header, whatever the packet's size. */
static bool comments_fit(mq_str packet)
{
    mq_reader reader = {packet};
    mq_take_bytes(&reader, sizeof "vorbis");
    mq_take_bytes(&reader, (size_t)mq_take_le(&reader, 4));
    for (uint64_t left = mq_take_le(&reader, 4); left > 0 && !reader.failed; left--)
        mq_take_bytes(&reader, (size_t)mq_take_le(&reader, 4));
    return !reader.failed;
}

static bool decode_vorbis(mq_arena *arena, const char *name, stb_vorbis *decoder,
                          mq_recording *recording, mq_errors *errors)
{
    stb_vorbis_info info = stb_vorbis_get_info(decoder);
    int16_t *samples = prepare(arena, name, (uint64_t)info.channels, info.sample_rate,
                               stb_vorbis_stream_length_in_samples(decoder), recording, errors);
    if (!samples)
        return false;
    recording->frames = stb_vorbis_get_samples_short_interleaved(decoder, info.channels, samples,
                                                                 recording->frames * info.channels);
    return recording->frames > 0 || mq_fail(errors, name, "it holds no sound");
}

static bool read_ogg(mq_arena *arena, mq_file file, mq_recording *recording, mq_errors *errors)
{
    file.bytes = whole_pages(file.bytes);
    if (file.bytes.size == 0)
        return mq_fail(errors, file.name, "this Ogg file is damaged or cut short");
    mq_arena scratch = {0};
    stb_vorbis_alloc workspace = {mq_arena_alloc(&scratch, VORBIS_WORKSPACE_BYTES),
                                  VORBIS_WORKSPACE_BYTES};
    stb_vorbis *decoder = NULL;
    if (comments_fit(ogg_packet(&scratch, file.bytes, 1)))
        decoder = stb_vorbis_open_memory((const unsigned char *)file.bytes.data,
                                         (int)file.bytes.size, NULL, &workspace);
    bool read = decoder ? decode_vorbis(arena, file.name, decoder, recording, errors)
                        : mq_fail(errors, file.name, "this Ogg file does not hold Vorbis sound");
    mq_arena_free(&scratch);
    return read;
}

bool mq_recording_read(mq_arena *arena, mq_file file, mq_sound *sound, mq_errors *errors)
{
    if (file.bytes.size > MQ_MAX_RECORDING_BYTES)
        return mq_fail(errors, file.name, "a recording may be at most %d MiB",
                       (int)(MQ_MAX_RECORDING_BYTES >> 20));
    bool is_wav = mq_str_starts_with(file.bytes, "RIFF") &&
                  mq_str_is(mq_str_slice(file.bytes, 8, 12), "WAVE");
    if (!is_wav && !mq_str_starts_with(file.bytes, "OggS"))
        return mq_fail(errors, file.name, "this is not a WAV or Ogg Vorbis file");
    mq_recording *recording = MQ_NEW(arena, mq_recording);
    if (!(is_wav ? read_wav : read_ogg)(arena, file, recording, errors))
        return false;
    *sound = (mq_sound){.recording = recording};
    return true;
}
