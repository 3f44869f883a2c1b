/* Goes round the three moves, and turns back every seventh round. */
int direction = 1;

rps player_carousel(int round, rps *myhist, rps *opphist) {
    if (round == 0) return Scissors;
    if (round % 7 == 0) direction = 3 - direction;
    return (myhist[round - 1] + direction) % 3;
}

register_player(player_carousel, "Carousel");
