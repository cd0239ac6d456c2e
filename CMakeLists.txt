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
# src/games/duel/search/bits_wide.h says why. Its pragma does not reach the clones that gcc makes.
add_compile_options(-Wno-psabi)
if(MALPAN_SANITIZE)
  add_compile_options(-fsanitize=${MALPAN_SANITIZE} -fno-sanitize-recover=all -g -UNDEBUG
                      -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${MALPAN_SANITIZE})
endif()

include(GNUInstallDirs)
include(cmake/embed.cmake)
include(cmake/layer.cmake)
find_package(Threads REQUIRED)
find_package(Iconv REQUIRED)

# ---- The layers of src/, each with those that it may use ----

malpan_layer(base)
malpan_layer(os USES base EXCEPT "/wasi/")
malpan_layer(core USES base PRIVATELY os)
malpan_layer(teaching USES core)
malpan_layer(games USES teaching PRIVATELY os)
target_link_libraries(malpan_os PRIVATE Threads::Threads Iconv::Iconv)
target_compile_definitions(malpan_core_objects PRIVATE MALPAN_VERSION="${PROJECT_VERSION}")
include(cmake/library.cmake)

if(MALPAN_PROGRAM)
  malpan_layer(gen USES teaching)
  malpan_layer(check USES gen)
  malpan_layer(languages USES check EXCEPT "/harness/")
  malpan_layer(runner USES languages PRIVATELY os)
  malpan_layer(view USES check)
  malpan_layer(tui USES view os)
  malpan_layer(cli USES games runner tui EXCEPT "/main\\.c$")
  add_executable(malpan src/cli/main.c)
  target_link_libraries(malpan PRIVATE malpan_cli)
  include(cmake/program.cmake)
  include(cmake/web.cmake)
  include(cmake/package.cmake)
endif()
install(SCRIPT cmake/manifest.cmake)

if(MALPAN_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(bench)
endif()
