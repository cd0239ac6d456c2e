# A problem's zip is read as its folder is, and one that cannot be is refused before any work.
# shellcheck shell=bash source=tests/check/common.sh
source "$MALPAN_SOURCE/tests/check/common.sh"
lamps=$MALPAN_SOURCE/examples/problems/lamps

# zip_of FILE [NAME TEXT]...
zip_of() {
    python3 -c 'import sys, zipfile
with zipfile.ZipFile(sys.argv[1], "w", zipfile.ZIP_DEFLATED) as out:
    for name, text in zip(sys.argv[2::2], sys.argv[3::2]):
        out.writestr(name, "0" * (65 << 20) if text == "LARGE" else text)' "$@"
}

python3 -m zipfile -c nested.zip "$lamps"
check WA nested.zip "$lamps/wrong.py"
expect_json '[.problem, .folder.references, .counterexample.input]' '["lamps",["reference.py"],"1 1\n1 0\n"]'
run malpan check nested.zip "$lamps/wrong.py" --find-time 0 --count 10
says 'malpan check nested.zip'
run malpan validate nested.zip <<<$'1 1\n2 0'
expect_status 1

zip_of '가로등 1.ZIP' examples.txt $'\ufeff'"$(sed 's/$/\r/' "$lamps/examples.txt")"
check AC '가로등 1.ZIP' "$lamps/reference.py"
expect_json '[.problem, .folder.cases]' '["가로등 1",2]'
cp '가로등 1.ZIP' ...zip
check AC ...zip "$lamps/reference.py"

zip_of outside.zip 1.in 1 ../../1.out 1
blames '../../1.out cannot be the name' outside.zip "$lamps/wrong.py"
zip_of large.zip 1.in LARGE 1.out 1
blames 'limit of 64 MB' large.zip "$lamps/wrong.py"
head -c 300 nested.zip >cut.zip
blames 'cut.zip is not a zip' cut.zip "$lamps/wrong.py"
