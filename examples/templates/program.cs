using System;

class Program {
    static void Main() {
        string[] sizes = Console.ReadLine().Split();
        int n = int.Parse(sizes[0]);
        int k = int.Parse(sizes[1]);
        int answer = -1;

        Console.WriteLine(answer);
    }
}
