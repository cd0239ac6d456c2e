# What every file needs when it is built for Windows.
enable_language(RC)

set(MALPAN_LIBARCHIVE "" CACHE PATH "A conda prefix with libarchive for win-64")

# Debian's MinGW links msvcrt.dll, whose printf cannot reorder a translation's arguments. The
# Universal CRT can, and is part of Windows 10 and later.
execute_process(COMMAND ${CMAKE_C_COMPILER} -dumpspecs OUTPUT_VARIABLE specs)
string(REPLACE "-lmsvcrt" "-lucrt" specs "${specs}")
file(CONFIGURE OUTPUT ucrt.specs CONTENT "${specs}" @ONLY)
add_link_options("-specs=${PROJECT_BINARY_DIR}/ucrt.specs" -static -s -Wl,--stack,8388608)

set(options -D_UCRT -D__USE_MINGW_ANSI_STDIO=0 -D_WIN32_WINNT=0x0A00
    "SHELL:-include \"${PROJECT_SOURCE_DIR}/src/os/windows/standard.h\""
    # gcc takes the stack to be aligned for AVX2, and on Windows it is not.
    -Wa,-muse-unaligned-vector-move
    # gcc would hold formats to msvcrt's printf, and Windows has no visibility.
    -Wno-format -Wno-attributes)
foreach(option ${options})
  add_compile_options("$<$<COMPILE_LANGUAGE:C>:${option}>")
endforeach()
