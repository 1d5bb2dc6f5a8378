marquee_layer(run marquee_sim)
if(MARQUEE_TESTS)
    target_link_libraries(run_testing INTERFACE marquee_trial)
endif()
