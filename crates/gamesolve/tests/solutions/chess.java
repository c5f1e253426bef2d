// Wrong: it never pairs.
import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int total = 0;
        for (int rows = in.nextInt(); rows > 0; rows--) in.next();
        while (in.hasNextInt()) total += in.nextInt();
        System.out.println(total);
    }
}
