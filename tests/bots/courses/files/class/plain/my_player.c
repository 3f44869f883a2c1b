#include <stdio.h>

int main(void) { fputs("1\n", fopen("output.txt", "w")); }
