marquee_layer(present marquee_audio marquee_platform marquee_sim marquee_content)

file(GLOB widgets CONFIGURE_DEPENDS ui/*.c)
target_sources(marquee_present PRIVATE ${widgets})
marquee_tests(ui ${CMAKE_CURRENT_SOURCE_DIR}/ui/tests marquee_present)
if(MARQUEE_TESTS)
    marquee_embed(ui_testing)
endif()

# In the target `packs` of every build, for the builds that take their packs from it.
marquee_pack(specimen tests/specimen)
if(MARQUEE_TESTS)
    marquee_embed(present_testing specimen)
endif()
