// Runs the mutants of a C# solution, as languages/protocol.h describes.
// Usage: Mutants.exe program|function
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
#if !MONO
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;
#endif

namespace Malpan
{
    /// <summary>Compiles with the options that the solution had. Null is for a mutant with errors.</summary>
    sealed class Compiler
    {
        static readonly string Folder = Path.GetFullPath("..");
#if MONO
        public byte[] Compile(string path)
        {
            string output = Environment.GetEnvironmentVariable("MALPAN_EVENTS") + ".dll";
            string[] options =
            {
                "@../solution.rsp", "@../target.rsp", "-debug-", "-lib:" + Folder, "-out:" + output, path,
            };
            bool isCompiled = Mono.CSharp.CompilerCallableEntryPoint.InvokeCompiler(options, TextWriter.Null);
            return isCompiled ? File.ReadAllBytes(output) : null;
        }
#else
        readonly CSharpCommandLineArguments options = CSharpCommandLineParser.Default.Parse(
            new[] { "@solution.rsp", "@target.rsp", "-out:Learner.dll" }, Folder, null);
        /// <summary>It has no mutant in it, and keeps what has been read of the libraries.</summary>
        readonly CSharpCompilation common;

        public Compiler()
        {
            common = CSharpCompilation.Create(
                "Learner",
                options.SourceFiles.Select(file => Parse(file.Path)),
                options.MetadataReferences.Select(
                    library => MetadataReference.CreateFromFile(Path.Combine(Folder, library.Reference))),
                options.CompilationOptions.WithConcurrentBuild(false));
        }

        SyntaxTree Parse(string path) =>
            CSharpSyntaxTree.ParseText(File.ReadAllText(path), options.ParseOptions);

        public byte[] Compile(string path)
        {
            var code = new MemoryStream();
            return common.AddSyntaxTrees(Parse(path)).Emit(code).Success ? code.ToArray() : null;
        }
#endif
    }

    static class Mutants
    {
        static readonly Dictionary<string, byte[]> Compiled = new Dictionary<string, byte[]>();
        static Compiler compiler;

        static Assembly LoadNextOrder()
        {
            string[] order = Harness.ReadWords(Environment.GetEnvironmentVariable("MALPAN_ORDER"));
            string path = "../mutant-" + order[0] + "-" + order[1] + ".cs";
            if (!Compiled.ContainsKey(path))
            {
                compiler = compiler ?? new Compiler();
                Compiled[path] = compiler.Compile(path);
            }
            Ticks.Start(long.Parse(order[2]), order.Contains("trace"));
            Harness.MostPrinted = long.Parse(order[3]);
            return Compiled[path] == null ? null : Assembly.Load(Compiled[path]);
        }

        /// <summary>The compiler's own assemblies are not where a runtime looks.</summary>
        static Assembly FindBesideCompiler(object sender, ResolveEventArgs wanted)
        {
            string stem = Path.Combine(File.ReadAllText("../compiler-folder"), new AssemblyName(wanted.Name).Name);
            string path = new[] { stem + ".dll", stem + ".exe" }.FirstOrDefault(File.Exists);
            return path == null ? null : Assembly.LoadFrom(path);
        }

        static int Main(string[] arguments)
        {
            AppDomain.CurrentDomain.AssemblyResolve += FindBesideCompiler;
            return Harness.Serve(arguments[0], LoadNextOrder);
        }
    }
}
