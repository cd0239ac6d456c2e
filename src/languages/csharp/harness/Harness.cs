// Runs a C# solution, whatever its namespace and its classes are called.
// Usage: Harness.exe program|function|libraries
//
// It is given its cases as languages/protocol.h says. When warm it loads the solution anew for each,
// so its statics start clean. It keeps to C# 7, which Mono compiles too.
using System;
using System.Diagnostics;
using System.Globalization;
using System.IO;
using System.Reflection;
using System.Threading;

namespace Malpan
{
    public static class Harness
    {
        const int MostFrames = 12;
        /// <summary>.NET walks the whole of a stack that overflows, so a larger one takes long.</summary>
        const int StackSize = 32 << 20;
        /// <summary>No earlier case's statics are ever freed, so a warm runtime ends at this size.</summary>
        const long MostKept = 200 << 20;

        static readonly string InputPath = Environment.GetEnvironmentVariable("MALPAN_INPUT");
        static readonly string StartPath = Environment.GetEnvironmentVariable("MALPAN_START");
        static readonly Stream RealOutput = Console.OpenStandardOutput();
        static readonly TextWriter RealErrors = Console.Error;

        /// <summary>These two are of the current case, and are null unless the runtime is warm.</summary>
        static Stream input;
        static int? status;

        /// <summary>Mutants.cs sets it for each case.</summary>
        public static long MostPrinted = long.MaxValue;

        /// <summary>Unwinds a case that has ended.</summary>
        sealed class ExitException : Exception { }

        /// <summary>It can be closed without harm to the next case, and says nothing after an exit.</summary>
        sealed class CaseOutput : MemoryStream
        {
            long printed;

            public override void Write(byte[] bytes, int start, int size)
            {
                if (status == null && (printed += size) > MostPrinted)
                {
                    Exit(1);
                }
                if (status == null)
                {
                    RealOutput.Write(bytes, start, size);
                }
            }

            public override void WriteByte(byte value) => Write(new[] { value }, 0, 1);
        }

        // ---- What malpan puts in place of the library's own ----

        public static void Exit(int exitCode)
        {
            if (StartPath == null)
            {
                Environment.Exit(exitCode);
            }
            status = status ?? exitCode;
            throw new ExitException();
        }

        public static Stream OpenInput(int bufferSize = 0) => input ?? Console.OpenStandardInput();

        public static Stream OpenOutput(int bufferSize = 0) =>
            StartPath == null ? Console.OpenStandardOutput() : new CaseOutput();

        /// <summary>The working folder starts empty, so a file there is one that the program wrote.</summary>
        public static string Input(string path)
        {
            if (path == Path.GetFileName(path) && File.Exists(path))
            {
                return path;
            }
            if (path != "/dev/stdin")
            {
                string[] order = ReadWords(Environment.GetEnvironmentVariable("MALPAN_ORDER"));
                if (Array.IndexOf(order, "as-written") >= 0)
                {
                    return path;
                }
                Tell("note reads-file");
            }
            return InputPath;
        }

        public static Stream Input(Stream stream) => stream;

        static string[] ReadArguments()
        {
            const string Mark = "argument ";
            string order = Environment.GetEnvironmentVariable("MALPAN_ORDER");
            using (var reader = new StreamReader(Open(order, FileMode.Open, FileAccess.Read)))
            {
                string[] lines = Array.FindAll(reader.ReadToEnd().Split('\n'), line => line.StartsWith(Mark));
                return Array.ConvertAll(lines, line => line.Substring(Mark.Length));
            }
        }

        // ---- One case ----

        /// <summary>malpan has its own files open too, which Windows allows only if it is asked.</summary>
        public static FileStream Open(string path, FileMode mode, FileAccess access) =>
            new FileStream(path, mode, access, FileShare.ReadWrite | FileShare.Delete, 1);

        public static string[] ReadWords(string path)
        {
            using (var reader = new StreamReader(Open(path, FileMode.Open, FileAccess.Read)))
            {
                return reader.ReadToEnd().Split((char[])null, StringSplitOptions.RemoveEmptyEntries);
            }
        }

        internal static void Tell(string line)
        {
            string path = Environment.GetEnvironmentVariable("MALPAN_EVENTS");
            using (var events = new StreamWriter(Open(path, FileMode.Append, FileAccess.Write)))
            {
                events.Write(line + "\n");
            }
        }

        static int Rank(MethodInfo method) =>
            (method.DeclaringType.Name == "Solution" ? 2 : 0) + (method.IsPublic ? 1 : 0);

        /// <summary>Of those that the arguments fit, one in a class called Solution is best, and then a public one.</summary>
        static MethodInfo FindSolution(Assembly solution, out object[] arguments)
        {
            const BindingFlags any = BindingFlags.Public | BindingFlags.NonPublic |
                BindingFlags.Static | BindingFlags.Instance | BindingFlags.DeclaredOnly;
            var values = new Values(ReadWords(InputPath));
            MethodInfo found = null;
            arguments = null;
            foreach (Type type in solution.GetTypes())
            {
                foreach (MethodInfo method in type.GetMethods(any))
                {
                    bool isCandidate = method.Name == "solution" &&
                        (method.IsStatic || type.GetConstructor(any & ~BindingFlags.Static, null, Type.EmptyTypes, null) != null) &&
                        (found == null || Rank(method) > Rank(found));
                    object[] fitted = isCandidate ? values.Fit(method) : null;
                    if (fitted != null)
                    {
                        found = method;
                        arguments = fitted;
                    }
                }
            }
            return found;
        }

        static int CallSolution(Assembly solution)
        {
            object[] arguments;
            MethodInfo method = FindSolution(solution, out arguments);
            if (method == null)
            {
                Tell("note no-solution");
                return 1;
            }
            object instance = method.IsStatic ? null : Activator.CreateInstance(method.DeclaringType, true);
            Tell("returned " + Values.Spell(method.Invoke(instance, arguments)));
            return 0;
        }

        static int CallMain(Assembly solution)
        {
            MethodInfo main = solution.EntryPoint;
            object[] arguments = main.GetParameters().Length == 0 ? null : new object[] { ReadArguments() };
            return main.Invoke(null, arguments) as int? ?? Environment.ExitCode;
        }

        /// <summary>Prints the first cause, and the learner's frames in the form that malpan reads.</summary>
        static void Describe(Exception error)
        {
            RealErrors.WriteLine("Unhandled exception. " + error.GetType() + ": " + error.Message);
            var trace = new StackTrace(error, true);
            for (int i = 0, shown = 0; i < trace.FrameCount && shown < MostFrames; i++)
            {
                StackFrame frame = trace.GetFrame(i);
                string file = Path.GetFileName(frame.GetFileName() ?? "");
                if (file.StartsWith("malpan_solution.", StringComparison.Ordinal))
                {
                    MethodBase method = frame.GetMethod();
                    RealErrors.WriteLine("\tat {0}.{1}({2}:{3})",
                        method.DeclaringType.Name, method.Name, file, frame.GetFileLineNumber());
                    shown++;
                }
            }
        }

        static int Run(Assembly solution, bool isFunction)
        {
            int ending = 1;
            var thread = new Thread(() =>
            {
                try
                {
                    ending = isFunction ? CallSolution(solution) : CallMain(solution);
                }
                catch (Exception error)
                {
                    while (error.InnerException != null && (error is TargetInvocationException ||
                        error is TypeInitializationException || error is AggregateException))
                    {
                        error = error.InnerException;
                    }
                    if (status == null)
                    {
                        Describe(error);
                    }
                }
            }, StackSize);
            thread.Start();
            thread.Join();
            return status ?? ending;
        }

        // ---- Case after case ----

        static int RunWarm(Assembly solution, bool isFunction)
        {
            using (input = Open(InputPath, FileMode.Open, FileAccess.Read))
            {
                status = null;
                Environment.ExitCode = 0;
                Console.SetIn(new StreamReader(input));
                Console.SetOut(new StreamWriter(new CaseOutput()) { AutoFlush = true });
                Console.SetError(RealErrors);
                return Run(solution, isFunction);
            }
        }

        /// <summary>`load` comes before each case, and gives null if that cannot be run.</summary>
        public static int Serve(string style, Func<Assembly> load)
        {
            bool isFunction = style == "function";
            CultureInfo.DefaultThreadCurrentCulture = CultureInfo.InvariantCulture;
            AppDomain.CurrentDomain.UnhandledException += (sender, crash) =>
            {
                Describe((Exception)crash.ExceptionObject);
                Environment.Exit(1);
            };
            if (StartPath == null)
            {
                Assembly solution = load();
                return solution == null ? 1 : Run(solution, isFunction);
            }
            string finishPath = Environment.GetEnvironmentVariable("MALPAN_FINISH");
            using (var start = Open(StartPath, FileMode.Open, FileAccess.Read))
            using (var finish = new StreamWriter(Open(finishPath, FileMode.Open, FileAccess.Write)))
            {
                while (start.ReadByte() >= 0)
                {
                    Assembly solution = load();
                    int ending = solution == null ? 1 : RunWarm(solution, isFunction);
                    if (GC.GetTotalMemory(false) > MostKept)
                    {
                        return ending;
                    }
                    finish.Write((ending & 0xff) + " 0\n");
                    finish.Flush();
                }
            }
            return 0;
        }

        /// <summary>Writes an option for the compiler for each library of this runtime.</summary>
        static void ListLibraries()
        {
            string folder = Path.GetDirectoryName(typeof(object).Assembly.Location);
            var paths = (string)AppDomain.CurrentDomain.GetData("TRUSTED_PLATFORM_ASSEMBLIES");
            string[] own = Array.FindAll(paths.Split(Path.PathSeparator),
                path => Path.GetDirectoryName(path) == folder);
            File.WriteAllLines("libraries.rsp", Array.ConvertAll(own, path => "-r:\"" + path + "\""));
        }

        static int Main(string[] arguments)
        {
            if (arguments[0] == "libraries")
            {
                ListLibraries();
                return 0;
            }
#if MONO
            byte[] lines = File.ReadAllBytes("../Learner.dll.mdb");
#else
            byte[] lines = File.ReadAllBytes("../Learner.pdb");
#endif
            byte[] code = File.ReadAllBytes("../Learner.dll");
            return Serve(arguments[0], () => Assembly.Load(code, lines));
        }
    }
}
