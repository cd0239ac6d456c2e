// Counts a mutant's ticks, as languages/protocol.h describes.
using System.Collections.Generic;

namespace Malpan
{
    public static class Ticks
    {
        static readonly HashSet<int> Reached = new HashSet<int>();
        static long count, nextTold, most;
        static bool traces;

        public static void Start(long mostTicks, bool isTraced)
        {
            most = mostTicks;
            traces = isTraced;
            count = 0;
            nextTold = 1024;
            Reached.Clear();
        }

        /// <summary>malpan puts this in every loop and every method.</summary>
        public static bool Tick(int site)
        {
            if (traces && Reached.Add(site))
            {
                Harness.Tell("reached " + site);
            }
            if (++count == nextTold)
            {
                Harness.Tell("ticks " + count);
                nextTold *= 2;
                Reached.Clear();
            }
            if (count >= most)
            {
                Harness.Exit(1);
            }
            return true;
        }
    }
}
