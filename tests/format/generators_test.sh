#!/usr/bin/env bash
# A drafted generator, in each language, prints inputs that the drafted format accepts.
# shellcheck source=support/shell.sh
. "$MALPAN_SOURCE/tests/support/shell.sh"

mkdir lines function
cat >lines/examples.txt <<'END'
Sample Input 1
2
4 5
..#..
.#..#
#....
...#.
1 2 20
3 1 0.5
3 4 7
2 4 1 3
3
add 5
take
add -17
5 3
..#
#..
...
.#.
..#
2 1 4
2 3 1
4 2 9
4 5 3
5 3 1 2 4
2
take
add 4000000000
Sample Output 1
1
END
cat >function/examples.txt <<'END'
n	wires	word	rows	board	heights	flag	result
4	[[0,1],[1,2],[1,3]]	"a\"b"	[["up",1],["down",20]]	[[1,0,0],[0,0,1],[0,0,0]]	[1,5,9,12]	true	1
3	[[0,2],[2,1]]	"ba"	[["up",7],["up",3],["down",2]]	[[0,1],[0,0]]	[2,2,30]	false	2
END

# generate LANGUAGE FOLDER SEED
generate() {
    case $1 in
    python) python3 "$2/generator.py" "$3" ;;
    javascript) node "$2/generator.js" "$3" ;;
    java) java -cp "$2" Generator "$3" ;;
    cpp) "$2/generator" "$3" ;;
    esac
}

for folder in lines function; do
    run malpan draft "$folder"
    expect_status 0
    expect_in_out ' tree '
    for language in python javascript java cpp; do
        cp -r "$folder" "$folder-$language"
        run malpan draft "$folder-$language" --as "$language"
        expect_status 0
        case $language in
        java) run javac "$folder-java/generator.java" ;;
        cpp) run c++ -std=c++17 -o "$folder-cpp/generator" "$folder-cpp/generator.cpp" ;;
        esac
        expect_status 0
        for seed in 1 2 3; do
            generate "$language" "$folder-$language" "$seed" >made.txt
            run malpan validate "$folder" <made.txt
            expect_status 0
        done
    done
done
