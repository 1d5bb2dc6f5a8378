#include "binder.h"

#include "marquee/base/names.h"
#include "marquee/base/number.h"
#include "marquee/base/utf8.h"
#include "mask.h"

#include <assert.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

static bool fail_form(Binder *binder, const mq_key *key, mq_value value)
{
    Source source = mq_binder_source(binder, value);
    if (binder->problem_total > 4 * MQ_MAX_ERRORS)
        return mq_binder_fail(binder, source, "'%s' is not valid", key->name);
    const char *form = mq_key_form(binder->scratch, key);
    if (!value.text.size)
        return mq_binder_fail(binder, source, "'%s' has no value; it takes %s", key->name, form);
    const char *excerpt = mq_binder_excerpt(binder, value);
    bool has_remark = strpbrk(excerpt + 1, "#;") || strstr(excerpt, "//");
    return mq_binder_fail(binder, source, "'%s' must be %s, not '%s'%s", key->name, form, excerpt,
                          has_remark ? "; a comment after a value starts with ' # '" : "");
}

static bool bind_number(Binder *binder, const mq_key *key, mq_value value, void *member)
{
    Source source = mq_binder_source(binder, value);
    double number = 0;
    mq_number_kind kind = mq_value_number(value, &number);
    if (kind == MQ_NUMBER_AMBIGUOUS)
        return mq_binder_fail(binder, source,
                              "'%s' is ambiguous: write thousands with no comma, and decimals "
                              "with a point",
                              mq_binder_excerpt(binder, value));
    if (kind == MQ_NUMBER_NOT_FINITE)
        return mq_binder_fail(binder, source, "'%s' must be finite, not '%s'", key->name,
                              mq_binder_excerpt(binder, value));
    if (kind == MQ_NOT_A_NUMBER)
        return fail_form(binder, key, value);
    if (number < mq_key_min(key) || number > mq_key_max(key))
        return mq_binder_fail(binder, source, "'%s' is out of range: %s is not from %s to %s",
                              key->name, mq_binder_excerpt(binder, value),
                              mq_real_text(mq_key_min(key), 9).text,
                              mq_real_text(mq_key_max(key), 9).text);
    if (key->type == MQ_TYPE_REAL) {
        *(double *)member = number;
        return true;
    }
    if (number < INT_MIN || number > INT_MAX || number != (int)number)
        return fail_form(binder, key, value);
    *(int *)member = (int)number;
    return true;
}

static bool bind_bool(Binder *binder, const mq_key *key, mq_value value, bool *member)
{
    static const char *const answers[] = {"no", "yes", "false", "true", "off", "on", NULL};
    int found = mq_names_find(answers, value.text);
    double number = 0;
    if (mq_value_number(value, &number) == MQ_NUMBER && (number == 0 || number == 1))
        found = (int)number;
    *member = found % 2 == 1;
    return found >= 0 || fail_form(binder, key, value);
}

static bool bind_color(Binder *binder, const mq_key *key, mq_value value, uint32_t *member)
{
    char text[16];
    mq_str_store(text, sizeof text, value.text);
    size_t digits = text[0] == '#' ? strspn(text + 1, "0123456789abcdefABCDEF") : 0;
    if ((digits != 6 && digits != 8) || text[digits + 1])
        return fail_form(binder, key, value);
    uint32_t color = (uint32_t)strtoul(text + 1, NULL, 16);
    *member = digits == 6 ? color << 8 | 0xFF : color;
    return true;
}

static bool has_unclosed_quote(mq_value value)
{
    mq_str rest = value.text;
    if (!rest.size || mq_value_is_quoted(value) ||
        mq_quote_kind(mq_utf8_next(&rest)) != DOUBLE_QUOTE)
        return false;
    while (rest.size) {
        uint32_t character = mq_utf8_next(&rest);
        if (character == '\\' && rest.size)
            (void)mq_utf8_next(&rest);
        else if (mq_quote_kind(character) == DOUBLE_QUOTE)
            return false;
    }
    return true;
}

static bool bind_text(Binder *binder, mq_value value, const char **member)
{
    *member = mq_value_text(binder->arena, value);
    return !has_unclosed_quote(value) ||
           mq_binder_fail(binder, mq_binder_source(binder, value), "this quote is never closed");
}

static bool bind_choice(Binder *binder, const mq_key *key, mq_value value, int *member)
{
    mq_str word = mq_str_from(mq_value_text(binder->scratch, value));
    if (!word.size)
        return fail_form(binder, key, value);
    *member = mq_names_find(key->choices, word);
    if (*member >= 0 && key->choice_since && key->choice_since[*member] > binder->version)
        return mq_binder_fail(binder, mq_binder_source(binder, value),
                              "'%s' is not a choice of '%s' in version %d", key->choices[*member],
                              key->name, binder->version);
    return *member >= 0 || mq_binder_fail_unknown(binder, mq_binder_source(binder, value),
                                                  key->name, word, key->choices);
}

/* A REF or a NAME. One that may be missing may also be empty. */
static bool bind_word(Binder *binder, const mq_key *key, mq_value value, void *member)
{
    const mq_vocabulary *vocabulary = mq_vocabulary_find(&binder->vocabularies, key->vocabulary);
    assert((vocabulary || key->type == MQ_TYPE_NAME) && "a REF key needs its vocabulary");
    bool is_name = key->type == MQ_TYPE_NAME;
    const char *word = mq_value_text(is_name ? binder->arena : binder->scratch, value);
    bool may_be_empty = !key->item_size && (key->fallback ? !*key->fallback : key->optional);
    if (!*word && !may_be_empty)
        return fail_form(binder, key, value);

    int index =
        *word && vocabulary ? mq_binder_find_word(binder, vocabulary, mq_str_from(word)) : -1;
    if (*word && index < 0 && (vocabulary || !is_name))
        return mq_binder_fail_unknown(binder, mq_binder_source(binder, value), key->vocabulary,
                                      mq_str_from(word), vocabulary ? vocabulary->words : NULL);
    if (!is_name)
        *(int *)member = index;
    else if (index < 0)
        *(const char **)member = word;
    else
        *(const char **)member = mq_str_copy(binder->arena, mq_str_from(vocabulary->words[index]));
    return true;
}

bool mq_bind_scalar(Binder *binder, const mq_key *key, mq_value value, void *member)
{
    switch (key->type) {
    case MQ_TYPE_INT:
    case MQ_TYPE_REAL:
        return bind_number(binder, key, mq_value_unquote(binder->scratch, value), member);
    case MQ_TYPE_BOOL:
        return bind_bool(binder, key, mq_value_unquote(binder->scratch, value), member);
    case MQ_TYPE_COLOR:
        return bind_color(binder, key, mq_value_unquote(binder->scratch, value), member);
    case MQ_TYPE_CHOICE:
        return bind_choice(binder, key, value, member);
    case MQ_TYPE_REF:
    case MQ_TYPE_NAME:
        return bind_word(binder, key, value, member);
    case MQ_TYPE_ID:
        return bind_text(binder, value, member) &&
               (**(const char **)member || !mq_key_is_required(key) ||
                fail_form(binder, key, value));
    default:
        return bind_text(binder, value, member);
    }
}
