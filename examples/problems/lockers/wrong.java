import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int q = in.nextInt();
        Integer[] owner = new Integer[q + 1];
        for (int i = 0; i < q; i++) {
            String action = in.next();
            Integer member = in.nextInt();
            if (action.equals("in")) {
                int locker = 1;
                while (owner[locker] != null) locker++;
                owner[locker] = member;
                System.out.println(locker);
            } else {
                for (int locker = 1; locker <= q; locker++) {
                    if (owner[locker] == member) owner[locker] = null;
                }
            }
        }
    }
}
