/* The body of a kernel. The file that includes it defines WORDS, AVX2 and the name KERNEL. */
#include "games/duel/search/landgrab_per_layout.h"
#include "games/duel/search/proof_per_layout.h"

struct range KERNEL(struct worker *worker, const malpan_position *position, int target) {
    struct board board = board_from(position);
    if (worker->proof) {
        return write_proof(worker, board, target);
    }
    return position->game->variant == DUEL_PLATFORMS ? platforms_root(worker, board, target)
                                                     : landgrab_root(worker, board, target);
}
