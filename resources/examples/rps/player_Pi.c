/* Plays the digits of pi, shifted by the opponent's opening. */
#include "rps.h"
#include <string.h>

rps player_Pi(int round, rps *myhist, rps *opphist) {
    const char *digits = "31415926535897932384626433832795028841971693993751";
    return (digits[round % strlen(digits)] - '0' + opphist[0]) % 3;
}
