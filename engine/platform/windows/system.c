/* Files and the environment on Windows, through the wide calls alone. */
#include "system.h"

#include "lock_errors.h"
#include "marquee/base/hash.h"
#include "wide.h"

#include <wchar.h>

#define CHUNK_BYTES ((size_t)1 << 20)
#define FILE_TIME_UNITS_A_SECOND 10000000
#define SECONDS_FROM_1601_TO_1970 11644473600
#define RENAME_TRIES 25
#define RENAME_RETRY_MS 20

static mq_io last_error(void)
{
    switch (GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_DRIVE:
        return MQ_IO_MISSING;
    case ERROR_ACCESS_DENIED:
    case ERROR_WRITE_PROTECT:
        return MQ_IO_DENIED;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL:
        return MQ_IO_FULL;
    case ERROR_DIR_NOT_EMPTY:
        return MQ_IO_IS_FOLDER;
    case ERROR_DIRECTORY:
        return MQ_IO_NOT_FOLDER;
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION:
        return MQ_IO_BUSY;
    case ERROR_INVALID_NAME:
    case ERROR_FILENAME_EXCED_RANGE:
        return MQ_IO_BAD_NAME;
    default:
        return MQ_IO_FAILED;
    }
}

static mq_io outcome(BOOL succeeded)
{
    return succeeded ? MQ_IO_OK : last_error();
}

static bool is_folder(const mq_wide_path *path)
{
    DWORD attributes = GetFileAttributesW(path->text);
    return attributes != INVALID_FILE_ATTRIBUTES && attributes & FILE_ATTRIBUTE_DIRECTORY;
}

/* Shares everything, as POSIX does. With no `access`, a folder opens too. */
static mq_io open_file(const char *path, DWORD access, DWORD disposition, HANDLE *file)
{
    mq_wide_path wide;
    if (!mq_widen_path(&wide, path))
        return MQ_IO_BAD_NAME;
    *file =
        CreateFileW(wide.text, access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                    disposition, access ? FILE_ATTRIBUTE_NORMAL : FILE_FLAG_BACKUP_SEMANTICS, NULL);
    if (*file != INVALID_HANDLE_VALUE)
        return MQ_IO_OK;
    mq_io result = last_error();
    return access && is_folder(&wide) ? MQ_IO_IS_FOLDER : result;
}

static uint64_t join(DWORD high, DWORD low)
{
    return (uint64_t)high << 32 | low;
}

static mq_path_info describe(const BY_HANDLE_FILE_INFORMATION *facts)
{
    bool folder = facts->dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY;
    uint64_t size = join(facts->nFileSizeHigh, facts->nFileSizeLow);
    uint64_t time =
        join(facts->ftLastWriteTime.dwHighDateTime, facts->ftLastWriteTime.dwLowDateTime);
    uint64_t marks[] = {size, time, join(facts->nFileIndexHigh, facts->nFileIndexLow)};
    return (mq_path_info){.kind = folder ? MQ_PATH_FOLDER : MQ_PATH_FILE,
                          .read_only = !folder && facts->dwFileAttributes & FILE_ATTRIBUTE_READONLY,
                          .size = size,
                          .modified = (int64_t)(time / FILE_TIME_UNITS_A_SECOND) -
                                      SECONDS_FROM_1601_TO_1970,
                          .stamp = mq_hash((mq_str){(const char *)marks, sizeof marks}, 0) | 1};
}

static mq_io windows_info(void *self, const char *path, mq_path_info *info)
{
    (void)self;
    /* Opening a named pipe just to look at it would use it up. */
    mq_wide_path wide;
    if (mq_widen_path(&wide, path) && wcsncmp(wide.text, L"\\\\.\\", 4) == 0) {
        *info = (mq_path_info){MQ_PATH_DEVICE, .stamp = 1};
        return MQ_IO_OK;
    }
    HANDLE file;
    mq_io result = open_file(path, 0, OPEN_EXISTING, &file);
    if (result != MQ_IO_OK)
        return result;
    BY_HANDLE_FILE_INFORMATION facts;
    result = outcome(GetFileInformationByHandle(file, &facts));
    if (result == MQ_IO_OK)
        *info = describe(&facts);
    CloseHandle(file);
    return result;
}

static mq_io read_open_file(HANDLE file, size_t limit, mq_buffer *out)
{
    LARGE_INTEGER size;
    if (!GetFileSizeEx(file, &size))
        size.QuadPart = 0;
    if ((uint64_t)size.QuadPart > limit)
        return MQ_IO_TOO_LARGE;
    size_t room = (size_t)size.QuadPart + 1;
    for (size_t total = 0; total <= limit;) {
        if (room == 0)
            room = CHUNK_BYTES;
        DWORD got = 0;
        BOOL read = ReadFile(file, mq_buffer_extend(out, room), (DWORD)MQ_MIN(room, CHUNK_BYTES),
                             &got, NULL);
        room -= got;
        total += got;
        out->size -= room;
        out->data[out->size] = '\0';
        if (got == 0)
            return outcome(read || GetLastError() == ERROR_BROKEN_PIPE ||
                           GetLastError() == ERROR_HANDLE_EOF);
    }
    return MQ_IO_TOO_LARGE;
}

static mq_io windows_read(void *self, const char *path, size_t limit, mq_buffer *out)
{
    (void)self;
    HANDLE file;
    mq_io result = open_file(path, GENERIC_READ, OPEN_EXISTING, &file);
    if (result != MQ_IO_OK)
        return result;
    result = read_open_file(file, limit, out);
    CloseHandle(file);
    return result;
}

static mq_io windows_write(void *self, const char *path, mq_str bytes)
{
    (void)self;
    HANDLE file;
    mq_io result = open_file(path, GENERIC_WRITE, CREATE_ALWAYS, &file);
    if (result != MQ_IO_OK)
        return result;
    while (bytes.size > 0 && result == MQ_IO_OK) {
        DWORD put = 0;
        result = outcome(
            WriteFile(file, bytes.data, (DWORD)MQ_MIN(bytes.size, CHUNK_BYTES), &put, NULL));
        bytes = mq_str_slice(bytes, put, bytes.size);
    }
    CloseHandle(file);
    return result;
}

static mq_io windows_flush(void *self, const char *path)
{
    (void)self;
    HANDLE file;
    mq_io result = open_file(path, GENERIC_WRITE, OPEN_EXISTING, &file);
    if (result != MQ_IO_OK) /* a folder needs none, since renames are written through */
        return result == MQ_IO_IS_FOLDER ? MQ_IO_OK : result;
    result = outcome(FlushFileBuffers(file));
    CloseHandle(file);
    return result;
}

static mq_io windows_rename(void *self, const char *from, const char *to)
{
    (void)self;
    mq_wide_path source, target;
    if (!mq_widen_path(&source, from) || !mq_widen_path(&target, to))
        return MQ_IO_BAD_NAME;
    /* It is refused while anyone has the target open, and a virus scanner often does, briefly. */
    for (int tries = 1;; tries++) {
        mq_io result = outcome(MoveFileExW(source.text, target.text,
                                           MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH));
        if ((result != MQ_IO_DENIED && result != MQ_IO_BUSY) || tries == RENAME_TRIES)
            return result;
        Sleep(RENAME_RETRY_MS);
    }
}

static mq_io windows_remove(void *self, const char *path)
{
    (void)self;
    mq_wide_path wide;
    if (!mq_widen_path(&wide, path))
        return MQ_IO_BAD_NAME;
    return outcome(is_folder(&wide) ? RemoveDirectoryW(wide.text) : DeleteFileW(wide.text));
}

static mq_io windows_make_folder(void *self, const char *path)
{
    (void)self;
    mq_wide_path wide;
    if (!mq_widen_path(&wide, path))
        return MQ_IO_BAD_NAME;
    return outcome(CreateDirectoryW(wide.text, NULL) || GetLastError() == ERROR_ALREADY_EXISTS);
}

static mq_io windows_list(void *self, const char *folder, mq_name_visitor *visit, void *context)
{
    (void)self;
    mq_wide_path pattern;
    if (!mq_widen_path(&pattern, folder) || wcslen(pattern.text) + 3 > MQ_COUNT(pattern.text))
        return MQ_IO_BAD_NAME;
    wcscat(pattern.text, pattern.text[wcslen(pattern.text) - 1] == L'\\' ? L"*" : L"\\*");
    WIN32_FIND_DATAW entry;
    HANDLE search = FindFirstFileW(pattern.text, &entry);
    if (search == INVALID_HANDLE_VALUE)
        return last_error();
    do {
        char name[3 * MAX_PATH];
        if (wcscmp(entry.cFileName, L".") != 0 && wcscmp(entry.cFileName, L"..") != 0 &&
            WideCharToMultiByte(CP_UTF8, 0, entry.cFileName, -1, name, sizeof name, NULL, NULL))
            visit(context, name);
    } while (FindNextFileW(search, &entry));
    FindClose(search);
    return MQ_IO_OK;
}

static mq_io windows_lock(void *self, const char *path, intptr_t *held)
{
    (void)self;
    HANDLE file;
    mq_io result = open_file(path, GENERIC_READ | GENERIC_WRITE, OPEN_ALWAYS, &file);
    if (result != MQ_IO_OK)
        return result;
    ULONGLONG give_up = GetTickCount64() + MQ_LOCK_WAIT_MS;
    do {
        if (LockFileEx(file, LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0,
                       &(OVERLAPPED){0}) ||
            !mq_lock_is_contended(GetLastError())) {
            *held = (intptr_t)file;
            return MQ_IO_OK;
        }
        Sleep(MQ_LOCK_RETRY_MS);
    } while (GetTickCount64() < give_up);
    CloseHandle(file);
    return MQ_IO_BUSY;
}

static void windows_unlock(void *self, intptr_t held)
{
    (void)self;
    /* Closing alone would release it too, but at a time of the system's choosing. */
    HANDLE file = (HANDLE)held; /* NOLINT(performance-no-int-to-ptr): it was one */
    UnlockFileEx(file, 0, 1, 0, &(OVERLAPPED){0});
    CloseHandle(file);
}

static const char *windows_resolve(void *self, mq_arena *arena, const char *path)
{
    (void)self;
    HANDLE file;
    if (open_file(path, 0, OPEN_EXISTING, &file) != MQ_IO_OK)
        return path;
    mq_wide_path real;
    DWORD length = GetFinalPathNameByHandleW(file, real.text, MQ_COUNT(real.text), 0);
    CloseHandle(file);
    if (length == 0 || length >= MQ_COUNT(real.text))
        return path;
    /* It begins \\?\ before a drive, or \\?\UNC\ before a share. */
    const char *plain = mq_narrow(arena, real.text + wcslen(L"\\\\?\\"));
    if (mq_str_starts_with(mq_str_from(plain), "UNC\\"))
        return mq_format(arena, "\\%s", plain + sizeof "UNC" - 1);
    return plain;
}

const mq_file_ops *mq_system_files(void)
{
    static const mq_file_ops files = {.info = windows_info,
                                      .read = windows_read,
                                      .write = windows_write,
                                      .flush = windows_flush,
                                      .rename = windows_rename,
                                      .remove = windows_remove,
                                      .make_folder = windows_make_folder,
                                      .list = windows_list,
                                      .lock = windows_lock,
                                      .unlock = windows_unlock,
                                      .resolve = windows_resolve};
    return &files;
}

const char *mq_system_variable(mq_arena *arena, const char *name)
{
    mq_wide_path value;
    DWORD length = GetEnvironmentVariableW(mq_widen(arena, name), value.text, MQ_COUNT(value.text));
    return length > 0 && length < MQ_COUNT(value.text) ? mq_narrow(arena, value.text) : NULL;
}

const char *mq_system_data_folder(mq_arena *arena)
{
    const char *data = mq_system_variable(arena, "APPDATA");
    return data ? data : ".";
}
