fun main() {
    val (n, k) = readLine()!!.trim().split(" ").map { it.toInt() }
    var answer = -1

    println(answer)
}
