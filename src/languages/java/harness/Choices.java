// Supplies a generator's random numbers, as languages/protocol.h says. malpan puts it in the place
// of java.util.Random and of Math.random.
package malpan;

import java.util.Random;

public final class Choices extends Random {
    private static final long serialVersionUID = 1;
    private static final int FRACTIONS = 1 << 30;
    private static final int MOST_CHOICES = 8192;

    /** All of a case's instances draw from this. It is null between cases. */
    private static Sequence sequence;

    private static final class Sequence implements Runnable {
        private final String[] words = Harness.ordered("choices")[0].split(" ");
        private final Random fresh = new Random(Long.parseLong(words[0]));
        private final long cap = Long.parseLong(words[1]);
        private final int given = words.length - 2;
        private final StringBuilder made = new StringBuilder("chose");
        private int count;

        long choose(long most, boolean mayCap) {
            long value;
            if (count < given) {
                value = Long.parseUnsignedLong(words[2 + count]);
                value = value < 0 ? most : Math.min(value, most);
            } else {
                double limit = Math.scalb((double) cap, (count - given) >> 8);
                long top = mayCap && cap > 0 && limit < most ? (long) limit : most;
                value = Long.remainderUnsigned(fresh.nextLong(), top + 1);
            }
            if (++count <= MOST_CHOICES) {
                made.append(' ').append(value).append(' ').append(most);
            }
            return value;
        }

        @Override
        public void run() {
            sequence = null;
            Harness.tell(made.toString());
        }
    }

    public Choices() {}

    public Choices(long seed) {}

    private static synchronized long choose(long most, boolean mayCap) {
        if (most < 0) {
            throw new IllegalArgumentException("bound must be greater than origin");
        }
        if (sequence == null) {
            sequence = new Sequence();
            Harness.afterCase(sequence);
        }
        return sequence.choose(most, mayCap);
    }

    public static double fraction() {
        return (double) choose(FRACTIONS - 1, false) / FRACTIONS;
    }

    @Override
    protected int next(int bits) {
        return (int) choose((1L << bits) - 1, false);
    }

    @Override
    public double nextDouble() {
        return fraction();
    }

    @Override
    public int nextInt(int bound) {
        return nextInt(0, bound);
    }

    // Random has had the next three since Java 17.

    public int nextInt(int origin, int bound) {
        return (int) nextLong(origin, bound);
    }

    public long nextLong(long bound) {
        return nextLong(0, bound);
    }

    public long nextLong(long origin, long bound) {
        return origin + choose(bound - origin - 1, true);
    }
}
