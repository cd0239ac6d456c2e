# find_package(malpan) gives malpan::malpan, the shared library, and malpan::static.
include(CMakeFindDependencyMacro)
find_dependency(Threads)
include("${CMAKE_CURRENT_LIST_DIR}/malpan-targets.cmake")
