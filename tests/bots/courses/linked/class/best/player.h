struct Player {
    explicit Player(bool isFirst);
    int doMove(int stones);
};
