/* The header for High/Low players. It is rebuilt from the course's description, and is not the course's own
 * file. */
#ifndef GAME_PLAYERS_H
#define GAME_PLAYERS_H

typedef struct {
    int numBefore;  /* players who have decided before you */
    int numAfter;   /* players who decide after you */
    int numPlaying; /* those before you who play */
} play_info_t;

struct Player {
    char* name;
    void* player_state;
    /* 1 plays, 0 passes. */
    int (*play_function)(void* state, int number, play_info_t info);
    /* 1 is high, 0 is low. num_playing includes you. */
    int (*choose_function)(void* state, int number, int num_playing);
    /* Called once, when the player leaves the table. May be NULL. */
    void (*state_destructor)(void* state);
};

/* Your bot defines this. It is called once for each seat that the bot takes. */
struct Player* new_player(void);

/* A player that asks all three every decision and follows the majority. It destroys their states with its
 * own. */
struct Player* voter(struct Player* a, struct Player* b, struct Player* c);

#endif
