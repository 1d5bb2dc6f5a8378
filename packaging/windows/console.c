/* NAME.com, which a terminal picks over NAME.exe. A terminal does not wait for a program that
 * has no console of its own, so this one starts the .exe beside it, waits, and passes on its code.
 */
#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <stdio.h>
#include <wchar.h>

#define LONGEST_PATH 4096

/* So that killing this program ends the other too. */
static HANDLE open_job(void)
{
    HANDLE job = CreateJobObjectW(NULL, NULL);
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {.BasicLimitInformation.LimitFlags =
                                                       JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE};
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    return job;
}

int main(void)
{
    wchar_t path[LONGEST_PATH];
    DWORD length = GetModuleFileNameW(NULL, path, LONGEST_PATH);
    if (length < sizeof ".com" || length >= LONGEST_PATH)
        return 1;
    wcscpy(path + length - wcslen(L".com"), L".exe");

    STARTUPINFOW start = {.cb = sizeof start,
                          .dwFlags = STARTF_USESTDHANDLES,
                          .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
                          .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
                          .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    PROCESS_INFORMATION child;
    if (!CreateProcessW(path, GetCommandLineW(), NULL, NULL, TRUE, 0, NULL, NULL, &start, &child)) {
        fputs("This .com should be in the same folder as the .exe of its name\n", stderr);
        return 1;
    }
    AssignProcessToJobObject(open_job(), child.hProcess);
    /* Ctrl+C reaches both, and the other needs time to save. A child would inherit this. */
    SetConsoleCtrlHandler(NULL, TRUE);
    DWORD status = 1;
    WaitForSingleObject(child.hProcess, INFINITE);
    GetExitCodeProcess(child.hProcess, &status);
    return (int)status;
}
