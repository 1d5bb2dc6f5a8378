/* Changes to a .pinfo file that follow its schema. Random bytes seldom leave a file that loads, and
 * the faults in rules are in what they do with odd files that do. */
#include "fuzz.h"

#include "marquee/base/names.h"
#include "marquee/base/number.h"
#include "marquee/content/document.h"

double edgy_number(Bench *bench, double min, double max)
{
    if (min == 0 && max == 0)
        min = -(max = 1e9);
    double between = mq_lerp(min, max, bench_roll(bench, 1001) / 1000.0);
    double small = bench_roll(bench, 12) - 2, on_field = bench_roll(bench, MQ_FIELD_HEIGHT);
    double numbers[] = {min, max, min, max, 0, 1e-9, between, small, on_field};
    double number = numbers[bench_roll(bench, MQ_COUNT(numbers))];
    return MQ_CLAMP(number, min, max);
}

static void add_number(Bench *bench, mq_buffer *out, const mq_key *key)
{
    double number = edgy_number(bench, key->min, key->max);
    mq_buffer_add_text(out, mq_real_text(number, key->type == MQ_TYPE_INT ? 0 : 9).text);
}

/* An id is a value from anywhere in the file, as the catalogues are not at hand. */
static void add_borrowed_word(Bench *bench, mq_buffer *out, const mq_document *document,
                              const mq_key *key)
{
    const mq_block *block = &document->blocks.items[bench_roll(bench, document->blocks.count)];
    const mq_assignment *entry = mq_block_find(block, key->name);
    mq_str line = entry ? mq_str_slice(document->text, entry->start, entry->end) : MQ_STR("=W");
    mq_str_cut(&line, '=');
    mq_buffer_add(out, mq_str_trim(line));
}

static void add_item(Bench *bench, mq_buffer *out, const mq_document *document, const mq_key *key)
{
    switch (key->type) {
    case MQ_TYPE_INT:
    case MQ_TYPE_REAL:
        add_number(bench, out, key);
        break;
    case MQ_TYPE_BOOL:
        mq_buffer_add_text(out, bench_roll(bench, 2) ? "yes" : "no");
        break;
    case MQ_TYPE_CHOICE:
        mq_buffer_add_text(out, key->choices[bench_roll(bench, mq_names_count(key->choices))]);
        break;
    case MQ_TYPE_POINT:
        for (int i = 0; i < 2; i++) {
            mq_buffer_add_text(out, i == 0 ? "(" : ", ");
            add_number(bench, out, key);
        }
        mq_buffer_add_char(out, ')');
        break;
    case MQ_TYPE_TUPLE:
        for (const mq_key *part = key->parts; part->name; part++) {
            mq_buffer_add_text(out, part == key->parts ? "(" : ", ");
            add_item(bench, out, document, part);
        }
        mq_buffer_add_char(out, ')');
        break;
    default:
        add_borrowed_word(bench, out, document, key);
        break;
    }
}

static void add_assignment(Bench *bench, mq_buffer *out, const mq_document *document,
                           const mq_key *key)
{
    mq_buffer_printf(out, "\n%s = ", key->name);
    int count = key->item_size ? key->min_count + bench_roll(bench, 4) : 1;
    for (int i = 0; i < count; i++) {
        mq_buffer_add_text(out, i > 0 ? ", " : "");
        add_item(bench, out, document, key);
    }
    mq_buffer_add_char(out, '\n');
}

static const mq_key *pick_key(Bench *bench, const mq_schema *schema, const mq_block *block)
{
    const mq_section *section = schema->sections;
    while (section->name && !mq_name_equal(mq_str_from(section->name), block->name))
        section++;
    int count = 0;
    while (section->name && section->keys[count].name)
        count++;
    return count > 0 ? &section->keys[bench_roll(bench, count)] : NULL;
}

static void add_section(Bench *bench, mq_buffer *out, const mq_document *document,
                        const mq_schema *schema)
{
    int count = 0;
    while (schema->sections[count].name)
        count++;
    const mq_section *section = &schema->sections[bench_roll(bench, count)];
    mq_buffer_printf(out, "\n[%s]", section->name);
    for (const mq_key *key = section->keys; key->name; key++)
        if (!key->fallback && !key->optional)
            add_assignment(bench, out, document, key);
}

mq_str mutate_pinfo(Bench *bench, const mq_schema *schema, mq_str text)
{
    enum { ADD_SECTION, COPY_SECTION, DROP_SECTION, DROP_KEY, KINDS_OF_CHANGE = 12 };
    text = mq_text_decode(&bench->arena, text);
    mq_document document = mq_document_parse(&bench->arena, text);
    if (document.blocks.count == 0)
        return (mq_str){0};
    const mq_block *block = &document.blocks.items[bench_roll(bench, document.blocks.count)];
    const mq_key *key = pick_key(bench, schema, block);
    const mq_assignment *entry = key ? mq_block_find(block, key->name) : NULL;

    /* The bytes from `start` to `end` give way to `middle`. */
    size_t start = block->end, end = block->end;
    mq_buffer middle = {&bench->arena};
    int change = bench_roll(bench, KINDS_OF_CHANGE);
    if (change == ADD_SECTION) {
        add_section(bench, &middle, &document, schema);
    } else if (change == COPY_SECTION) {
        for (int copies = 1 << bench_roll(bench, 7); copies > 0; copies--)
            mq_buffer_add(&middle, mq_str_slice(text, block->header, block->end));
    } else if (change == DROP_SECTION) {
        start = block->start;
    } else if (key) {
        start = entry ? entry->start : start;
        end = entry ? entry->end : end;
        if (change != DROP_KEY)
            add_assignment(bench, &middle, &document, key);
    }
    mq_buffer out = {&bench->arena};
    mq_buffer_add(&out, mq_str_slice(text, 0, start));
    mq_buffer_add(&out, mq_buffer_str(&middle));
    mq_buffer_add(&out, mq_str_slice(text, end, text.size));
    return mq_buffer_str(&out);
}
