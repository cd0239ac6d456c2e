# `malpan play` draws with ncurses. It must be the wide build, or Korean would be cut into bytes;
# on macOS that is the only build, and has the plain name.
pkg_search_module(NCURSES REQUIRED ncursesw ncurses)
target_include_directories(malpan_front SYSTEM PRIVATE ${NCURSES_INCLUDE_DIRS})
target_link_libraries(malpan_front PRIVATE ${NCURSES_LINK_LIBRARIES})
