#include "wide.h"

#include <wchar.h>

/* CreateDirectory's limit, which leaves room for a short name within MAX_PATH. */
#define LONGEST_PLAIN_PATH (MAX_PATH - 13)

char *mq_narrow(mq_arena *arena, const wchar_t *text)
{
    int size = WideCharToMultiByte(CP_UTF8, 0, text, -1, NULL, 0, NULL, NULL);
    char *narrow = MQ_NEW_ARRAY(arena, char, size + 1);
    WideCharToMultiByte(CP_UTF8, 0, text, -1, narrow, size, NULL, NULL);
    return narrow;
}

wchar_t *mq_widen(mq_arena *arena, const char *text)
{
    int length = MultiByteToWideChar(CP_UTF8, 0, text, -1, NULL, 0);
    wchar_t *wide = MQ_NEW_ARRAY(arena, wchar_t, length + 1);
    MultiByteToWideChar(CP_UTF8, 0, text, -1, wide, length);
    return wide;
}

bool mq_widen_path(mq_wide_path *wide, const char *path)
{
    static const wchar_t drive_prefix[] = L"\\\\?\\", share_prefix[] = L"\\\\?\\UNC";
    const DWORD room = MQ_COUNT(wide->text) - MQ_COUNT(share_prefix);
    mq_wide_path given;
    if (!MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, path, -1, given.text, (int)room))
        return false;
    DWORD length = GetFullPathNameW(given.text, room, wide->text, NULL);
    if (length == 0 || length >= room)
        return false;
    if (length <= LONGEST_PLAIN_PATH || wide->text[2] == L'?' || wide->text[2] == L'.')
        return true;
    given = *wide;
    bool share = given.text[0] == L'\\';
    wcscpy(wide->text, share ? share_prefix : drive_prefix);
    wcscat(wide->text, given.text + share);
    return true;
}
