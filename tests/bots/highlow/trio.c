/* A voter whose first member is always outvoted. No includes, and a main of its own. */
static int say(void *state, int number, play_info_t info) { return *(char *)state == 'y'; }
static int pick(void *state, int number, int num_playing) { return *(char *)state == 'y'; }
static void destroy(void *state) { printf("%s ", (char *)state); }

static struct Player no = {"", "no", say, pick, destroy}, yes = {"", "yes", say, pick, destroy};

struct Player *new_player(void) { return voter(&no, &yes, &yes); }

int main(void) { return 1; }
