# Reading a zip: the systems' layouts, names in any encoding, and what is refused.
# shellcheck shell=bash source=tests/class/common.sh
source "$MALPAN_SOURCE/tests/class/common.sh"

# ---- Layouts ----

make_zip moodle.zip <<'END'
{"학생 가_11_assignsubmission_file/과제.py": right,
 "학생 가_11_assignsubmission_onlinetext/onlinetext.html": "<p>Let me know if it fails.</p>",
 "학생 나_12_assignsubmission_file_/a.py".encode("cp949"): absolute,
 "학생 다_13_assignsubmission_file_a.py".encode(): minus,
 __import__("unicodedata").normalize("NFD", "학생 라_14_assignsubmission_file\\a.py"): right + "#",
 "학생 라_15_assignsubmission_file/a.py": minus + "#",
 "__MACOSX/학생 가_11_assignsubmission_file/._과제.py": "", "학생 가_11_assignsubmission_file/": ""}
END
for locale in C C.UTF-8; do
    LC_ALL=$locale mark moodle.zip
    expect_status 1
    expect_scores '학생 가=4 학생 나=2 학생 다=1 학생 라=4 학생 라=1'
done
expect_equal "$(field .id | xargs)" '11 12 13 14 15'
expect_equal "$(field .solution | head -1)" '학생 가_11_assignsubmission_file/과제.py'

make_zip canvas.zip <<'END'
{"onestudent_21_901_hw_1_2.py": right, "twostudent_LATE_22_902_hw.py": absolute,
 "threestudent_23_text.html": "<title>a: b</title><h1>a: b</h1><div><pre>" + minus + "</pre></div>",
 "fourstudent_24_link.html": "<a href='#'>my work</a>", "LATE_anon_x7Kq2_903_hw.py": right + "#"}
END
mark canvas.zip
expect_scores 'anon_x7Kq2=4 fourstudent=none onestudent=4 threestudent=1 twostudent=2'
expect_equal "$(field '"\(.id):\(.late)"' | xargs)" 'anon_x7Kq2:true 24:false 21:false 23:false 22:true'

# Unpacked, or beside another download, they give the same rows.
python3 -m zipfile -e canvas.zip unpacked
mark unpacked
expect_scores 'anon_x7Kq2=4 fourstudent=none onestudent=4 threestudent=1 twostudent=2'
make_zip late.zip <<<'{"fivestudent_LATE_25_904_hw.py": minus, "onestudent_21_901_hw_1_2.py": right}'
mark canvas.zip late.zip
expect_scores 'anon_x7Kq2=4 fivestudent=1 fourstudent=none onestudent=4 threestudent=1 twostudent=2'

# Names that only look like Canvas's do not make one student of several.
make_zip alike.zip <<<'{f"hw_3_{20240000 + i}_x.py": right for i in range(4)}'
mark alike.zip
expect_equal "$(field .id | xargs)" 'null null null null'

make_zip plain.zip <<<'{"hw/a.py": right, "hw/b/main.py": minus, "hw/c.zip": {"x.py": absolute}}'
mark plain.zip
expect_scores 'hw/a=4 hw/b=1 hw/c=2'

# ---- What is refused, while the rest go on ----

make_zip hostile.zip <<'END'
{"../outside.py": right, "/rooted.py": right,
 "A_1_assignsubmission_file/../../a.py": right,
 "B_2_assignsubmission_file/b.py": link("../Z_9_assignsubmission_file/z.py"),
 "C_3_assignsubmission_file/c.py": bytes(50 << 20),
 "D_4_assignsubmission_file/d.zip": {"1.zip": {"2.zip": {"d.py": right}}},
 "E_5_assignsubmission_file/e.zip": {"e.py": right, **{str(i): "" for i in range(10001)}},
 "F_6_assignsubmission_file/f.zip": {f"{i}.txt": bytes(1 << 20) for i in range(110)},
 "G_7_assignsubmission_file/g.zip": "not one",
 "H_8_assignsubmission_file/h.zip": {"1.zip": {"h.py": right}, "../up.py": minus},
 "Z_9_assignsubmission_file/z.py": right}
END
mkdir inside && cd inside && ln -s ../sum . || exit
mark ../hostile.zip --feedback pages
expect_status 2
expect_scores '/rooted=none ../outside=none A=none B=none C=none D=none E=none F=none G=none H=4 Z=4'
expect_said ../outside 'leads outside its zip'
expect_said A 'leads outside its zip'
expect_said B 'is a link'
expect_said C 'larger than the limit of 1 MB'
expect_said D 'only 2 deep'
expect_said E '10000 entries'
expect_said F '100 MB unpacked'
expect_said G 'is not a zip'
expect_said H 'up.py leads outside its zip'
cd .. || exit
expect_equal "$(find . -name '*.py' ! -path './unpacked/*')" ''
expect_equal "$(find inside -type f | grep -c '^inside/pages/[A-Z]_[0-9]_assignsubmission_file/feedback.html$') $(find inside -type f | wc -l)" '9 9'

# Damaged data and a password cost only their own entries.
make_zip damaged.zip <<<'{"a.py": right, "b.py": right * 9, "c.py": right, "d.py": minus}'
python3 - <<'END'
data = bytearray(open("damaged.zip", "rb").read())
start = data.index(b"b.py") + 4
data[start:start + 8] = b"\xff" * 8
data[data.index(b"c.py") - 24] |= 1
data[data.rindex(b"c.py") - 38] |= 1
open("damaged.zip", "wb").write(data)
END
mark damaged.zip
expect_scores 'a=4 b=none c=none d=1'
expect_said b 'is damaged'
expect_said c 'needs a password'

head -c 300 moodle.zip >cut.zip
make_zip many.zip <<<'{str(i): "" for i in range(50001)}'
while IFS='|' read -r file complaint; do
    mark "$file"
    expect_status 2
    expect_out ''
    expect_in_err "$complaint"
done <<'END'
cut.zip|cut.zip is not a zip, or is damaged or cut short
many.zip|many.zip is past the limit of 50000 entries
END
mark moodle.zip --csv moodle.zip --force
expect_in_err 'is the input'
expect_tidy
