# Finding a student's code, and choosing among versions.
# shellcheck shell=bash source=tests/class/common.sh
source "$MALPAN_SOURCE/tests/class/common.sh"

# class_of: standard input has the files of each student, as {"NAME": {"FILE": CONTENTS}}.
class_of() {
    make_zip class.zip <<<"{f'{name}_{id + 1}_assignsubmission_file/{file}': contents
        for id, (name, files) in enumerate($(cat).items()) for file, contents in files.items()}"
    mark class.zip
}

class_of <<'END'
{"a": {"answer.txt": right.encode("utf-16")},
 "b": {"a.ipynb": notebook("# 과제 print(input())", "%pip list\n!ls\nname = '합 😀'", right)},
 "c": {"a.zip": {"src/a.py": right, ".venv/bin/x.py": minus, "notes.pdf": ""}},
 "d": {"onlinetext.html": "<!DOCTYPE html><html><body><p>a, b = map(int, input().split())</p>\n"
       "<p>if a &lt; 10**9 and &#39;x&#x27;:<br />\n&nbsp; &nbsp; <b>print</b>(a + b)</p></body></html>"},
 "e": {"README.md": "My answer:\n\n```python\n" + minus + "```\nIt prints\n```\n3\n```\n"},
 "f": {"a.py": "```python\n" + right + "```\n"},
 "g": {"a.py": right + '"""\n```\nan example\n```\n"""\n'},
 "h": {"text.html": "<p>Here it is.</p><pre class='a>b'><code>```py\n" + right + "```</code></pre>"},
 "i": {"report.hwp": "", "notes.txt": "Let me hand it in later."},
 "j": {"a.txt": "Here is my code, thank you\n" + right},
 "k": {"a.py": "print(input(", "README.md": "It does not work."},
 "l": {"a.ipynb": '{"cells": [{"source": "'},
 "m": {"main.py": "from adder import add\nprint(add(input()))", "adder.py": "def add(s): return 3"}}
END
expect_scores 'a=4 b=4 c=4 d=4 e=1 f=4 g=4 h=4 i=none j=none k=0 l=none m=none'
expect_said a 'taken from answer.txt'
expect_said i 'was found in notes.txt, report.hwp'
expect_said j 'It has no mark'
expect_said l 'is not a notebook'
expect_said m 'It has no mark'

# A line is that of the student's own file.
# shellcheck disable=SC2016 # the backquotes are Markdown's
make_zip fence.zip <<<'{"a.md": "Mine:\n\n```python\n" + minus + "```\n"}'
run malpan check sum fence.zip --json
expect_json '.findings[0] | [.kind, .line]' '["candidate",5]'

# ---- Versions. The one that is meant is `absolute`, so no better one is chosen for its score. ----

class_of <<'END'
{"a": {"hw.py": right, "hw_v2.py": absolute},
 "b": {"hw_final.py": absolute, "hw.py": right, "hw_old.py": minus},
 "c": {"과제.py": right, "과제최종.py": absolute},
 "d": {"hw (1).py": absolute, "hw.py": right},
 "e": {"old/main.py": right, "main.py": absolute},
 "f": {"hw.py": absolute, "notes.md": "```python\n" + right + "```"},
 "g": {"hw.py": absolute, "copy.zip": {"other.py": absolute}},
 "h": {"hwV9.py": right, "hwV10.py": absolute},
 "u": {"hw1.py": right, "hw2.py": absolute},
 "v": {"hw_final.py": right, "hw_v3.py": absolute},
 "w": {"first.py": right, "second_v2.py": absolute},
 "x": {"hw.py": right, "hw_v1.py": absolute},
 "y": {f"{i}.py": right for i in range(51)}}
END
expect_scores 'a=2 b=2 c=2 d=2 e=2 f=2 g=2 h=2 u=none v=none w=none x=none y=none'
expect_said a 'hw_v2.py was marked, and not hw.py: its name says that it is the later version.'
expect_said f "hw.py was marked, and not the code in notes.md"
expect_said u 'nothing tells which is meant: hw1.py, hw2.py'
expect_said y 'limit of 50 sources'

# ---- Java's files ----

export main='import java.util.*;
import maths.Adder;
public class Main { public static void main(String[] x) {
    Scanner in = new Scanner(System.in); System.out.println(new Adder().add(in.nextInt(), in.nextInt())); } }'
export adder='package maths;
import java.math.BigInteger;
public class Adder { public Object add(int a, int b) { return BigInteger.valueOf(a + b); } }'
class_of <<'END'
{"a": {"old/Adder.java": adder.replace("+", "-"), "Main.java": main, "Adder.java": adder}}
END
expect_scores 'a=4'
expect_said a 'Main.java was checked as one program with Adder.java'

# ---- Without a system's names, a folder is one student's only if its files show that ----

mkdir -p class/{java,two,section}
echo "${main//Main/Sum}" >class/java/Sum.java
echo "$adder" >class/java/Adder.java
echo "$right" | tee class/two/hw.py class/section/s1.py >class/text.txt
echo "$absolute" | tee class/two/hw_v2.py >class/section/s2.py
mark class
expect_scores 'java=4 section/s1=4 section/s2=2 text=4 two=2'
expect_tidy
