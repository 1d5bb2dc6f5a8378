#include "marquee/base/names.h"

#include <string.h>

/* Suggestions compare, and complaints quote, only this much of a name. */
enum { LONGEST_NAME = 48 };

/* Takes the next character that counts off `rest`, in lower case. -1 at the end. */
static int next_significant(mq_str *rest)
{
    while (rest->size) {
        int byte = (unsigned char)*rest->data++;
        rest->size--;
        if (byte != ' ' && byte != '\t' && byte != '_' && byte != '-')
            return byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte;
    }
    return -1;
}

bool mq_name_equal(mq_str a, mq_str b)
{
    for (;;) {
        int byte = next_significant(&a);
        if (byte != next_significant(&b))
            return false;
        if (byte < 0)
            return true;
    }
}

uint64_t mq_name_hash(mq_str name)
{
    uint64_t hash = 0;
    for (int byte = next_significant(&name); byte >= 0; byte = next_significant(&name)) {
        hash = (hash + (uint64_t)byte + 1) * 0x9E3779B97F4A7C15U;
        hash ^= hash >> 29;
    }
    return hash;
}

int mq_names_count(const char *const *names)
{
    int count = 0;
    while (names && names[count])
        count++;
    return count;
}

int mq_names_find(const char *const *names, mq_str name)
{
    for (int i = 0; names && names[i]; i++)
        if (mq_name_equal(mq_str_from(names[i]), name))
            return i;
    return -1;
}

static int fold(mq_str name, int letters[LONGEST_NAME])
{
    int count = 0;
    while (count < LONGEST_NAME && (letters[count] = next_significant(&name)) >= 0)
        count++;
    return count;
}

/* Insertions, deletions, replacements and swaps of neighbours count one each. */
static int edits_between(const int *a, int a_count, const int *b, int b_count)
{
    int rows[3][LONGEST_NAME + 1] = {{0}};
    for (int i = 0; i <= a_count; i++) {
        int *row = rows[i % 3];
        const int *above = rows[(i + 2) % 3];
        for (int j = 0; j <= b_count; j++) {
            if (i == 0 || j == 0) {
                row[j] = i + j;
                continue;
            }
            int best = MQ_MIN(above[j], row[j - 1]) + 1;
            best = MQ_MIN(best, above[j - 1] + (a[i - 1] != b[j - 1]));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                best = MQ_MIN(best, rows[(i + 1) % 3][j - 2] + 1);
            row[j] = best;
        }
    }
    return rows[a_count % 3][b_count];
}

const char *mq_names_nearest(const char *const *names, mq_str name)
{
    int typed[LONGEST_NAME];
    int typed_count = fold(name, typed);
    const char *nearest = NULL;
    int fewest = 0;
    for (int i = 0; names && names[i]; i++) {
        int known[LONGEST_NAME];
        int known_count = fold(mq_str_from(names[i]), known);
        int edits = edits_between(typed, typed_count, known, known_count);
        if (!nearest || edits < fewest) {
            nearest = names[i];
            fewest = edits;
        }
    }
    return nearest;
}

const char *mq_names_complaint(mq_arena *arena, const char *what, mq_str name,
                               const char *const *names)
{
    char quoted[LONGEST_NAME + 1];
    mq_str_store(quoted, sizeof quoted, name);
    const char *nearest = mq_names_nearest(names, name);
    if (!nearest)
        return mq_format(arena, "unknown %s '%s'; there are none", what, quoted);
    return mq_format(arena, "unknown %s '%s'; did you mean '%s'?", what, quoted, nearest);
}

static int lower(char letter)
{
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : (unsigned char)letter;
}

int mq_names_order(const char *a, const char *b)
{
    int exact = strcmp(a, b);
    while (*a || *b) {
        size_t digits_a = strspn(a, "0123456789");
        size_t digits_b = strspn(b, "0123456789");
        if (!digits_a || !digits_b) {
            if (lower(*a) != lower(*b))
                return lower(*a) - lower(*b);
            a++;
            b++;
            continue;
        }
        size_t value_a = digits_a - strspn(a, "0");
        size_t value_b = digits_b - strspn(b, "0");
        a += digits_a;
        b += digits_b;
        int order = value_a != value_b ? (value_a < value_b ? -1 : 1)
                                       : strncmp(a - value_a, b - value_b, value_a);
        if (order)
            return order;
    }
    return exact;
}
