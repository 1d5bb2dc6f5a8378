marquee_layer(store marquee_platform marquee_run)
# The layers above, and tests, name a private header by its folder: "store/saves.h".
target_include_directories(marquee_store PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/engine>)
if(MARQUEE_TESTS)
    target_link_libraries(store_testing INTERFACE marquee_test_sim)
endif()
