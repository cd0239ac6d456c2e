/* Formats that use every part of the language, for the property tests. */
#ifndef MALPAN_TESTS_FORMAT_FORMATS_H
#define MALPAN_TESTS_FORMAT_FORMATS_H

#include "format/format.h"
#include "support/unit.h"

/* Whatever the choices, these make an input: nothing in them is left to trial. */
static const char *const constructive_formats[] = {
    "N=2..50 M=1..2*N\nN lines: M of 0..2\nK=0..10\nK lines: 1..N 1..M 1..4\n",
    "N=4..10 M=4..10\nN lines: M chars \".#\" with \"#\" at border, 1 of \"R\", 1 of \"B\"\n",
    "N=3..8 M=3..8\nN lines: M of 0..2 with 2..10 of 2, 3..64 of 0\n",
    "N=4..20 step 2\nN lines: N of 1..100 with 0 at diagonal, symmetric\n",
    "T=1..20\nT times:\n  N=1..200 where sum(N) <= 300\n  N of -10^18..10^18\n",
    "10 times:\n  \"#{index}\"\n  N=1..30\n  N of distinct 1..N\n",
    "until 0 0:\n  W=1..9 H=1..9\n  H lines: W of 0@3|1\n",
    "N=1..1000 M=1..1000 where N*M <= 1000\nN lines: M chars \"a-z\"\n",
    "N=2..300\nN-1 lines: tree 1..N 1..100\nQ=1..50\nQ lines: 1 a=1..N b=1..N where a != b\n  or \"pop\"\n  or 3 l=1..N-1 r=1..N where l < r\n",
    "N=2..30 M=N-1..N*(N-1)/2\nM lines: connected graph 1..N\n",
    "N=2..30 M=0..N*(N-1)\nM lines: directed graph 0..N-1\n",
    "N=2..30 M=1..N*(N-1)/2\nM lines: acyclic graph 1..N\n",
    "N=2..9 M=2..9 K=0..N*M\nK lines: distinct (1..N 1..M) 1..4\n",
    "N=1..40\nN of distinct sorted -20..20\nN of descending 0.0..9.5\nN lines: index of 0..9\n",
    "4 lines: 4 of all distinct 1..16\n1..5 lines: 1..3 of \"L\"|\"D\"|(1..9)\n",
    "N=1..99 where N % 2 = 1\nA=0..N B=0..N where A + B = N\n3 chars distinct \"가-힣\"\n",
    "n: 2..50\nedges: [n-1 of [rooted tree 0..n-1]]\nflag: true|false\nx: -1.00..1.5\n",
    "board: [N=1..9 of [M=1..9 of 0|1]] with 0 at (1, 1), 0 at (N, M)\nmoves: [0..9 of [1..N, 1..M, \"U\"|\"D\"]]\n",
    "times: [1..9 of \"{00..23}:{00..59} {\"IN\"|\"OUT\"} {1..3 of 1..9}\"]\ns: 0..9 chars \"a\\\"\\\\\"\n",
};

/* Some choices lead nowhere in these, but a seed nearly always finds a way. */
static const char *const searching_formats[] = {
    "N=2..40 M=1..200\nM lines: connected graph 1..N\n",
    "N=1..30\nN lines: distinct 1..3 chars \"a-f\"\n",
    "N=1..9 M=0..N-2\nK=1..9\nK lines: distinct (a=1..9 b=a+1..9)\n",
    "until 0 0: 0..1 0..1\n",
    "N=2..6\nN lines: N of 0..2 with 5 of 1, 1 of 2\n",
};

static inline struct format *must_read_format(const char *text)
{
    struct text trouble = {0};
    struct format *format = format_read(text, "f", NULL, &trouble);
    assert_string_equal(text_string(&trouble), "");
    assert_non_null(format);
    return format;
}

#endif
