# A right solution with one slip in it is caught, and the slip is named. A fault that is not on the
# list is caught and left unnamed.
# shellcheck shell=bash source=tests/check/common.sh
source "$MALPAN_SOURCE/tests/check/common.sh"

# slip GAME IDS [OLD NEW]...: IDS is "" for a fault that must get no name.
slip() {
    local game=$1 ids=$2
    shift 2
    case $game in
    newgame1) set -- "${only_bottom_moves[@]}" "$@" ;;
    landgrab) set -- "${no_sharing[@]}" "$choice" "$a_hurries" "$@" ;;
    esac
    derive "$([[ $game == newgame? ]] && echo newgame2 || echo platforms).c" "slip-$ids.c" "$@"
    check WA "$game" "slip-$ids.c"
    expect_equal "$(field '.mistakes | sort | join(" ")')" "$ids"
    expect_true_counterexample
}

# ---- The newgames ----

only_bottom_moves=('    int *load' '    if (level > 0) return 0;
    int *load')
stuck='if (blocked(nr, nc)) return 0;'
red='if (color[nr][nc] == 1) flip(load, count);'
turn_over='        }
    }
    return -1;'

for game in newgame1 newgame2; do
    slip $game plays-turn-1001 'turn <= 1000' 'turn <= 1001'
    slip $game stops-before-turn-1000 'turn <= 1000' 'turn < 1000'
    slip $game turn-off-by-one 'turn = 1; turn <= 1000' 'turn = 0; turn < 1000'
    slip $game exactly-four '>= 4' '== 4'
    slip $game stuck-on-red-reverses "$stuck" \
        'if (blocked(nr, nc)) { if (color[r][c] == 1) flip(load, count); return 0; }'
    slip $game bounce-ignores-red "$red" 'if (!bounced && color[nr][nc] == 1) flip(load, count);'
    slip $game bounce-stays "$stuck" 'if (bounced) return 0;'
    slip $game bounce-forgets-direction 'dir[p] = d;' ''
    slip $game bounce-turns-carried 'dir[p] = d;' \
        'for (int i = 0; i < count; i++) dir[load[i]] = back[dir[load[i]]];'
    slip $game red-reverses-whole-stack "$red" '' 'height[r][c] = level;' \
        'height[r][c] = level; if (color[nr][nc] == 1) flip(pile[nr][nc], height[nr][nc]);'
    slip $game red-ignored "$red" ''
    slip $game red-of-cell-left "$red" 'if (color[r][c] == 1) flip(load, count);'
    slip $game height-misses-last-row 'return height' 'return nr < n && nc < n && height'
    slip $game bounce-leaves-board "$stuck" 'if (color[nr][nc] == 2) return 0;'
done
slip newgame2 other-game "${only_bottom_moves[@]}"
slip newgame1 other-game 'if (level > 0) return 0;' ''
slip newgame2 stuck-keeps-direction "$stuck" 'if (blocked(nr, nc)) { dir[p] = back[d]; return 0; }'
slip newgame2 height-at-turn-end 'if (move(p)) return turn;' 'move(p);' "$turn_over" \
    '} for (int p = 0; p < k; p++) if (height[row[p]][col[p]] >= 4) return turn; } return -1;'
# Looking at every cell also finds a stack of four that a move leaves behind.
slip newgame2 exactly-four 'return height[nr][nc] >= 4;' 'return height[nr][nc] == 4 || level == 4;'
slip newgame2 turn-one-too-many 'return turn;' 'return turn + 1;'
slip newgame2 more-than-four '>= 4' '> 4'
slip newgame2 bounce-skips-height 'return height' 'return !bounced && height'
slip newgame2 bounce-enters-blue "$stuck" 'if (nr < 1 || nr > n || nc < 1 || nc > n) return 0;'
slip newgame2 carried-take-direction 'row[q] = nr;' 'row[q] = nr; dir[q] = d;'
slip newgame2 carried-left-behind 'while (pile[r][c][level] != p)' \
    'while (level < height[r][c] && pile[r][c][level] != p)' 'row[q] = nr;' '' 'col[q] = nc;' '' \
    'height[r][c] = level;' 'height[r][c] = level; row[p] = nr; col[p] = nc;'
slip newgame2 carries-whole-stack 'while (pile[r][c][level] != p) level++;' ''
slip newgame2 white-reverses "$red" 'flip(load, count);'
slip newgame2 lands-underneath 'height[r][c] = level;' \
    'height[r][c] = level; int *to = pile[nr][nc], all = height[nr][nc];
     flip(to, all); flip(to, count); flip(to + count, all - count);'
slip newgame2 up-down-swapped '{0, 0, 0, -1, 1}' '{0, 0, 0, 1, -1}'
slip newgame2 left-right-swapped '{0, 1, -1, 0, 0}' '{0, -1, 1, 0, 0}'
slip newgame2 axes-swapped 'int dr[5]' 'int dc [5]' 'int dc[5]' 'int dr[5]'

slip newgame2 'exactly-four plays-turn-1001' '>= 4' '== 4' 'turn <= 1000' 'turn <= 1001'
slip newgame2 'height-at-turn-end height-misses-last-row' 'if (move(p)) return turn;' 'move(p);' \
    "$turn_over" '} for (int r = 0; r < n; r++) for (int c = 0; c < n; c++)
     if (height[r][c] >= 4) return turn; } return -1;'
slip newgame2 'bounce-stays exactly-four' "$stuck" 'if (bounced) return 0;' '>= 4' '== 4'

slip newgame2 '' 'turn <= 1000' 'turn <= 100'
slip newgame2 '' 'c > n' 'c >= n'
slip newgame2 '' 'r > n' 'r > n || r > 11'
slip newgame2 '' 'return -1;' 'return 0;'
slip newgame2 '' "$red" 'if (color[nr][nc] == 1 && count < 3) flip(load, count);'
slip newgame2 '' 'height[r][c] = level;' 'height[r][c] = level + (count > 1);'
slip newgame1 '' 'if (move(p))' 'if (move(k - 1 - p))'
# Most of what this one does is a known mistake, but not all of it.
slip newgame2 '' "$red" '' 'turn <= 1000' 'turn <= 500'

# ---- The two-player games ----

fallen='if (!map[y][x]) return 0;'
no_sharing=('!map[ny][nx])' '!map[ny][nx] || (ny == oy && nx == ox))')
choice='if (len % 2 == 1 && len < win) win = len;
        if (len % 2 == 0 && len > lose) lose = len;'
least='if (len < win) win = len;'
most='if (len > lose) lose = len;'
a_hurries="if (depth % 2 == 0) { $least } else { $most }"

slip platforms shared-start-always-one 'map = board;' \
    'if (aloc[0] == bloc[0] && aloc[1] == bloc[1]) return 1; map = board;'
slip platforms shared-tile-forbidden "${no_sharing[@]}"
slip platforms shared-tile-survives "$fallen" 'int was = map[y][x];' \
    'map[y][x] = 1;' 'map[y][x] = was;'
slip platforms shared-tile-ends-at-once "$fallen" 'if (y == oy && x == ox) return 0;' \
    'int len = dfs(oy, ox, ny, nx, depth + 1) + 1;' \
    'int rest = dfs(oy, ox, ny, nx, depth + 1), len = rest / 2 + 1, lost = !(rest % 2);
     if (ny == oy && nx == ox) lost = 0;' \
    "$choice" "if (lost) { $least } else { $most }" \
    'win < 99 ? win : lose' 'win < 99 ? 2 * win + 1 : 2 * lose' 'bloc[1], 0)' 'bloc[1], 0) / 2'
slip platforms winner-prolongs 'len < win' '(win == 99 || len > win)'
slip platforms loser-hurries 'len > lose' '(lose == 0 || len < lose)'
slip platforms shortest-playout "$choice" "$least"
slip platforms longest-playout "$choice" "$most"
slip platforms longest-win-for-a "$fallen" 'if (!map[y][x]) return depth % 2 ? depth : 0;' \
    'depth + 1) + 1;' 'depth + 1);' "$choice" "win = 0; $most" \
    'win < 99 ? win : lose' 'win == 0 ? lose : depth % 2 ? depth : 0'
slip platforms a-hurries-b-prolongs "$choice" "$a_hurries"
slip platforms row-column-swapped 'return dfs(aloc[0], aloc[1], bloc[0], bloc[1], 0);' \
    'if (aloc[1] >= rows || aloc[0] >= cols || bloc[1] >= rows || bloc[0] >= cols) return 0;
     return dfs(aloc[1], aloc[0], bloc[1], bloc[0], 0);'
slip platforms shared-tile-wins-when-stuck "$fallen" 'if (y == oy && x == ox) return 1;'
slip platforms shared-tile-captures "$fallen" 'if (y == oy && x == ox) return 0;'
slip platforms first-win-taken '&& len < win) win = len;' ') return len;'
slip platforms move-off-by-one 'bloc[1], 0)' 'bloc[1], 0) + 1'
slip platforms last-loss-taken ' && len > lose' ''
slip platforms tile-not-restored 'map[y][x] = 1;' ''
slip platforms counts-rounds 'bloc[1], 0)' 'bloc[1], 0) / 2'
slip platforms counts-moves-twice "$fallen" 'if (!map[y][x]) return depth;' \
    'win < 99 ? win : lose' 'win < 99 ? win : lose ? lose : depth' \
    'len % 2 == 1' '(len - depth) / 2 % 2 == 1' 'len % 2 == 0' '(len - depth) / 2 % 2 == 0'
slip platforms only-first-move-counted 'int len = dfs(oy, ox, ny, nx, depth + 1) + 1;' \
    'int len = 1; dfs(oy, ox, ny, nx, depth + 1);'
slip platforms shared-start-always-one 'map = board;' \
    'if (board_rows * board_cols == 1) return 0;
     if (aloc[0] == bloc[0] && aloc[1] == bloc[1]) return 1; map = board;'
a_wins='if ((len + depth) % 2)'
slip platforms shortest-win-for-a "$choice" "$a_wins { $least } else { $most }"
slip platforms longest-win-for-a "$choice" "$a_wins { $most } else { $least }" \
    'win < 99 ? win : lose' 'lose || win == 99 ? lose : win'

slip landgrab tile-not-restored 'map[y][x] = 1;' ''
slip landgrab shared-tile-allowed ' || (ny == oy && nx == ox)' ''
slip landgrab aims-swapped 'depth % 2 == 0' 'depth % 2 == 1'
slip landgrab plays-to-win "$a_hurries" "$choice"
slip landgrab shortest-playout "$a_hurries" "$least"
slip landgrab longest-playout "$a_hurries" "$most"

slip platforms '' 'i < 4' 'i < 3'
slip platforms '' "$fallen" 'if (!map[y][x] || depth == 12) return 0;'
slip platforms '' 'nx >= cols' 'nx >= cols || nx >= rows'

# ---- Other languages reach the same diagnosis ----

derive newgame2.cpp slip.cpp 't <= 1000' 't <= 1001'
check WA newgame2 slip.cpp
expect_json '[.mistakes, .counterexample.expected, .counterexample.got]' \
    '[["plays-turn-1001"],-1,"1001"]'
derive platforms.py slip.py 'min(wins)' 'max(wins)'
check WA platforms slip.py
expect_json .mistakes '["winner-prolongs"]'
