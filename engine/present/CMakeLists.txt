marquee_layer(present marquee_audio marquee_platform marquee_sim marquee_content)

# The site is built for size, but for the loops that a frame spends its time in.
if(MARQUEE_WASM)
    set_source_files_properties(draw_sprite.c mesh.c ribbon.c PROPERTIES COMPILE_OPTIONS -O2)
endif()

# It is packaged only as a compiled library, which a cross build cannot use.
if(NOT CMAKE_CROSSCOMPILING)
    find_library(MARQUEE_QRCODEGEN qrcodegen REQUIRED)
    target_link_libraries(marquee_present PRIVATE qrcodegen)
    set_source_files_properties(qr.c PROPERTIES COMPILE_DEFINITIONS MARQUEE_QRCODEGEN)
endif()

file(GLOB parts CONFIGURE_DEPENDS assets/*.c ui/*.c)
target_sources(marquee_present PRIVATE ${parts})
marquee_tests(ui ${CMAKE_CURRENT_SOURCE_DIR}/ui/tests marquee_present)
if(MARQUEE_TESTS)
    marquee_embed(ui_testing)
endif()

# In the target `packs` of every build, for the builds that take their packs from it.
if(MARQUEE_ARCADE)
    marquee_pack(specimen tests/specimen)
endif()
if(MARQUEE_TESTS)
    marquee_embed(present_testing specimen)
endif()
