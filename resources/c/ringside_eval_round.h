/* Some years of the course pass eval_round two arguments, and some four. */
#define RINGSIDE_FIFTH(a, b, c, d, fifth, ...) fifth
#define eval_round(...)                                                                                      \
    RINGSIDE_FIFTH(__VA_ARGS__, eval_round, eval_round, ringside_eval_round,                                 \
                   ringside_eval_round, )(__VA_ARGS__)
