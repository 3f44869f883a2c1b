/* Plays a High/Low bot, and provides voter(). */
#include "gamePlayers.h"
#include "ringside_host.h"

#include <stdlib.h>

enum { voter_members = 3 };

struct Ballot {
    struct Player self;
    struct Player* members[voter_members];
};

static int vote_to_play(void* state, int number, play_info_t info) {
    const struct Ballot* ballot = state;
    int votes = 0;
    for (int index = 0; index < voter_members; ++index)
        votes +=
            ballot->members[index]->play_function(ballot->members[index]->player_state, number, info) != 0;
    return votes >= 2;
}

static int vote_for_high(void* state, int number, int num_playing) {
    const struct Ballot* ballot = state;
    int votes = 0;
    for (int index = 0; index < voter_members; ++index)
        votes += ballot->members[index]->choose_function(ballot->members[index]->player_state, number,
                                                         num_playing) != 0;
    return votes >= 2;
}

static void destroy_state(const struct Player* player) {
    if (player->state_destructor)
        player->state_destructor(player->player_state);
}

static void dissolve(void* state) {
    struct Ballot* ballot = state;
    struct Player** members = ballot->members;
    /* One player may hold more than one vote, and is still destroyed once. */
    destroy_state(members[0]);
    if (members[1] != members[0])
        destroy_state(members[1]);
    if (members[2] != members[0] && members[2] != members[1])
        destroy_state(members[2]);
    free(ballot);
}

RINGSIDE_REPLACEABLE struct Player* voter(struct Player* a, struct Player* b, struct Player* c) {
    struct Ballot* ballot = malloc(sizeof *ballot);
    if (!ballot)
        abort();
    *ballot = (struct Ballot){{NULL, ballot, vote_to_play, vote_for_high, dissolve}, {a, b, c}};
    return &ballot->self;
}

int main(void) {
    const struct Player* player = new_player();
    if (!player || !player->play_function || !player->choose_function) {
        ringside_introduce(NULL, 0);
        return 1;
    }
    ringside_introduce(player->name ? player->name : "", 0);
    for (struct RingsideQuestion question; ringside_receive(&question);) {
        const int32_t* numbers = question.numbers;
        if (numbers[0] == 0)
            ringside_answer(player->play_function(player->player_state, numbers[1],
                                                  (play_info_t){numbers[2], numbers[3], numbers[4]}));
        else
            ringside_answer(player->choose_function(player->player_state, numbers[1], numbers[4]));
    }
    destroy_state(player);
    return 0;
}
