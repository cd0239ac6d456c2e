# libmalpan as others use it: shared and static, with its header, a pkg-config file and a CMake
# package. Both libraries show the names in malpan.h and no others.
include(CMakePackageConfigHelpers)

# It is the layers up to the games, less what only the program needs. So the games' tables are
# compiled again, without their teaching material.
file(GLOB tables CONFIGURE_DEPENDS src/games/*/game.c)
add_library(malpan_tables OBJECT ${tables})
target_link_libraries(malpan_tables PRIVATE malpan_games)
target_compile_definitions(malpan_tables PRIVATE MALPAN_LIBRARY)
set_target_properties(malpan_tables PROPERTIES POSITION_INDEPENDENT_CODE ON
                                               C_VISIBILITY_PRESET hidden)
set(object_sets malpan_base_objects malpan_os_objects malpan_core_objects malpan_games_objects
                malpan_tables)
set(objects "$<FILTER:$<TARGET_OBJECTS:malpan_base_objects>,INCLUDE,/(text|utf8|visible)[.]c>"
            "$<FILTER:$<TARGET_OBJECTS:malpan_os_objects>,INCLUDE,/(threads|machine|encoding|win32)[.]c>"
            "$<TARGET_OBJECTS:malpan_core_objects>"
            "$<FILTER:$<TARGET_OBJECTS:malpan_games_objects>,EXCLUDE,/games/(problem/|[^/]+/(teaching/|game[.]c))>"
            "$<TARGET_OBJECTS:malpan_tables>")

add_library(malpan_shared SHARED ${objects})
add_dependencies(malpan_shared ${object_sets})
set_target_properties(malpan_shared PROPERTIES EXPORT_NAME malpan VERSION ${PROJECT_VERSION}
                                               SOVERSION 0)

# Windows has no hidden names, so its DLL is given a list of the others, and there is no archive.
if(WIN32)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS include/malpan.h)
  file(READ include/malpan.h header)
  string(REGEX MATCHALL "\nMALPAN_API [^(]+" names "${header}")
  list(TRANSFORM names REPLACE ".*[ *]" "")
  list(JOIN names "\n" names)
  file(CONFIGURE OUTPUT malpan.def CONTENT "EXPORTS\n${names}\n" @ONLY)
  target_sources(malpan_shared PRIVATE "${PROJECT_BINARY_DIR}/malpan.def")
  set_target_properties(malpan_shared PROPERTIES OUTPUT_NAME malpan)
  install(TARGETS malpan_shared)
  install(FILES include/malpan.h TYPE INCLUDE)
  return()
endif()

# An archive has no hidden names, so one such as `decode` could clash with a user's own. Joined
# into a single object, the files no longer need them. Apple's linker drops them unasked.
foreach(target ${object_sets})
  target_compile_options(${target} PRIVATE -fno-lto) # objcopy cannot see names in LTO's objects
endforeach()
set(joined "${PROJECT_BINARY_DIR}/libmalpan.o")
if(NOT APPLE)
  set(drop_hidden_names COMMAND ${CMAKE_OBJCOPY} --localize-hidden "${joined}")
endif()
add_custom_command(OUTPUT "${joined}"
  COMMAND ${CMAKE_C_COMPILER} -r -nostdlib -o "${joined}" ${objects}
  ${drop_hidden_names}
  DEPENDS ${object_sets} ${objects} COMMAND_EXPAND_LISTS VERBATIM)
add_library(malpan_static STATIC "${joined}")
set_target_properties(malpan_static PROPERTIES EXPORT_NAME static LINKER_LANGUAGE C)

if(NOT Iconv_IS_BUILT_IN)
  set(converter -liconv)
endif()
foreach(library malpan_shared malpan_static)
  set_target_properties(${library} PROPERTIES OUTPUT_NAME malpan)
  target_link_libraries(${library} PRIVATE Threads::Threads ${converter})
  target_include_directories(${library} INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                                                  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
endforeach()
add_library(malpan::malpan ALIAS malpan_shared)
add_library(malpan::static ALIAS malpan_static)

set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/malpan")
install(TARGETS malpan_shared malpan_static EXPORT malpan-targets)
install(FILES include/malpan.h TYPE INCLUDE)
install(EXPORT malpan-targets NAMESPACE malpan:: DESTINATION "${package_folder}")
write_basic_package_version_file(malpan-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES packaging/malpan-config.cmake "${PROJECT_BINARY_DIR}/malpan-config-version.cmake"
        DESTINATION "${package_folder}")

# Paths relative to the file itself keep it true wherever a tarball is unpacked.
file(RELATIVE_PATH includes_from_pc "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig"
     "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
configure_file(packaging/malpan.pc.in malpan.pc @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/malpan.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
