marquee_layer(audio marquee_content)
# Without errno to set, square roots and the like are single instructions.
target_compile_options(marquee_audio PRIVATE -fno-math-errno)
if(MARQUEE_TESTS)
    find_package(Threads REQUIRED)
    target_link_libraries(audio_testing INTERFACE marquee_platform Threads::Threads)
    target_compile_definitions(audio_testing INTERFACE _POSIX_C_SOURCE=200809L)
    if(MINGW) # or the tests would need its threads' DLL beside them
        target_link_options(audio_testing INTERFACE -static)
    endif()
endif()

add_executable(marquee-sound EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/tools/sound/main.c)
target_include_directories(marquee-sound PRIVATE .)
target_link_libraries(marquee-sound PRIVATE marquee_audio marquee_platform)

if(MARQUEE_WASM)
    add_executable(mixer worklet/exports.c)
    target_include_directories(mixer PRIVATE .)
    target_link_libraries(mixer PRIVATE marquee_audio)
endif()
