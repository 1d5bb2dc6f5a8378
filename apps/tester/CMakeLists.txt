# Marquee::tester is the library that marquee/tester.h describes.
file(GLOB sources CONFIGURE_DEPENDS *.c)
list(FILTER sources EXCLUDE REGEX "/main\\.c$")
add_library(marquee_tester STATIC ${sources})
target_include_directories(marquee_tester PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_link_libraries(marquee_tester PUBLIC marquee_cabinet)
add_library(Marquee::tester ALIAS marquee_tester)

if(MARQUEE_TESTS)
    add_executable(marquee-tester main.c)
    target_link_libraries(marquee-tester PRIVATE Marquee::tester marquee_games)
endif()
