// malpan puts this in place of kotlin.system.exitProcess. Java cannot say that it never returns.
package malpan

fun exitProcess(status: Int): Nothing {
    Harness.exit(status)
    throw IllegalStateException("the harness has not ended the case")
}
