# The language, the warnings and the sanitizers, for every target.
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)

# Zero is every option's default, so an initialiser that leaves members out is no mistake.
add_compile_options(
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wformat=2 -Wundef -Wvla -Wwrite-strings
    -Wstrict-prototypes -Wmissing-prototypes -Wno-missing-field-initializers
    -ffile-prefix-map=${PROJECT_SOURCE_DIR}/=)
if(MARQUEE_WERROR)
    add_compile_options(-Werror)
endif()

if(MARQUEE_SANITIZE)
    set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
    add_compile_options(${sanitizers} -fno-omit-frame-pointer)
    add_link_options(${sanitizers})
endif()

# Tracing comparisons would take half of the time, and the seeds and mutators know the formats.
if(MARQUEE_SANITIZE AND MARQUEE_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp,stack-depth
        -fsanitize-coverage-ignorelist=${PROJECT_SOURCE_DIR}/tests/fuzz/program/untraced.txt
        -Wno-unused-command-line-argument) # for the few targets that turn the sanitizers off
endif()

# Several presets and checkouts compile the same files, so a cache is used where there is one.
find_program(CMAKE_C_COMPILER_LAUNCHER ccache)
if(NOT CMAKE_C_COMPILER_LAUNCHER)
    unset(CMAKE_C_COMPILER_LAUNCHER CACHE) # a project that fetches the engine shares that cache
endif()
