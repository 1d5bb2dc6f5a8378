/* Every level and data file of every game, as other people's editors and habits would save it. */
#include "marquee/base/number.h"
#include "marquee/base/record.h"
#include "marquee/base/utf8.h"
#include "marquee/cabinet/view.h"
#include "marquee/content/document.h"
#include "marquee/run/bundle.h"
#include "support/test.h"

#include <ctype.h>

typedef enum { UTF8, UTF8_MARKED, UTF16_LITTLE, UTF16_BIG } Encoding;

/* Zero leaves each as it is. */
typedef struct {
    const char *name;
    Encoding encoding;
    const char *newline, *indent, *assign;
    const char *plus, *minus, *point, *whole; /* how a lone number is spelt */
    const char *open_quote, *close_quote;     /* round a name */
    bool shouts, reverses_keys;
} Habit;

static const Habit habits[] = {
    {"Notepad", UTF8_MARKED, .newline = "\r\n"},
    {"PowerShell", UTF16_LITTLE, .newline = "\r\n", .shouts = true},
    {"an old Mac", UTF16_BIG, .newline = "\r", .assign = ":"},
    {"a word processor", .indent = "\t", .assign = "\u00A0=\u00A0", .minus = "\u2212",
     .open_quote = "\u201C", .close_quote = "\u201D"},
    {"a spreadsheet", .plus = "+", .point = ",", .whole = ".0", .open_quote = "\"",
     .close_quote = "\"", .reverses_keys = true},
};

static const char *or_else(const char *text, const char *usual)
{
    return text ? text : usual;
}

static void add_name(mq_buffer *out, mq_str name, const Habit *habit)
{
    for (size_t i = 0; i < name.size; i++) {
        char shouted = name.data[i] == '_' ? '-' : (char)toupper((unsigned char)name.data[i]);
        mq_buffer_add_char(out, habit->shouts ? shouted : name.data[i]);
    }
}

static void add_number(mq_buffer *out, mq_str number, const Habit *habit)
{
    bool negative = number.data[0] == '-';
    mq_str fraction = mq_str_slice(number, negative, number.size);
    mq_str whole = mq_str_cut(&fraction, '.');
    mq_buffer_add_text(out, negative ? or_else(habit->minus, "-") : or_else(habit->plus, ""));
    mq_buffer_add(out, whole);
    if (fraction.size == 0)
        mq_buffer_add_text(out, or_else(habit->whole, ""));
    else /* 1,250 could be a thousand and more, and is refused */
        mq_buffer_add_text(out, fraction.size == 3 ? "." : or_else(habit->point, "."));
    mq_buffer_add(out, fraction);
}

static void add_entry(mq_buffer *out, mq_str text, const mq_assignment *entry, const Habit *habit)
{
    mq_str line = mq_str_slice(text, entry->start, entry->end);
    mq_str value = mq_str_trim(mq_str_slice(line, strcspn(line.data, "=:") + 1, line.size));
    mq_buffer_printf(out, "\n%s", or_else(habit->indent, ""));
    add_name(out, entry->key, habit);
    mq_buffer_add_text(out, or_else(habit->assign, " = "));
    double number;
    if (mq_parse_real(value, &number))
        add_number(out, value, habit);
    else if (habit->open_quote && mq_str_is(entry->key, "name") && value.data[0] != '"')
        mq_buffer_printf(out, "%s%.*s%s", habit->open_quote, MQ_STR_ARGS(value),
                         habit->close_quote);
    else
        mq_buffer_add(out, value);
}

static void add_character(mq_buffer *out, uint32_t character, Encoding encoding)
{
    require(character <= UINT16_MAX);
    if (encoding == UTF16_BIG)
        character = (character >> 8 | character << 8) & UINT16_MAX;
    if (encoding == UTF16_BIG || encoding == UTF16_LITTLE)
        mq_put_le(out, character, 2);
    else
        mq_utf8_add(out, character);
}

static mq_str encode(mq_arena *arena, mq_str text, const Habit *habit)
{
    mq_buffer out = {arena};
    if (habit->encoding != UTF8)
        add_character(&out, 0xFEFF, habit->encoding);
    while (text.size > 0) {
        uint32_t character = mq_utf8_next(&text);
        if (character != '\n')
            add_character(&out, character, habit->encoding);
        else
            for (const char *end = or_else(habit->newline, "\n"); *end; end++)
                add_character(&out, (uint32_t)*end, habit->encoding);
    }
    return mq_buffer_str(&out);
}

/* The result has no comments between its lines, and no last newline. */
static mq_str respell(mq_arena *arena, mq_str text, const Habit *habit)
{
    mq_document document = mq_document_parse(arena, text);
    mq_buffer out = {arena};
    MQ_EACH (const mq_block, block, document.blocks) {
        mq_buffer_add_text(&out, "\n\n[");
        add_name(&out, block->name, habit);
        mq_buffer_add_char(&out, ']');
        for (int i = 0, last = block->entries.count - 1; i <= last; i++)
            add_entry(&out, text, &block->entries.items[habit->reverses_keys ? last - i : i],
                      habit);
    }
    return encode(arena, mq_buffer_str(&out), habit);
}

typedef struct {
    mq_files shipped;
    const Habit *habit;
} Typist;

static bool read_respelt(void *self, mq_arena *arena, const char *name, mq_file *file,
                         mq_errors *errors)
{
    const Typist *typist = self;
    if (!typist->shipped.read(typist->shipped.self, arena, name, file, errors))
        return false;
    file->bytes = respell(arena, file->bytes, typist->habit);
    return true;
}

static uint64_t data_hash(const mq_rules *rules, mq_files files, const char *habit)
{
    mq_arena arena = {0};
    mq_errors errors = {.arena = &arena};
    const mq_bundle *bundle =
        mq_bundle_load(&arena, rules, &files, (mq_bundle_options){0}, &errors);
    if (!bundle)
        fail_msg("as saved by %s:\n%s", habit, mq_errors_text(&arena, &errors));
    uint64_t hash = mq_bundle_data_hash(bundle);
    mq_arena_free(&arena);
    return hash;
}

TEST(every_game_reads_the_same_however_its_files_are_saved)
{
    mq_library *library = mq_library_open((mq_library_options){mq_embedded_packs()});
    mq_games games = mq_listed_games();
    assert_true(games.count > 0);
    MQ_EACH (const mq_game, game, games) {
        uint64_t clean = data_hash(game->rules, mq_library_files(library), "its author");
        for (int i = 0; i < MQ_COUNT(habits); i++) {
            Typist typist = {mq_library_files(library), &habits[i]};
            if (data_hash(game->rules, (mq_files){&typist, read_respelt}, habits[i].name) != clean)
                fail_msg("%s reads differently as saved by %s", game->rules->id, habits[i].name);
        }
    }
    mq_library_close(library);
}

int main(void)
{
    RUN_TESTS(cmocka_unit_test(every_game_reads_the_same_however_its_files_are_saved));
}
