/* A tree or a graph, edge by edge. Its vertices are numbered from 0. */
#ifndef MALPAN_FORMAT_GRAPH_H
#define MALPAN_FORMAT_GRAPH_H

#include "format/table.h"

struct edge {
    uint64_t from, to;
};

/* Start from {kind, vertices}, with the kind as a node's `edge`. */
struct graph {
    int kind;
    uint64_t vertices;
    uint64_t joins;   /* how many edges have joined two parts */
    uint64_t outside; /* all vertices before this one are connected to 0 */
    uint64_t order;   /* a key to the order that mended edges follow, if it is acyclic */
    struct table parts, taken;
    struct edge *edges; /* kept only if it is acyclic */
    size_t edge_count;
    bool failed;
};

/* Each of these three gives NULL, or the English for what is wrong. */
const char *graph_check_count(const struct graph *graph, uint64_t edges);
const char *graph_add(struct graph *graph, struct edge edge);
const char *graph_check_whole(struct graph *graph);

/* Adds the edge if it is legal and lets the graph be finished with `left` more; or else one that
 * is. The count must have been checked. */
struct edge graph_add_like(struct graph *graph, struct edge edge, uint64_t left);

void graph_free(struct graph *graph);

#endif
