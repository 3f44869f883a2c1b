package student_player;

class MyTools {
    static int best(int stones) { return Math.max(stones % 4, 1); }
}
