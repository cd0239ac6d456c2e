#include "format/draft/phrases.h"

#include <string.h>

#include "base/text.h"

static const struct phrases python = {
    "python",
    "py",
    "#",
    .opening = "import json\nimport random\nimport sys\n\n",
    .helpers =
        (const struct helper[]){
            {"argument(",
             "\ndef argument(value):\n    print(json.dumps(value, ensure_ascii=False))\n\n\n"},
            {0}},
    .main = "random.seed(int(sys.argv[1]))\n\n",
    .closing = "",
    .number = "random.randint($1, $2)",
    .size = "random.randint($1, $2)",
    .decimal = "round(random.uniform($1, $2), $3)",
    .quotient = "$1 // $2",
    .power = "$1 ** $2",
    .least = "min($1, $2)",
    .most = "max($1, $2)",
    .choice = "random.choice([$1])",
    .row = "[$1]",
    .line = "print($1)",
    .string = "$1",
    .list = "$1",
    .sorted = "sorted($1)",
    .argument = "argument($1)",
    .word = "\"\".join(random.choices($2, k=$1))",
    .many = "[$3 for $2 in range($1)]",
    .loop = "for $2 in range($1):",
    .sample = "random.sample(range($2, $3 + 1), $1)",
    .declaration = "$1 = $2",
    .condition = "if $1:",
    .end = "",
    .boolean = "random.choice([False, True])",
    .spread = "*",
    .long_suffix = "",
};

static const struct phrases javascript = {
    "javascript",
    "js",
    "//",
    .opening =
        "// malpan seeds Math.random itself.\n"
        "const between = (least, most) => least + Math.floor(Math.random() * (most - least + 1));\n"
        "const many = (count, make) => Array.from({ length: count }, (_, i) => make(i));\n"
        "const pick = (...items) => items[between(0, items.length - 1)];\n",
    .helpers =
        (const struct helper[]){
            {"word(",
             "const word = (length, letters) => many(length, () => pick(...letters)).join(\"\");\n"},
            {"line(", "const line = (...values) => console.log(values.flat().join(\" \"));\n"},
            {"distinct(", "function distinct(count, least, most) {\n"
                          "    const moved = new Map();\n"
                          "    return many(count, (i) => {\n"
                          "        const first = least + i, place = between(first, most);\n"
                          "        const value = moved.get(place) ?? place;\n"
                          "        moved.set(place, moved.get(first) ?? first);\n"
                          "        return value;\n"
                          "    });\n"
                          "}\n"},
            {0}},
    .main = "\n",
    .closing = "",
    .number = "between($1, $2)",
    .size = "between($1, $2)",
    .decimal = "between($1 * 1e$3, $2 * 1e$3) / 1e$3",
    .quotient = "Math.floor($1 / $2)",
    .power = "$1 ** $2",
    .least = "Math.min($1, $2)",
    .most = "Math.max($1, $2)",
    .choice = "pick($1)",
    .row = "[$1]",
    .line = "line($1);",
    .string = "$1",
    .list = "$1",
    .sorted = "$1.sort((a, b) => a - b)",
    .argument = "console.log(JSON.stringify($1));",
    .word = "word($1, $2)",
    .many = "many($1, ($2) => $3)",
    .loop = "for (let $2 = 0, end = $1; $2 < end; $2++) {",
    .sample = "distinct($1, $2, $3)",
    .declaration = "const $1 = $2;",
    .condition = "if ($1) {",
    .end = "}",
    .boolean = "pick(false, true)",
    .spread = "",
    .long_suffix = "",
};

static const struct phrases java = {
    "java",
    "java",
    "//",
    .opening =
        "import java.util.*;\nimport java.util.function.*;\n\n"
        "class Generator {\n"
        "    static Random random;\n\n"
        "    static long between(long least, long most) {\n"
        "        long count = most - least + 1;\n"
        "        return least + (count <= Integer.MAX_VALUE ? random.nextInt((int) count)\n"
        "                                                   : Math.floorMod(random.nextLong(), count));\n"
        "    }\n\n"
        "    static String join(String separator, Object... values) {\n"
        "        StringJoiner all = new StringJoiner(separator);\n"
        "        for (Object value : values) {\n"
        "            for (Object item : value instanceof List ? (List<?>) value : Arrays.asList(value)) {\n"
        "                all.add(item.toString());\n"
        "            }\n"
        "        }\n"
        "        return all.toString();\n"
        "    }\n\n",
    .helpers =
        (const struct helper[]){
            {"many(", "    static <T> List<T> many(long count, LongFunction<T> make) {\n"
                      "        List<T> items = new ArrayList<>();\n"
                      "        for (long i = 0; i < count; i++) items.add(make.apply(i));\n"
                      "        return items;\n"
                      "    }\n\n"},
            {"list(", "    static String list(Object... values) {\n"
                      "        return \"[\" + join(\", \", values) + \"]\";\n"
                      "    }\n\n"},
            {"quoted(",
             "    static String quoted(String text) {\n"
             "        return '\"' + text.replace(\"\\\\\", \"\\\\\\\\\").replace(\"\\\"\", \"\\\\\\\"\") + '\"';\n"
             "    }\n\n"},
            {"pick(", "    static String pick(String... words) {\n"
                      "        return words[random.nextInt(words.length)];\n"
                      "    }\n\n"},
            {"word(",
             "    static String word(long length, String letters) {\n"
             "        StringBuilder word = new StringBuilder();\n"
             "        while (word.length() < length) word.append(letters.charAt(random.nextInt(letters.length())));\n"
             "        return word.toString();\n"
             "    }\n\n"},
            {"distinct(", "    static List<Long> distinct(long count, long least, long most) {\n"
                          "        Map<Long, Long> moved = new HashMap<>();\n"
                          "        List<Long> values = new ArrayList<>();\n"
                          "        for (long first = least; first < least + count; first++) {\n"
                          "            long place = between(first, most);\n"
                          "            values.add(moved.getOrDefault(place, place));\n"
                          "            moved.put(place, moved.getOrDefault(first, first));\n"
                          "        }\n"
                          "        return values;\n"
                          "    }\n\n"},
            {"sorted(", "    static <T> List<T> sorted(List<T> items) {\n"
                        "        items.sort(null);\n"
                        "        return items;\n"
                        "    }\n\n"},
            {0}},
    .main = "    public static void main(String[] args) {\n"
            "        random = new Random(Long.parseLong(args[0]));\n",
    .closing = "    }\n}\n",
    .indent = 2,
    .number = "between($1, $2)",
    .size = "between($1, $2)",
    .decimal =
        "java.math.BigDecimal.valueOf(between(Math.round($1 * 1e$3), Math.round($2 * 1e$3)), $3)",
    .quotient = "$1 / $2",
    .power = "(long) Math.pow($1, $2)",
    .least = "Math.min($1, $2)",
    .most = "Math.max($1, $2)",
    .choice = "pick($1)",
    .row = "list($1)",
    .line = "System.out.println(join(\" \", $1));",
    .string = "quoted($1)",
    .list = "list($1)",
    .sorted = "sorted($1)",
    .argument = "System.out.println($1);",
    .word = "word($1, $2)",
    .many = "many($1, $2 -> $3)",
    .loop = "for (long $2 = 0, $2End = $1; $2 < $2End; $2++) {",
    .sample = "distinct($1, $2, $3)",
    .declaration = "long $1 = $2;",
    .condition = "if ($1) {",
    .end = "}",
    .boolean = "random.nextBoolean()",
    .spread = "",
    .long_suffix = "L",
};

static const struct phrases cpp = {
    "cpp",
    "cpp",
    "//",
    .opening =
        "#include <algorithm>\n#include <cmath>\n#include <iomanip>\n#include <iostream>\n#include <map>\n"
        "#include <random>\n#include <sstream>\n#include <string>\n#include <vector>\n"
        "using namespace std;\n\n"
        "mt19937_64 engine;\n"
        "double scale; // from 0 to 1, and mostly small\n\n"
        "long long between(long long least, long long most) {\n"
        "    return least + engine() % (most - least + 1);\n"
        "}\n\n"
        "long long some(long long least, long long most) {\n"
        "    return between(least, min(most, least + 2 + (long long)pow(most - least, scale)));\n"
        "}\n\n"
        "template <class T> void add(string &all, const char *separator, const T &value) {\n"
        "    ostringstream text;\n"
        "    text << (all.empty() ? \"\" : separator) << setprecision(15) << value;\n"
        "    all += text.str();\n"
        "}\n\n"
        "template <class T> void add(string &all, const char *separator, const vector<T> &values) {\n"
        "    for (const T &value : values) add(all, separator, value);\n"
        "}\n\n"
        "template <class... T> string join(const char *separator, const T &...values) {\n"
        "    string all;\n"
        "    (add(all, separator, values), ...);\n"
        "    return all;\n"
        "}\n\n",
    .helpers =
        (const struct helper[]){
            {"many(", "template <class F> auto many(long long count, F make) {\n"
                      "    vector<decltype(make(1))> items;\n"
                      "    for (long long i = 0; i < count; i++) items.push_back(make(i));\n"
                      "    return items;\n"
                      "}\n\n"},
            {"bracket(", "template <class... T> string bracket(const T &...values) {\n"
                         "    return \"[\" + join(\", \", values...) + \"]\";\n"
                         "}\n\n"},
            {"pick(", "string pick(const vector<const char *> &words) {\n"
                      "    return words[between(0, words.size() - 1)];\n"
                      "}\n\n"},
            {"word(",
             "string word(size_t length, const string &letters) {\n"
             "    string made;\n"
             "    while (made.size() < length) made += letters[between(0, letters.size() - 1)];\n"
             "    return made;\n"
             "}\n\n"},
            {"distinct(",
             "vector<long long> distinct(long long count, long long least, long long most) {\n"
             "    map<long long, long long> moved;\n"
             "    vector<long long> values;\n"
             "    for (long long first = least; first < least + count; first++) {\n"
             "        long long place = between(first, most);\n"
             "        values.push_back(moved.count(place) ? moved[place] : place);\n"
             "        moved[place] = moved.count(first) ? moved[first] : first;\n"
             "    }\n"
             "    return values;\n"
             "}\n\n"},
            {"sorted(", "template <class T> vector<T> sorted(vector<T> items) {\n"
                        "    sort(items.begin(), items.end());\n"
                        "    return items;\n"
                        "}\n\n"},
            {0}},
    .main = "int main(int, char **args) {\n"
            "    engine.seed(stoull(args[1]));\n"
            "    scale = pow(between(0, 100) / 100.0, 4);\n",
    .closing = "}\n",
    .indent = 1,
    .number = "between($1, $2)",
    .size = "some($1, $2)",
    .decimal = "between(llround($1 * 1e$3), llround($2 * 1e$3)) / 1e$3",
    .quotient = "$1 / $2",
    .power = "llround(pow($1, $2))",
    .least = "min<long long>($1, $2)",
    .most = "max<long long>($1, $2)",
    .choice = "pick({$1})",
    .row = "bracket($1)",
    .line = "cout << join(\" \", $1) << '\\n';",
    .string = "join(\"\", quoted($1))",
    .list = "bracket($1)",
    .sorted = "sorted($1)",
    .argument = "cout << $1 << '\\n';",
    .word = "word($1, $2)",
    .many = "many($1, [&](long long $2) { return $3; })",
    .loop = "for (long long $2 = 0, end = $1; $2 < end; $2++) {",
    .sample = "distinct($1, $2, $3)",
    .declaration = "long long $1 = $2;",
    .condition = "if ($1) {",
    .end = "}",
    .boolean = "(between(0, 1) ? \"true\" : \"false\")",
    .spread = "",
    .long_suffix = "LL",
};

const struct phrases *phrases_of(const char *language)
{
    static const struct phrases *const all[] = {&python, &java, &javascript, &cpp};
    for (size_t i = 0; i < COUNT_OF(all); i++) {
        if (!strcmp(language, all[i]->language)) {
            return all[i];
        }
    }
    return NULL;
}
