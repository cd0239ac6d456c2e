# libevent is the HTTP server of `malpan open`. malpan.exe has it linked in.
if(WIN32)
  set(MALPAN_LIBEVENT "" CACHE PATH "A prefix with libevent's static libraries for Windows")
  set(LIBEVENT_INCLUDE_DIRS "${MALPAN_LIBEVENT}/include")
  list(APPEND system_libraries "${MALPAN_LIBEVENT}/lib/libevent_extra.a"
       "${MALPAN_LIBEVENT}/lib/libevent_core.a" ws2_32 iphlpapi)
else()
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(LIBEVENT REQUIRED libevent_extra>=2.1 libevent_core)
  list(APPEND system_libraries ${LIBEVENT_LINK_LIBRARIES})
endif()
set_source_files_properties(src/os/http.c PROPERTIES INCLUDE_DIRECTORIES "${LIBEVENT_INCLUDE_DIRS}")
