// Keeps an edited copy to its time, as check/language.h describes.
using System.Collections.Generic;
using System.Diagnostics;

namespace Malpan
{
    public static class Clock
    {
        static readonly HashSet<int> Running = new HashSet<int>();
        static readonly Stopwatch Watch = new Stopwatch();
        static double allowed, share;
        static long ticks;

        public static void Start(double milliseconds)
        {
            allowed = milliseconds;
            share = ticks = 0;
            Running.Clear();
            Watch.Restart();
        }

        /// <summary>malpan puts this in every loop.</summary>
        public static bool Tick(int line)
        {
            if (++ticks % 256 == 0)
            {
                // Few ticks in much time mean a busy machine, or code that is still being compiled.
                share = Watch.Elapsed.TotalMilliseconds / allowed / (ticks < 50000 ? 10 : 1);
            }
            if (share > 0.75)
            {
                Running.Add(line);
            }
            if (share > 1)
            {
                Harness.Tell("running " + string.Join(" ", Running));
                Harness.Exit(1);
            }
            return true;
        }
    }
}
