# A project that uses the installed library.
cmake_minimum_required(VERSION 3.18)
project(user LANGUAGES C)
find_package(malpan 0.1 REQUIRED)
add_executable(with_shared "${EXAMPLE}")
target_link_libraries(with_shared PRIVATE malpan::malpan)
add_executable(with_static "${EXAMPLE}")
target_link_libraries(with_static PRIVATE malpan::static)
