add_executable(portable_check check/portable.c)
target_link_libraries(portable_check PRIVATE malpan_cli)
