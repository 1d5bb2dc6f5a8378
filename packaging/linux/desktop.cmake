# The programs with what a desktop and a shell want of them, as a .deb and a tarball.
include(${packaging}/icons/icons.cmake)
set(share ${CMAKE_INSTALL_DATADIR})

install(TARGETS ${programs} RUNTIME)
set(all_icons)
foreach(program ${programs})
    marquee_render_icons(icons ${program} ${packaging}/icons/${program}.svg 48 256)
    list(APPEND all_icons ${icons})
    install(FILES ${packaging}/icons/${program}.svg DESTINATION ${share}/icons/hicolor/scalable/apps)
    install(FILES ${packaging}/linux/${program}.desktop DESTINATION ${share}/applications)
    install(FILES ${packaging}/linux/marquee.bash RENAME ${program}
        DESTINATION ${share}/bash-completion/completions)

    set(page ${PROJECT_BINARY_DIR}/man/${program}.6)
    configure_file(${packaging}/linux/marquee.6.in ${page} @ONLY)
    file(ARCHIVE_CREATE OUTPUT ${page}.gz PATHS ${page} FORMAT raw COMPRESSION GZip)
    install(FILES ${page}.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
endforeach()
add_custom_target(icons ALL DEPENDS ${all_icons})
install(DIRECTORY ${PROJECT_BINARY_DIR}/icons/ DESTINATION ${share}/icons/hicolor)
install(FILES ${packaging}/linux/marquee-link.desktop DESTINATION ${share}/applications)
install(FILES ${packaging}/linux/marquee.xml DESTINATION ${share}/mime/packages)
install(FILES ${packaging}/linux/games.marquee.Marquee.metainfo.xml DESTINATION ${share}/metainfo)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE RENAME copyright TYPE DOC)
install(DIRECTORY ${MARQUEE_LICENCES} TYPE DOC)

set(CPACK_GENERATOR TGZ)
find_program(MARQUEE_DPKG_SHLIBDEPS dpkg-shlibdeps)
if(MARQUEE_DPKG_SHLIBDEPS)
    list(APPEND CPACK_GENERATOR DEB)
endif()
set(CPACK_PACKAGE_FILE_NAME marquee-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS libcurl4) # it is loaded for the first call to a server
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "cmake, gcc, make, libsdl2-dev, libqrcodegen-dev, libcurl4-openssl-dev, librsvg2-bin")
set(CPACK_DEBIAN_PACKAGE_MAINTAINER "The Marquee project" CACHE STRING "Who publishes the .deb")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "ShadowFlap, Wave, Atoms Collector, Cloudvana and Bird Catcher, with saves,
replays, rewind and bots; an editor for their levels; and the C library
that they are built on.")
