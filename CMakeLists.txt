cmake_minimum_required(VERSION 3.18)
project(malpan VERSION 0.1.0 LANGUAGES C
        DESCRIPTION "Exact answers, replays and diagnoses for four board-game problems")

option(MALPAN_PROGRAM "Build the program as well as the library" ON)
option(MALPAN_TESTS "Build the tests and the benchmarks" OFF)
option(MALPAN_WERROR "Treat warnings as errors" OFF)
set(MALPAN_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
# The benchmarks' baselines are defined at -O2, and the engine gets no more than they do.
set(CMAKE_C_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wstrict-prototypes -Wmissing-prototypes
                    -Wvla $<$<BOOL:${MALPAN_WERROR}>:-Werror>)
# src/duel/search/bits_wide.h says why. Its pragma does not reach the clones that gcc makes.
add_compile_options(-Wno-psabi)
if(MALPAN_SANITIZE)
  add_compile_options(-fsanitize=${MALPAN_SANITIZE} -fno-sanitize-recover=all -g -UNDEBUG
                      -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${MALPAN_SANITIZE})
endif()

include(GNUInstallDirs)
include(cmake/embed.cmake)
find_package(Threads REQUIRED)

# ---- The library ----

file(GLOB_RECURSE MALPAN_LIBRARY_SOURCES CONFIGURE_DEPENDS
     src/core/*.c src/text/*.c src/newgame/*.c src/duel/*.c)
file(GLOB MALPAN_API_SOURCES CONFIGURE_DEPENDS src/api/*.c)
list(APPEND MALPAN_LIBRARY_SOURCES ${MALPAN_API_SOURCES})

add_library(malpan_objects OBJECT ${MALPAN_LIBRARY_SOURCES})
target_include_directories(malpan_objects PUBLIC include src)
target_compile_definitions(malpan_objects PRIVATE MALPAN_VERSION="${PROJECT_VERSION}")
target_link_libraries(malpan_objects PUBLIC Threads::Threads)
set_target_properties(malpan_objects PROPERTIES POSITION_INDEPENDENT_CODE ON
                                                C_VISIBILITY_PRESET hidden)

# The engine with its inner names showing, for the program, the tests and the benchmarks.
add_library(malpan_engine STATIC)
target_link_libraries(malpan_engine PUBLIC malpan_objects)

include(cmake/library.cmake)

# ---- The program ----

if(MALPAN_PROGRAM)
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET jansson)

  # All of the program but main(), so that tests can link it.
  file(GLOB_RECURSE front_sources CONFIGURE_DEPENDS src/check/*.c src/view/*.c src/cli/*.c)
  list(FILTER front_sources EXCLUDE REGEX "src/cli/main\\.c$|src/check/harness/")
  add_library(malpan_front STATIC ${front_sources})
  target_link_libraries(malpan_front PUBLIC malpan_engine PkgConfig::JANSSON)

  add_executable(malpan src/cli/main.c)
  target_link_libraries(malpan PRIVATE malpan_front)

  foreach(part check suite play language web)
    include(cmake/${part}.cmake)
  endforeach()
  include(cmake/package.cmake)
endif()

if(MALPAN_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(bench)
endif()
