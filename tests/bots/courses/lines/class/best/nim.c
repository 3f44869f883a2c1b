#include <stdio.h>

int main(void) {
    for (int stones; scanf("%d", &stones) == 1; fflush(stdout))
        printf("%d\n", stones % 4 ? stones % 4 : 1);
}
