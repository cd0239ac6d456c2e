add_executable(release_client release/client.c)
target_link_libraries(release_client PRIVATE malpan::malpan)
add_test(NAME release/library COMMAND release_client)

# Programs that are already linked look for the library by this number.
get_target_property(soversion malpan_shared SOVERSION)
add_test(NAME release/soname COMMAND test "${soversion}" = 0)
