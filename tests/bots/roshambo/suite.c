/* Several bots in one file, as C was written in the 1990s: its own constants and histories, old-style
   definitions, implicit types, the maths library, a table of players and a main. */
#include <stdio.h>
#include <math.h>

#define rock 0
#define paper 1
#define scissors 2
#define trials 1000
#define maxrandom 2147483648.0

extern long random();
int my_history[trials+1], opp_history[trials+1];

int flip_biased_coin (chance)
double chance;
{
   return( (random() / maxrandom) >= chance ? 0 : 1 );
}

static int last_seen () { return( opp_history[opp_history[0]] ); }

#ifdef Left_Out
int deadbot () { return(rock); }
#endif

extern int elsewhere();

int steady ()
{
   return(rock);
}

rotate ()
{
   #if trials > 10
   if ( my_history[0] > 0 ) {
#else
   if ( my_history[0] ) {
#endif
      return( my_history[0] );
   }
   return(rock);
}

int chaser (void)
{
   if ( opp_history[0] == 0 ) { return(paper); }
   return( (last_seen() + 1) % 3 );
}

int rooted ()
{
   register i = my_history[0];
   return( flip_biased_coin(0.5) ? -(int) sqrt((double) i) : last_seen() );
}

struct { char *name; int (*function)(); } table[5];

void fill_table ()
{
   table[0].function = steady;
   table[1].function = rotate;
   table[2].function = chaser;
   table[3].function = rooted;
   table[4].function = elsewhere;
}

void main ()
{
   fill_table();
   printf("this never runs\n");
}
