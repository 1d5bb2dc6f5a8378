/* The shapes of a value: lists, tuples and defaults. bind_scalar.c reads what is in them. */
#include "binder.h"

#include "marquee/base/number.h"

#include <math.h>
#include <string.h>

#define PERCENT_TOLERANCE 1e-6

static bool is_text(const mq_key *key)
{
    return key->type == MQ_TYPE_TEXT || key->type == MQ_TYPE_ID || key->type == MQ_TYPE_NAME;
}

static bool is_digit(char byte)
{
    return byte >= '0' && byte <= '9';
}

/* Finds the commas in a row of numbers that may not be separators: the one in "1,000", and those
 * in "0,4, 0,5", where spaces tell two kinds of comma apart. */
static bool check_commas(Binder *binder, mq_value value, bool allows_decimals)
{
    const char *mask = value.mask;
    size_t size = value.text.size;
    int tight = 0, spaced = 0, longest_run = 0, run = 0;
    bool has_thousands = false;
    for (size_t at = 1; at + 1 < size; at++) {
        if (mask[at] != ',' || mask[at + 1] == '\n')
            continue;
        bool is_tight = is_digit(mask[at - 1]) && is_digit(mask[at + 1]);
        tight += is_tight;
        spaced += mask[at + 1] == ' ';
        run = is_tight ? run + 1 : 0;
        longest_run = MQ_MAX(longest_run, run);
        has_thousands |= is_tight && mask[at + 1] == '0' && at + 2 < size && is_digit(mask[at + 2]);
    }
    if (!has_thousands && !(allows_decimals && tight && spaced && longest_run == 1))
        return true;
    return mq_binder_fail(binder, mq_binder_source(binder, value),
                          "'%s' is ambiguous: among several numbers, write decimals with a point "
                          "and thousands with no comma, and put a space after each comma",
                          mq_binder_excerpt(binder, value));
}

static bool check_brackets(Binder *binder, mq_value value)
{
    int depth = 0;
    for (size_t at = 0; at < value.text.size && depth >= 0; at++)
        depth += (value.mask[at] == '(') - (value.mask[at] == ')');
    if (depth != 0)
        return mq_binder_fail(binder, mq_binder_source(binder, value),
                              "a bracket is never %s in '%s'", depth > 0 ? "closed" : "opened",
                              mq_binder_excerpt(binder, value));
    if (value.text.size && value.mask[0] == '(' && !mq_value_is_bracketed(value) &&
        mq_value_count(value) == 1)
        return mq_binder_fail(binder, mq_binder_source(binder, value),
                              "a comma is missing after the first ')' in '%s'",
                              mq_binder_excerpt(binder, value));
    return true;
}

static bool bind_tuple(Binder *binder, const mq_key *key, mq_value value, char *member)
{
    const mq_key point[] = {
        {key->name, MQ_TYPE_REAL, 0, .min = key->min, .max = key->max},
        {key->name, MQ_TYPE_REAL, sizeof(double), .min = key->min, .max = key->max},
        {0}};
    const mq_key *parts = key->type == MQ_TYPE_POINT ? point : key->parts;
    value = mq_value_unquote(binder->scratch, value);
    if (!check_brackets(binder, value))
        return false;
    Source source = mq_binder_source(binder, value);
    mq_value rest = mq_value_unbracket(value);
    int count = mq_value_count(rest);
    int least = 0, most = 0;
    for (; parts[most].name; most++)
        least = mq_key_is_required(&parts[most]) ? most + 1 : least;
    if (count < least || count > most)
        return mq_binder_fail(binder, source, "'%s' takes %d values, %s, but '%s' has %d",
                              key->name, most, mq_key_form(binder->scratch, key),
                              mq_binder_excerpt(binder, value), count);
    bool valid = check_commas(binder, rest, least < most);
    for (int i = 0; i < most; i++) {
        mq_value part;
        valid &= mq_value_next(&rest, &part) ? mq_bind_value(binder, &parts[i], part, member)
                                             : mq_bind_default(binder, &parts[i], source, member);
    }
    return valid;
}

static bool bind_one(Binder *binder, const mq_key *key, mq_value value, char *member)
{
    return mq_key_is_tuple(key) ? bind_tuple(binder, key, value, member)
                                : mq_bind_scalar(binder, key, value, member);
}

static bool check_percents(Binder *binder, const mq_key *key, AnyList list, Source source)
{
    const mq_key *part = mq_key_with_role(key->parts, MQ_ROLE_PERCENT);
    bool may_be_empty = key->fallback ? !*key->fallback : key->optional;
    if (!part || (!list.count && may_be_empty))
        return true;
    double sum = 0;
    for (int i = 0; i < list.count; i++) {
        const void *member = list.items + (size_t)i * key->item_size + part->offset;
        sum += part->type == MQ_TYPE_INT ? *(const int *)member : *(const double *)member;
    }
    return fabs(sum - 100) <= PERCENT_TOLERANCE ||
           mq_binder_fail(binder, source, "the percentages in '%s' sum to %s, not 100", key->name,
                          mq_real_text(sum, 6).text);
}

mq_items mq_items_of(const mq_key *key, mq_value value)
{
    if (!key->item_size)
        return (mq_items){value, 1, true};
    /* Some people put brackets round a whole list. */
    mq_value inside = mq_value_unbracket(value);
    bool is_tuple = mq_key_is_tuple(key);
    if (is_tuple ? !inside.text.size || inside.mask[0] == '(' : key->type != MQ_TYPE_TEXT)
        value = inside;
    bool is_lone = is_tuple && value.text.size && !memchr(value.mask, '(', value.text.size);
    return (mq_items){value, is_lone ? 1 : mq_value_count(value), is_lone};
}

bool mq_items_next(mq_items *items, mq_value *item)
{
    *item = items->rest;
    if (items->count == 0)
        return false;
    items->count--;
    return items->is_lone || mq_value_next(&items->rest, item);
}

static bool bind_list(Binder *binder, const mq_key *key, mq_value value, char *member)
{
    Source source = mq_binder_source(binder, value);
    mq_items items = mq_items_of(
        key, key->type == MQ_TYPE_TEXT ? value : mq_value_unquote(binder->scratch, value));
    AnyList list = {.count = items.count};
    if (list.count > mq_key_max_count(key))
        return mq_binder_fail(binder, source, "'%s' has %d items; the limit is %d", key->name,
                              list.count, mq_key_max_count(key));
    if (list.count < key->min_count)
        return mq_binder_fail(binder, source, "'%s' needs at least %d item%s, but has %d",
                              key->name, key->min_count, key->min_count == 1 ? "" : "s",
                              list.count);
    if ((key->type == MQ_TYPE_INT || key->type == MQ_TYPE_REAL) &&
        !check_commas(binder, items.rest, key->type == MQ_TYPE_REAL))
        return false;

    if (list.count)
        list.items = mq_arena_alloc(binder->arena, (size_t)list.count * key->item_size);
    bool valid = true;
    mq_value part;
    for (int i = 0; i < list.count && mq_items_next(&items, &part); i++) {
        char *item = list.items + (size_t)i * key->item_size;
        mq_binder_note(binder, item, key->item_size, mq_binder_source(binder, part));
        valid &= part.text.size ? bind_one(binder, key, part, item)
                                : mq_binder_fail(binder, mq_binder_source(binder, part),
                                                 "'%s' has nothing before this comma", key->name);
    }
    memcpy(member, &list, sizeof list);
    return valid && check_percents(binder, key, list, source);
}

/* Enough of a member to be found again: mq_reject is given its address or that of a part. */
static size_t noted_size(const mq_key *key)
{
    return key->type == MQ_TYPE_POINT && !key->item_size ? 2 * sizeof(double) : 1;
}

static bool bind_member(Binder *binder, const mq_key *key, mq_value value, char *member)
{
    mq_binder_note(binder, member, noted_size(key), mq_binder_source(binder, value));
    return (key->item_size ? bind_list : bind_one)(binder, key, value, member);
}

bool mq_bind_value(Binder *binder, const mq_key *key, mq_value value, char *owner)
{
    if (key->given)
        *(bool *)(owner + key->given - 1) = true;
    return bind_member(binder, key, value, owner + key->offset);
}

bool mq_bind_text(Binder *binder, const mq_key *key, const char *text, Source source, char *owner)
{
    Source outer = binder->outside;
    bool was_outside = binder->is_outside;
    binder->outside = source;
    binder->is_outside = true;
    bool valid =
        mq_bind_value(binder, key, mq_value_from(binder->scratch, mq_str_from(text)), owner);
    binder->outside = outer;
    binder->is_outside = was_outside;
    return valid;
}

static void leave_empty(const mq_key *key, char *member)
{
    if (key->item_size)
        return;
    if (is_text(key))
        *(const char **)member = "";
    if (key->type == MQ_TYPE_REF)
        *(int *)member = -1;
    for (const mq_key *part = key->parts; part && part->name; part++)
        leave_empty(part, member + part->offset);
}

bool mq_bind_default(Binder *binder, const mq_key *key, Source header, char *owner)
{
    if (!key->fallback) {
        mq_binder_note(binder, owner + key->offset, noted_size(key), header);
        leave_empty(key, owner + key->offset);
        return true;
    }
    bool valid = mq_bind_text(binder, key, key->fallback, header, owner);
    if (key->given)
        *(bool *)(owner + key->given - 1) = false;
    return valid;
}

static bool lacks_vocabulary(const Binder *binder, const mq_key *key)
{
    for (const mq_key *part = key->parts; part && part->name; part++)
        if (lacks_vocabulary(binder, part))
            return true;
    return key->type == MQ_TYPE_REF && !mq_vocabulary_find(&binder->vocabularies, key->vocabulary);
}

void mq_bind_absent(Binder *binder, const mq_key *key, Source header, char *owner)
{
    /* A fallback may name something in a catalogue that is as new as the key. */
    if (lacks_vocabulary(binder, key))
        leave_empty(key, owner + key->offset);
    else
        mq_bind_default(binder, key, header, owner);
}
