# The program again, with one more game. Its own games.c keeps that of the layer from being linked.
file(GLOB toy_sources CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/rover/*.c)
add_executable(toy_malpan ${toy_sources} ${PROJECT_SOURCE_DIR}/src/cli/main.c
                          ${PROJECT_SOURCE_DIR}/src/games/games.c)
target_compile_definitions(toy_malpan PRIVATE GAME_LIST="toy/list.h")
target_include_directories(toy_malpan PRIVATE .)
target_link_libraries(toy_malpan PRIVATE malpan_cli)
set_target_properties(toy_malpan PROPERTIES OUTPUT_NAME malpan RUNTIME_OUTPUT_DIRECTORY toy)
