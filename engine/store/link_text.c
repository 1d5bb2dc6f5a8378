/* A payload is only letters and digits, which no chat or mail program changes or drops, so whatever
 * else is found inside one can be skipped. It states its length, so whatever follows can be too. */
#include "link_text.h"

#include "deflate.h"

#include "marquee/base/hash.h"
#include "marquee/base/record.h"
#include "marquee/store/links.h"

#include <string.h>

#define MARKER "open="
#define SCHEME "marquee:"
#define CHECKSUM_RANGE 56800235584U /* 62 to the power of its digits */

enum {
    VERSION = 1,
    BASE = 62,
    COUNT_DIGITS = 2,
    CHECKSUM_DIGITS = 6,
    HEAD_DIGITS = 1 + COUNT_DIGITS + CHECKSUM_DIGITS,
    GROUP_DIGITS = 11,
    GROUP_BYTES = 8,
    LONGEST_MESSAGE = 8 * MQ_MAX_LINK, /* that a link is looked for in */
};

static const char digits[] = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

static int digit_of(char letter)
{
    const char *found = letter ? strchr(digits, letter) : NULL;
    return found ? (int)(found - digits) : -1;
}

static void put_number(mq_buffer *out, uint64_t number, int count)
{
    char *place = mq_buffer_extend(out, (size_t)count);
    for (; count-- > 0; number /= BASE)
        place[count] = digits[number % BASE];
}

static uint64_t take_number(const char **place, int count)
{
    uint64_t number = 0;
    while (count-- > 0)
        number = number * BASE + (uint64_t)digit_of(*(*place)++);
    return number;
}

void mq_link_spell_packed(mq_buffer *out, mq_str packed)
{
    mq_buffer groups = {.arena = out->arena};
    for (mq_reader reader = {.rest = packed}; reader.rest.size;)
        put_number(&groups, mq_take_le(&reader, MQ_MIN(reader.rest.size, GROUP_BYTES)),
                   GROUP_DIGITS);
    put_number(out, VERSION, 1);
    put_number(out, groups.size / GROUP_DIGITS, COUNT_DIGITS);
    put_number(out, mq_hash(mq_buffer_str(&groups), 0) % CHECKSUM_RANGE, CHECKSUM_DIGITS);
    mq_buffer_add(out, mq_buffer_str(&groups));
}

const char *mq_link_spell(mq_arena *arena, const char *site, mq_str body, int most,
                          const char *what, mq_errors *errors)
{
    if (body.size > MQ_MAX_PINFO_BYTES) {
        mq_fail(errors, NULL, "%s is over the limit of 4 MiB for a link: send it as a file", what);
        return NULL;
    }
    mq_buffer packed = {.arena = arena}, link = {.arena = arena};
    mq_put_varint(&packed, body.size);
    mq_deflate(&packed, body);
    mq_str rest = mq_str_from(site);
    mq_str page = mq_str_trim(mq_str_cut(&rest, '#'));
    bool is_whole = mq_str_ends_with(page, "/") || mq_str_ends_with(page, ".html") ||
                    memchr(page.data, '?', page.size);
    mq_buffer_printf(&link, "%.*s%s" MARKER, MQ_STR_ARGS(page),
                     !page.size ? SCHEME
                     : is_whole ? "#"
                                : "/#");
    mq_link_spell_packed(&link, mq_buffer_str(&packed));
    if (link.size <= (size_t)most)
        return link.data;
    mq_fail(errors, NULL,
            "%s is too long for a link (%d characters, and the limit is %d): send it as a file",
            what, (int)link.size, most);
    return NULL;
}

static int hex_of(char letter)
{
    int digit = digit_of((char)(letter >= 'a' && letter <= 'f' ? letter - 'a' + 'A' : letter));
    return digit < 16 ? digit : -1;
}

/* Markup that may stand inside a link, and is spelt with letters. */
static size_t markup_at_end(mq_str text)
{
    static const char *const marks[] = {"&gt;", "&amp;", "&shy;", "&nbsp;", "&#8203;",
                                        "<br>", "<br/>", "<wbr>", "\\n",    "\\r"};
    for (int i = 0; i < MQ_COUNT(marks); i++)
        if (mq_str_ends_with(text, marks[i]))
            return strlen(marks[i]);
    return 0;
}

/* Undoes percent signs, to any depth, and drops markup, spaces and the marks of quoted lines. */
static mq_str unmangle(mq_arena *arena, mq_str text)
{
    text = mq_str_slice(text, 0, LONGEST_MESSAGE);
    char *out = mq_arena_alloc(arena, text.size + 1);
    size_t size = 0;
    for (size_t i = 0; i < text.size; i++) {
        out[size++] = text.data[i];
        while (size >= 3 && out[size - 3] == '%' && hex_of(out[size - 2]) >= 0 &&
               hex_of(out[size - 1]) >= 0) {
            out[size - 3] = (char)(hex_of(out[size - 2]) * 16 + hex_of(out[size - 1]));
            size -= 2;
        }
        unsigned char last = (unsigned char)out[size - 1];
        /* Mail breaks a long line with a '=' at its end. */
        bool is_break = (last == '\r' || last == '\n') && size > 1 && out[size - 2] == '=' &&
                        !mq_str_ends_with((mq_str){out, size - 1}, MARKER);
        size_t dropped = is_break ? 2 : markup_at_end((mq_str){out, size});
        size -= dropped ? dropped : last <= ' ' || last > '~' || last == '>';
    }
    out[size] = '\0';
    return (mq_str){out, size};
}

/* Where the payload starts, or NULL. */
static const char *find_payload(mq_str text)
{
    for (const char *found = text.data; (found = strstr(found, MARKER)); found++) {
        if (found != text.data && !strchr("#&:", found[-1]))
            continue;
        const char *payload = found + strlen(MARKER);
        payload += strspn(payload, "=");
        /* Mail writes '=' as "=3D", and no payload starts so. */
        return payload + (strncmp(payload, "3D", 2) == 0 ? 2 : 0);
    }
    return NULL;
}

bool mq_is_site(const char *text)
{
    mq_str site = mq_str_from(text);
    return text && (mq_str_starts_with(site, "http://") || mq_str_starts_with(site, "https://")) &&
           !strpbrk(text, " \t\r\n\"<>");
}

const char *mq_site_option(mq_disk *disk, mq_arena *arena)
{
    mq_file file = {.name = "options.pinfo"};
    const char *site = mq_disk_read(disk, arena, file.name, MQ_MAX_PINFO_BYTES, &file.bytes,
                                    &(mq_errors){.arena = arena})
                           ? mq_pinfo_peek(arena, file, "options", "site")
                           : NULL;
    return mq_is_site(site) ? site : NULL;
}

bool mq_is_link(mq_str text)
{
    mq_arena arena = {0};
    text = unmangle(&arena, text);
    bool is_link = find_payload(text) || mq_str_starts_with(text, SCHEME) || mq_is_site(text.data);
    mq_arena_free(&arena);
    return is_link;
}

static bool unpack(mq_arena *arena, mq_str groups, mq_str *body, mq_errors *errors)
{
    mq_buffer packed = {.arena = arena};
    for (const char *place = groups.data; place < groups.data + groups.size;)
        mq_put_le(&packed, take_number(&place, GROUP_DIGITS), GROUP_BYTES);
    mq_reader reader = {.rest = mq_buffer_str(&packed)};
    uint64_t size = mq_take_varint(&reader);
    if (size > MQ_MAX_PINFO_BYTES)
        return mq_fail(errors, MQ_LINK_NAME, "what it holds is over the limit of 4 MiB");
    return (!reader.failed && mq_inflate(arena, reader.rest, (size_t)size, body)) ||
           mq_fail(errors, MQ_LINK_NAME, "it is damaged: it does not unpack to the size it states");
}

bool mq_link_unspell(mq_arena *arena, mq_str text, mq_str *body, mq_errors *errors)
{
    const char *payload = find_payload(unmangle(arena, text));
    if (!payload)
        return mq_fail(errors, MQ_LINK_NAME,
                       "it was cut short, or is not one of Marquee's: it has no '#" MARKER "'");
    mq_buffer kept = {.arena = arena};
    for (; *payload; payload++)
        if (digit_of(*payload) >= 0)
            mq_buffer_add_char(&kept, *payload);
    if (kept.size < HEAD_DIGITS)
        return mq_fail(errors, MQ_LINK_NAME, "it was cut short: copy the whole of it");

    const char *place = kept.data;
    uint64_t version = take_number(&place, 1);
    if (version != VERSION)
        return mq_fail(errors, MQ_LINK_NAME,
                       "it is from a newer release, or is damaged: its format is version %d, and "
                       "this release reads %d",
                       (int)version, VERSION);
    size_t size = (size_t)take_number(&place, COUNT_DIGITS) * GROUP_DIGITS;
    uint64_t checksum = take_number(&place, CHECKSUM_DIGITS);
    if (kept.size < HEAD_DIGITS + size)
        return mq_fail(errors, MQ_LINK_NAME,
                       "it was cut short, by %d of %d characters: copy the whole of it",
                       (int)(HEAD_DIGITS + size - kept.size), (int)(HEAD_DIGITS + size));
    mq_str groups = {place, size};
    if (mq_hash(groups, 0) % CHECKSUM_RANGE != checksum)
        return mq_fail(errors, MQ_LINK_NAME,
                       "it was changed or cut short on its way: its checksum does not match");
    return unpack(arena, groups, body, errors);
}
