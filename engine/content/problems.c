#include "binder.h"

#include "marquee/base/names.h"

typedef struct Member {
    uintptr_t address;
    size_t size;
    Source source;
} Member;

enum { EXCERPT_SIZE = 44 };

const char *mq_binder_excerpt(Binder *binder, mq_value value)
{
    if (binder->problem_total > 4 * MQ_MAX_ERRORS)
        return "...";
    char start[EXCERPT_SIZE];
    mq_str_store(start, sizeof start, value.text);
    for (char *byte = start; *byte; byte++)
        if ((unsigned char)*byte < ' ')
            *byte = ' ';
    return mq_format(binder->scratch, "%s%s", start, value.text.size < EXCERPT_SIZE ? "" : "...");
}

Source mq_binder_source(const Binder *binder, mq_value value)
{
    if (binder->is_outside)
        return binder->outside;
    return (Source){.offset = (size_t)(value.text.data - binder->document->text.data)};
}

/* Counts a problem, and makes room for it if it is among the earliest. NULL if it is not, which
 * spares a file of a million errors the cost of wording them. */
static Problem *add_problem(Binder *binder, Source source)
{
    binder->problem_total++;
    int at = binder->problem_count;
    while (at > 0 && binder->problems[at - 1].source.offset > source.offset)
        at--;
    if (at == MQ_MAX_ERRORS)
        return NULL;
    binder->problem_count = MQ_MIN(binder->problem_count + 1, MQ_MAX_ERRORS);
    for (int i = binder->problem_count - 1; i > at; i--)
        binder->problems[i] = binder->problems[i - 1];
    binder->problems[at].source = source;
    return &binder->problems[at];
}

static MQ_PRINTF(3, 0) void vfail(Binder *binder, Source source, const char *format, va_list args)
{
    Problem *problem = add_problem(binder, source);
    if (problem)
        problem->message = mq_vformat(binder->scratch, format, args);
}

bool mq_binder_fail(Binder *binder, Source source, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    vfail(binder, source, format, args);
    va_end(args);
    return false;
}

bool mq_binder_fail_unknown(Binder *binder, Source source, const char *what, mq_str name,
                            const char *const *names)
{
    Problem *problem = add_problem(binder, source);
    if (problem)
        problem->message = mq_names_complaint(binder->scratch, what, name, names);
    return false;
}

void mq_binder_note(Binder *binder, const void *member, size_t size, Source source)
{
    *(Member *)mq_buffer_extend(&binder->members, sizeof(Member)) =
        (Member){(uintptr_t)member, size, source};
}

/* The source of the smallest member that holds `value`. */
static Source source_of(const Binder *binder, const void *value)
{
    const Member *members = (const Member *)binder->members.data;
    const Member *best = NULL;
    for (size_t i = 0; value && i < binder->members.size / sizeof(Member); i++)
        if ((uintptr_t)value - members[i].address < members[i].size &&
            (!best || members[i].size < best->size))
            best = &members[i];
    return best ? best->source : (Source){0};
}

void mq_reject(mq_checker *checker, const void *value, const char *format, ...)
{
    if (checker->problem_count == MQ_MAX_ERRORS) {
        checker->problem_total++;
        return;
    }
    va_list args;
    va_start(args, format);
    vfail(checker, source_of(checker, value), format, args);
    va_end(args);
}

bool mq_checker_wants_warnings(const mq_checker *checker)
{
    return checker->warnings != NULL;
}

void mq_warn(mq_checker *checker, const void *value, const char *format, ...)
{
    if (!checker->warnings)
        return;
    mq_place place = {checker->file, 1, 1};
    if (checker->warnings->count < MQ_MAX_ERRORS)
        place = mq_document_place(checker->document, source_of(checker, value).offset, place, 0);
    va_list args;
    va_start(args, format);
    mq_vfail_at(checker->warnings, place, format, args);
    va_end(args);
}

mq_arena *mq_checker_arena(mq_checker *checker)
{
    return checker->arena;
}

void mq_binder_report(const Binder *binder, mq_errors *errors)
{
    mq_place place = {binder->file, 1, 1};
    size_t at = 0;
    for (int i = 0; i < binder->problem_count; i++) {
        const Problem *problem = &binder->problems[i];
        place = mq_document_place(binder->document, problem->source.offset, place, at);
        at = problem->source.offset;
        const char *origin = problem->source.origin;
        mq_fail_at(errors, origin ? (mq_place){.file = origin} : place, "%s", problem->message);
    }
    errors->total += binder->problem_total - binder->problem_count;
}
