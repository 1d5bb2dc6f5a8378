/* Where a Windows program starts. It gives main() UTF-8 arguments and working standard streams,
 * which a program without a console window of its own would otherwise lack. */
#include "wide.h"

#include <fcntl.h>
#include <io.h>
#include <stdio.h>

#define LONGEST_COMPLAINT 2000

int main(int argc, char **argv);
int wmain(int argc, wchar_t **argv);

static bool is_redirected(DWORD which)
{
    DWORD type = GetFileType(GetStdHandle(which));
    return type == FILE_TYPE_DISK || type == FILE_TYPE_PIPE;
}

static void connect_stream(FILE *stream, DWORD which, bool redirected, bool has_console)
{
    DWORD mode;
    HANDLE handle = GetStdHandle(which);
    bool null_device = GetFileType(handle) == FILE_TYPE_CHAR && !GetConsoleMode(handle, &mode);
    if (redirected) /* so that a pipe carries the same bytes as on other systems */
        _setmode(_fileno(stream), _O_BINARY);
    else if (has_console && !null_device)
        freopen(stream == stdin ? "CONIN$" : "CONOUT$", stream == stdin ? "r" : "w", stream);
}

/* Started from an icon, the program has nowhere to complain. This keeps its words for a box. */
static bool keep_complaints(void)
{
    wchar_t folder[MAX_PATH + 1], path[MAX_PATH + 1];
    return GetTempPathW(MQ_COUNT(folder), folder) && GetTempFileNameW(folder, L"mq", 0, path) &&
           _wfreopen(path, L"w+bD", stderr);
}

static void show_complaints(mq_arena *arena)
{
    char text[LONGEST_COMPLAINT + 1] = "";
    rewind(stderr);
    if (fread(text, 1, LONGEST_COMPLAINT, stderr) > 0)
        MessageBoxW(NULL, mq_widen(arena, text), L"Marquee", MB_OK | MB_ICONERROR);
}

int wmain(int argc, wchar_t **argv)
{
    /* Asked first, because attaching to a console can replace the handles. */
    bool in = is_redirected(STD_INPUT_HANDLE), out = is_redirected(STD_OUTPUT_HANDLE);
    bool err = is_redirected(STD_ERROR_HANDLE);
    bool unheard = GetFileType(GetStdHandle(STD_ERROR_HANDLE)) == FILE_TYPE_UNKNOWN;
    bool has_console = AttachConsole(ATTACH_PARENT_PROCESS);
    connect_stream(stdin, STD_INPUT_HANDLE, in, has_console);
    connect_stream(stdout, STD_OUTPUT_HANDLE, out, has_console);
    connect_stream(stderr, STD_ERROR_HANDLE, err, has_console);
    bool boxed = unheard && !has_console && keep_complaints();
    UINT code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);

    mq_arena arena = {0};
    char **arguments = MQ_NEW_ARRAY(&arena, char *, argc + 1);
    for (int i = 0; i < argc; i++)
        arguments[i] = mq_narrow(&arena, argv[i]);
    int status = main(argc, arguments);

    fflush(NULL);
    SetConsoleOutputCP(code_page);
    if (boxed && status != 0)
        show_complaints(&arena);
    mq_arena_free(&arena);
    return status;
}
