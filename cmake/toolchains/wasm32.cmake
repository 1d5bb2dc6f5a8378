# WebAssembly for the browser, with clang and wasi-libc.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
set(CMAKE_C_COMPILER clang)
set(CMAKE_C_COMPILER_TARGET wasm32-wasi)
set(CMAKE_EXECUTABLE_SUFFIX_C .wasm)
set(MARQUEE_WASM ON)

# Debian's clang would search the host's /usr/include as well, so the C library's place is spelt out.
set(MARQUEE_WASI_HEADERS /usr/include/wasm32-wasi CACHE PATH "The headers of wasi-libc")
set(CMAKE_C_FLAGS_INIT "-nostdlibinc -isystem ${MARQUEE_WASI_HEADERS} -Qunused-arguments")
string(APPEND CMAKE_C_FLAGS_INIT " -mbulk-memory -msign-ext -mnontrapping-fptoint")
# The default stack is 64 KiB, and overflows into the program's data. Put first, it traps.
set(CMAKE_EXE_LINKER_FLAGS_INIT "-mexec-model=reactor -Wl,--stack-first,-z,stack-size=2097152")
set(CMAKE_EXE_LINKER_FLAGS_RELEASE_INIT "-Wl,--strip-all")
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)

set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
