marquee_layer(present marquee_base)
foreach(below content sim platform audio)
    target_link_libraries(marquee_present PUBLIC $<TARGET_NAME_IF_EXISTS:marquee_${below}>)
endforeach()

file(GLOB widgets CONFIGURE_DEPENDS ui/*.c)
target_sources(marquee_present PRIVATE ${widgets})
marquee_tests(ui ${CMAKE_CURRENT_SOURCE_DIR}/ui/tests marquee_present)
