#include "marquee/base/errors.h"

bool mq_vfail_at(mq_errors *errors, mq_place place, const char *format, va_list args)
{
    errors->total++;
    if (errors->count == MQ_MAX_ERRORS)
        return false;
    if (!errors->items)
        errors->items = MQ_NEW_ARRAY(errors->arena, mq_error, MQ_MAX_ERRORS);
    if (place.file)
        place.file = mq_str_copy(errors->arena, mq_str_from(place.file));
    errors->items[errors->count++] = (mq_error){place, mq_vformat(errors->arena, format, args)};
    return false;
}

bool mq_fail_at(mq_errors *errors, mq_place place, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    mq_vfail_at(errors, place, format, args);
    va_end(args);
    return false;
}

bool mq_fail(mq_errors *errors, const char *file, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    mq_vfail_at(errors, (mq_place){.file = file}, format, args);
    va_end(args);
    return false;
}

const char *mq_error_text(mq_arena *arena, const mq_error *error)
{
    mq_buffer text = {.arena = arena};
    if (error->place.file)
        mq_buffer_printf(&text, "%s:", error->place.file);
    if (error->place.line)
        mq_buffer_printf(&text, "%d:", error->place.line);
    if (error->place.line && error->place.column)
        mq_buffer_printf(&text, "%d:", error->place.column);
    mq_buffer_printf(&text, "%s%s", text.size ? " " : "", error->message);
    return mq_buffer_str(&text).data;
}

const char *mq_errors_text(mq_arena *arena, const mq_errors *errors)
{
    mq_buffer text = {.arena = arena};
    MQ_EACH (const mq_error, error, *errors)
        mq_buffer_printf(&text, "%s\n", mq_error_text(arena, error));
    if (errors->total > errors->count)
        mq_buffer_printf(&text, "and more: only the first %d errors are shown\n", errors->count);
    return mq_buffer_str(&text).data;
}
