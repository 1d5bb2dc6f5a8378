# The engine as a library: its layers, headers and baker, the packs that every game needs, a CMake
# package and a pkg-config file. All of it finds itself relative to where it is, so it can be moved.
include(CMakePackageConfigHelpers)

# Each before those that it needs, which is the order that a linker wants.
set(layers command cabinet store window present audio platform run sim content base)
list(TRANSFORM layers PREPEND marquee_ OUTPUT_VARIABLE libraries)
set(shared_packs cabinet ${MARQUEE_FONT_PACKS})
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Marquee)
set(packs_folder ${CMAKE_INSTALL_DATADIR}/marquee/packs)
set(source_folder ${CMAKE_INSTALL_DATADIR}/marquee/source)

# The editor's own functions have plain names, which a game's may have too. So what is installed is
# one object that shows only those of its header.
add_custom_command(OUTPUT editor.o DEPENDS editor VERBATIM
    COMMAND ${CMAKE_LINKER} -r --whole-archive $<TARGET_FILE:editor> -o editor.o
    COMMAND ${CMAKE_OBJCOPY} --wildcard --keep-global-symbol=mq_* editor.o)
add_library(marquee_installed_editor STATIC editor.o)
target_link_libraries(marquee_installed_editor PUBLIC marquee_command)
set_target_properties(marquee_installed_editor PROPERTIES
    LINKER_LANGUAGE C OUTPUT_NAME marquee_editor EXPORT_NAME Marquee::editor)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/apps/editor/include/ TYPE INCLUDE)

install(DIRECTORY ${PROJECT_SOURCE_DIR}/apps/tester/include/ TYPE INCLUDE)
set_target_properties(marquee_tester PROPERTIES EXPORT_NAME Marquee::tester)

install(TARGETS ${libraries} marquee_tester marquee_installed_editor EXPORT MarqueeTargets ARCHIVE INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/engine/include/ TYPE INCLUDE)
if(MARQUEE_BAKES)
    set_target_properties(baker PROPERTIES EXPORT_NAME Marquee::baker)
    install(TARGETS baker EXPORT MarqueeTargets DESTINATION ${CMAKE_INSTALL_LIBEXECDIR}/marquee)
endif()
foreach(id ${shared_packs})
    install(FILES ${MARQUEE_PACK_FOLDER}/${id}.mqpack DESTINATION ${packs_folder})
endforeach()

install(EXPORT MarqueeTargets DESTINATION ${package_folder})
configure_package_config_file(${packaging}/engine/MarqueeConfig.cmake.in MarqueeConfig.cmake
    INSTALL_DESTINATION ${package_folder} PATH_VARS packs_folder source_folder)
# Every release keeps the interface of those before it, so find_package(Marquee 0.1) takes any.
write_basic_package_version_file(MarqueeConfigVersion.cmake COMPATIBILITY AnyNewerVersion
    ARCH_INDEPENDENT)
install(FILES ${PROJECT_BINARY_DIR}/MarqueeConfig.cmake ${PROJECT_BINARY_DIR}/MarqueeConfigVersion.cmake
    DESTINATION ${package_folder})

# A game's build takes its CMake functions from here, and compiles the source for the browser and for
# Windows. That is one archive, since CPack runs file(1) on everything in a .deb.
install(DIRECTORY cmake DESTINATION ${source_folder})
file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
    apps/* cmake/* engine/*.c engine/*.h engine/*.txt engine/*.in
    engine/platform/web/page/* engine/platform/web/site/* engine/platform/web/worker/*
    packaging/* tools/sound/*)
list(FILTER sources EXCLUDE REGEX "/(tests|node_modules)/")
list(APPEND sources CMakeLists.txt LICENSE engine/platform/web/package.json)
list(JOIN sources "\n" names)
file(CONFIGURE OUTPUT source.txt CONTENT "${names}\n")
list(TRANSFORM sources PREPEND ${PROJECT_SOURCE_DIR}/)
set(archive ${PROJECT_BINARY_DIR}/source.tar)
add_custom_command(OUTPUT ${archive} DEPENDS ${sources} ${PROJECT_BINARY_DIR}/source.txt VERBATIM
    COMMAND ${CMAKE_COMMAND} -E tar cf ${archive} --files-from=${PROJECT_BINARY_DIR}/source.txt
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} COMMENT "Archiving the source")
add_custom_target(source_archive ALL DEPENDS ${archive})
install(FILES ${archive} DESTINATION ${source_folder})

# Without CMake nothing embeds packs, so the shared ones come ready in a library.
add_library(marquee_shared INTERFACE)
marquee_embed(marquee_shared cabinet)
set_target_properties(marquee_shared_packs PROPERTIES EXCLUDE_FROM_ALL OFF)
install(TARGETS marquee_shared_packs ARCHIVE)
list(TRANSFORM libraries PREPEND -l OUTPUT_VARIABLE link_flags)
list(JOIN link_flags " " link_flags)
file(RELATIVE_PATH up_to_prefix /${CMAKE_INSTALL_LIBDIR}/pkgconfig /)
configure_file(${packaging}/engine/marquee.pc.in marquee.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/marquee.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
