#include "player.h"
#include <cstdio>

int main(int argc, char** argv) {
    Player player(argv[1][0] == 'f');
    for (int stones; std::scanf("%d", &stones) == 1; std::fflush(stdout))
        std::printf("%d\n", player.doMove(stones));
}
