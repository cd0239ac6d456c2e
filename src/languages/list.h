/* The languages that malpan builds and runs itself. A new one is a folder here, and a line. */
LANGUAGE(c)
LANGUAGE(cpp)
LANGUAGE(python)
LANGUAGE(java)
LANGUAGE(javascript)
LANGUAGE(kotlin)
LANGUAGE(csharp)
LANGUAGE(go)
