/*
 * Writes out why a position of platforms is worth what the search says. It goes down from the top,
 * and asks the search again wherever there is a choice. Each function must be given a claim that is
 * true, and returns a bound that the verifier will find to hold: perhaps a better one.
 *
 * Once the search has stopped, what is written means nothing.
 */
#ifndef MALPAN_GAMES_DUEL_SEARCH_PROOF_PER_LAYOUT_H
#define MALPAN_GAMES_DUEL_SEARCH_PROOF_PER_LAYOUT_H

#include "games/duel/search/platforms_per_layout.h"
#include "games/duel/search/proof.h"

static inline bool may_write(struct worker *worker)
{
    return worker_visit(worker) && !worker->proof->text->failed;
}

static inline void write_step(struct worker *worker, int from, int to)
{
    proof_add(worker->proof, "ULRD"[(to >= from - 1) + (to > from) + (to > from + 1)]);
}

/* ---- A player alone ---- */

/* The first step of some walk of `need` steps. */
static inline int first_step(struct worker *worker, bits tiles, int cell, int need)
{
    struct move_order order = path_order(tiles, cell);
    int i = 0;
    while (i < order.count - 1 &&
           path_test(worker, tiles ^ only(order.items[i]), order.items[i], need - 1).low <
               need - 1) {
        i++;
    }
    return order.items[i];
}

/* It searches for steps until a good walk can do the rest. */
static void write_walk(struct worker *worker, bits tiles, int cell, int need)
{
    struct walk walk = good_walk(tiles, cell);
    for (; walk.length < need && !worker->stopped; need--) {
        int to = first_step(worker, tiles, cell, need);
        write_step(worker, cell, to);
        tiles ^= only(to);
        cell = to;
        walk = good_walk(tiles, cell);
    }
    for (; need > 0 && !worker->stopped; need--) {
        int to = walk_on(&walk, cell);
        write_step(worker, cell, to);
        cell = to;
    }
}

/* A digit for every four tiles, with a bit for each that is short of links. */
static inline void write_marks(struct worker *worker, bits tiles, bits marked)
{
    while (any(tiles)) {
        int digit = 0;
        for (int bit = 0; bit < 4 && any(tiles); bit++) {
            digit |= holds(&marked, take_cell(&tiles)) << bit;
        }
        proof_add(worker->proof, "0123456789abcdef"[digit]);
    }
}

static int write_limit(struct worker *worker, bits tiles, int cell, int need);

static inline int write_shortage(struct worker *worker, bits tiles, int cell, int need)
{
    struct shortage shortage = find_shortage(tiles, cell);
    int higher = larger(shortage.odd, shortage.even);
    proof_add(worker->proof, higher < need ? 's' : 't');
    write_marks(worker, tiles | only(cell), shortage.tiles);
    if (higher < need) {
        return higher;
    }
    int without = write_limit(worker, tiles ^ poorer_ends(shortage, tiles, cell), cell, need);
    return larger(smaller(shortage.odd, shortage.even), without);
}

/* No walk has `need` steps. */
static int write_limit(struct worker *worker, bits tiles, int cell, int need)
{
    struct proof *proof = worker->proof;
    tiles = reach(tiles, only(cell));
    struct key key = key_of(tiles, cell, cell);
    int bound = dead_end_bound(tiles, cell); /* which the chambers' bound never exceeds */
    bound = bound < need ? bound : chamber_bound(tiles, cell);
    if (bound < need || !may_write(worker)) {
        proof_add(proof, 'c');
        return bound;
    }
    if (proof_cite(proof, &key, need, &bound)) {
        return bound;
    }
    if (shortage_bound(tiles, cell, need) < need) {
        return write_shortage(worker, tiles, cell, need);
    }
    proof_add(proof, '*');
    bound = 0;
    for (bits steps = steps_from(tiles, cell); any(steps);) {
        int to = take_cell(&steps);
        bound = larger(bound, 1 + write_limit(worker, tiles ^ only(to), to, need - 1));
    }
    return proof_keep(proof, &key, bound);
}

/* ---- Two players ---- */

/* The runner walks no further than it must, and the rival's steps are counted only if they matter.
 */
static inline int write_seal(struct worker *worker, const struct seal *seal)
{
    struct walker runner = seal->runner;
    int quota = defender_quota(seal->target);
    bool lasts = race_score(DUEL_MAX_MOVES, runner.steps.low) < seal->target;
    int rival = lasts ? DUEL_MAX_MOVES : seal->flood.steps.high;
    int length = larger(runner.walked, smaller(runner.steps.low, lasts ? quota : rival));
    proof_add(worker->proof, 'S');
    for (int i = 0; i < runner.walked; i++) {
        write_step(worker, seal->trail[i], seal->trail[i + 1]);
    }
    write_walk(worker, runner.tiles, runner.cell, length - runner.walked);
    proof_add(worker->proof, '.');
    if (lasts) {
        proof_add(worker->proof, '-');
    } else {
        write_limit(worker, seal->flood.tiles, seal->flood.cell, rival + 1);
    }
    proof_add(worker->proof, '\n');
    return race_score(rival, length);
}

static int write_answers(struct worker *worker, struct board board, int target, int depth);

/* The mover scores at least `target`. */
static int write_move(struct worker *worker, struct board board, int target, int depth)
{
    bits steps = steps_from(board.tiles, board.mover);
    if (!any(steps)) {
        if (cornered_score(board) != lose_in(0)) {
            write_step(worker, board.mover, board.other);
        }
        return cornered_score(board);
    }
    struct node node;
    platforms_set(&node, board, territories_of(board));
    struct children children;
    search_moves(worker, &node, depth < SYMMETRIC_DEPTH ? distinct_steps(board) : steps, target,
                 depth, &children);
    const struct node *best = children.nodes;
    for (int i = 1; i < children.count; i++) {
        best = children.nodes[i].range.high < best->range.high ? &children.nodes[i] : best;
    }
    write_step(worker, board.mover, best->other);
    return score_before(write_answers(worker, node_board(best), target_after(target), depth + 1));
}

/* A step onto the opponent needs no answer, and is never better than another. */
static inline int write_every_move(struct worker *worker, struct board board, int target, int depth)
{
    bits steps = steps_from(board.tiles, board.mover);
    bits distinct = distinct_steps(board);
    int bound = any(steps) ? -WIN : cornered_score(board);
    proof_add(worker->proof, '*');
    while (any(steps)) {
        int to = take_cell(&steps);
        struct board after = board_after(board, to);
        if (holds(&distinct, to)) {
            int least = write_move(worker, after, target_after(target), depth + 1);
            bound = larger(bound, score_before(least));
        } else if (any(steps_from(after.tiles | only(to), after.mover))) {
            proof_add(worker->proof, 'M');
        }
    }
    return bound;
}

/* The mover scores less than `target`. */
static int write_answers(struct worker *worker, struct board board, int target, int depth)
{
    struct proof *proof = worker->proof;
    struct node node;
    platforms_set(&node, board, territories_of(board));
    board = node_board(&node);
    int bound = lose_in(0);
    if (!any(steps_from(board.tiles | only(board.other), board.mover)) || !may_write(worker) ||
        proof_cite(proof, &node.key, target, &bound)) {
        return bound;
    }
    if (lose_in(count(board.tiles)) < target && loses_to_copying(board)) {
        proof_add(proof, 'P');
        return lose_in(count(board.tiles));
    }
    struct seal seal;
    bool sealed =
        any(node.parts.first) && (last_seal_bound(&seal, worker, board, target) < target ||
                                  seal_bound(&seal, worker, &node, target) < target);
    bound = sealed ? write_seal(worker, &seal) : write_every_move(worker, board, target, depth);
    return proof_keep(proof, &node.key, bound);
}

/* Both strategies, for a position that is worth `score`. */
static inline struct range write_proof(struct worker *worker, struct board board, int score)
{
    text_add(worker->proof->text, "A:\n");
    int low = write_move(worker, board, score, 0);
    text_add(worker->proof->text, "\nB:\n");
    return (struct range){low, write_answers(worker, board, score + 1, 0)};
}

#endif
