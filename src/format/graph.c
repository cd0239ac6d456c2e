#include "format/graph.h"

#include <stdlib.h>

#include "base/random.h"
#include "format/tree.h"

static bool is_one_way(const struct graph *graph)
{
    return (graph->kind & (EDGE_DIRECTED | EDGE_ACYCLIC)) == EDGE_DIRECTED;
}

static uint64_t pair_count(const struct graph *graph)
{
    return graph->vertices * (graph->vertices - 1) / (is_one_way(graph) ? 1 : 2);
}

/* With the vertices on a circle, pairs are numbered by their distance and then by their start. */
static uint64_t pair_number(const struct graph *graph, struct edge edge)
{
    uint64_t size = graph->vertices, distance = (edge.to + size - edge.from) % size;
    uint64_t forward = (distance - 1) * size + edge.from;
    uint64_t backward = (size - distance - 1) * size + edge.to;
    return is_one_way(graph) || forward < backward ? forward : backward;
}

static bool are_connected(struct graph *graph, uint64_t one, uint64_t other)
{
    return table_root(&graph->parts, one) == table_root(&graph->parts, other);
}

/* False if they were connected already. */
static bool join_parts(struct graph *graph, struct edge edge)
{
    uint64_t from = table_root(&graph->parts, edge.from), to = table_root(&graph->parts, edge.to);
    if (from != to) {
        table_put(&graph->parts, to, from);
        graph->joins++;
    }
    return from != to;
}

const char *graph_check_count(const struct graph *graph, uint64_t edges)
{
    if (graph->vertices > UINT32_MAX / 2) {
        return N_("The graph has too many vertices.");
    }
    if (graph->kind & EDGE_TREE && edges != graph->vertices - 1) {
        return N_("A tree has one edge fewer than it has vertices.");
    }
    if (graph->kind & EDGE_CONNECTED && edges < graph->vertices - 1) {
        return N_("The graph is not connected.");
    }
    return edges > pair_count(graph) ? N_("There are more edges than pairs of vertices.") : NULL;
}

static void keep(struct graph *graph, struct edge edge)
{
    struct edge *edges = array_grow(graph->edges, graph->edge_count, sizeof edge);
    graph->failed |= !edges;
    if (edges) {
        graph->edges = edges;
        edges[graph->edge_count++] = edge;
    }
}

const char *graph_add(struct graph *graph, struct edge edge)
{
    if (edge.from == edge.to) {
        return N_("An edge joins a vertex to itself.");
    }
    if (graph->kind & EDGE_TREE) {
        /* In a rooted tree, only a vertex without a parent is the root of its part. */
        if (graph->kind & EDGE_DIRECTED && (edge.to == 0 || table_find(&graph->parts, edge.to))) {
            return N_("The first vertex has no parent, and every other has one.");
        }
        return join_parts(graph, edge) ? NULL : N_("The edges make a cycle.");
    }
    uint64_t pair = pair_number(graph, edge);
    if (table_find(&graph->taken, pair)) {
        return N_("An earlier edge joins the same vertices.");
    }
    table_put(&graph->taken, pair, pair + 1);
    if (graph->kind & EDGE_CONNECTED) {
        join_parts(graph, edge);
    }
    if (graph->kind & EDGE_ACYCLIC) {
        keep(graph, edge);
    }
    return NULL;
}

/* Kahn's algorithm. `next` chains, from 1, first the edges that leave one vertex and then those
 * that wait to be removed. */
static bool has_cycle(struct graph *graph)
{
    struct table entering = {0}, leaving = {0};
    uint64_t *next = calloc(graph->edge_count + 1, sizeof *next), waiting = 0, removed = 0;
    for (size_t i = 0; next && i < graph->edge_count; i++) {
        const uint64_t *count = table_find(&entering, graph->edges[i].to);
        table_put(&entering, graph->edges[i].to, count ? *count + 1 : 1);
    }
    for (size_t i = 1; next && i <= graph->edge_count; i++) {
        uint64_t from = graph->edges[i - 1].from;
        const uint64_t *first = table_find(&leaving, from);
        if (table_find(&entering, from)) {
            next[i] = first ? *first : 0;
            table_put(&leaving, from, i);
        } else {
            next[i] = waiting;
            waiting = i;
        }
    }
    graph->failed |= !next || entering.failed || leaving.failed;
    for (; next && waiting && !graph->failed; removed++) {
        uint64_t to = graph->edges[waiting - 1].to;
        const uint64_t *first = --*table_find(&entering, to) ? NULL : table_find(&leaving, to);
        waiting = next[waiting];
        for (uint64_t freed = first ? *first : 0, after; freed; freed = after) {
            after = next[freed];
            next[freed] = waiting;
            waiting = freed;
        }
    }
    free(next);
    table_free(&entering);
    table_free(&leaving);
    return removed < graph->edge_count;
}

const char *graph_check_whole(struct graph *graph)
{
    if (graph->kind & EDGE_CONNECTED && graph->joins != graph->vertices - 1) {
        return N_("The graph is not connected.");
    }
    return graph->kind & EDGE_ACYCLIC && has_cycle(graph) ? N_("The edges make a cycle.") : NULL;
}

/* Some vertex that is not connected to this one. */
static uint64_t stranger_to(struct graph *graph, uint64_t vertex)
{
    if (!are_connected(graph, vertex, 0)) {
        return 0;
    }
    while (graph->outside + 1 < graph->vertices && are_connected(graph, graph->outside, 0)) {
        graph->outside++;
    }
    return graph->outside;
}

static uint64_t place_in_order(const struct graph *graph, uint64_t vertex)
{
    return graph->order ? random_next(&(struct random){graph->order << 32 | vertex}) : vertex;
}

struct edge graph_add_like(struct graph *graph, struct edge edge, uint64_t left)
{
    uint64_t size = graph->vertices;
    if (graph->kind & EDGE_TREE && graph->kind & EDGE_DIRECTED) {
        uint64_t child = edge.to - (edge.to > 0);
        table_take(&graph->taken, size - 1, &child);
        edge.to = child + 1;
        edge.from = are_connected(graph, edge.from, edge.to) ? 0 : edge.from;
    } else if (graph->kind & EDGE_CONNECTED && graph->joins + left < size - 1 &&
               are_connected(graph, edge.from, edge.to)) {
        edge.to = stranger_to(graph, edge.from);
    }
    if (!(graph->kind & EDGE_TREE)) {
        edge.to = edge.from == edge.to ? (edge.to + 1) % size : edge.to;
        uint64_t wish = pair_number(graph, edge), pair = wish;
        if (table_take(&graph->taken, pair_count(graph), &pair) && pair != wish) {
            edge = (struct edge){pair % size, (pair % size + pair / size + 1) % size};
        }
    }
    if (graph->kind & EDGE_CONNECTED) {
        join_parts(graph, edge);
    }
    if (graph->kind & EDGE_ACYCLIC &&
        place_in_order(graph, edge.from) > place_in_order(graph, edge.to)) {
        edge = (struct edge){edge.to, edge.from};
    }
    return edge;
}

void graph_free(struct graph *graph)
{
    table_free(&graph->parts);
    table_free(&graph->taken);
    free(graph->edges);
    *graph = (struct graph){0};
}
