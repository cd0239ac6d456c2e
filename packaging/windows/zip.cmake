# Packs the program and the playground for Windows. PAGE is the folder that has the playground.
cmake_minimum_required(VERSION 3.18)

set(folder "${WORK}/zip/malpan")
file(REMOVE_RECURSE "${folder}")
file(COPY "${WORK}/malpan.exe" "${WORK}/malpan-verify.exe" "${WORK}/malpan-libarchive"
     "${PAGE}/malpan.html" "${PAGE}/malpan-runtimes" "${CMAKE_CURRENT_LIST_DIR}/../../examples" DESTINATION "${folder}")

# An old Notepad needs the byte order mark for Korean, and CRLF for lines.
file(READ "${CMAKE_CURRENT_LIST_DIR}/README.txt" readme)
string(ASCII 239 187 191 mark)
string(REPLACE "\n" "\r\n" readme "${mark}${readme}")
file(WRITE "${folder}/README.txt" "${readme}")

# libevent and parts of MinGW's runtime are linked into the program.
configure_file("${LIBEVENT}/LICENSE" "${folder}/LICENCE-libevent.txt" COPYONLY)
if(EXISTS /usr/share/doc/mingw-w64-common/copyright)
  configure_file(/usr/share/doc/mingw-w64-common/copyright "${folder}/LICENCE-mingw-w64.txt" COPYONLY)
endif()

execute_process(COMMAND ${CMAKE_COMMAND} -E tar cf "${OUTPUT}" --format=zip malpan
                WORKING_DIRECTORY "${WORK}/zip" RESULT_VARIABLE failed)
if(failed)
  message(FATAL_ERROR "${OUTPUT} could not be written")
endif()
