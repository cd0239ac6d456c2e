add_library(duel_boards STATIC duel/boards.c)
target_link_libraries(duel_boards PUBLIC test_support)
foreach(part narrow_bounds middle_bounds wide_bounds proof reference search stopping table threads)
  target_link_libraries(duel_${part}_test PRIVATE duel_boards)
endforeach()
target_link_libraries(duel_proof_test PRIVATE verifier)

# Built with the tests, but run by hand: it takes some minutes.
add_executable(duel_crosscheck duel/crosscheck.c ../bench/platforms/plain.c
                               ../bench/platforms/simple.c)
target_include_directories(duel_crosscheck PRIVATE ../bench)
target_link_libraries(duel_crosscheck PRIVATE duel_boards)
